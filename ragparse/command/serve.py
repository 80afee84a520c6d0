"""`ragparse serve`."""

import argparse

from ragparse.core import limits
from ragparse.errors import InputError, SetupError

_LOOPBACK = ["127.0.0.1", "localhost"]


def run(given: argparse.Namespace) -> int:
    try:
        import uvicorn

        from ragparse.server import app
    except ImportError as error:
        raise SetupError("the service needs FastAPI and uvicorn: pip install 'ragparse[server]'") from error
    if given.root is not None and not given.root.is_dir():
        raise InputError(f"--root {given.root} is not a folder")
    # Files are worth stealing, so a service that reads them on loopback answers to no other name.
    hosts = _LOOPBACK if given.root is not None and given.host in _LOOPBACK else None
    service = app.create_app(given.root, given.max_content or limits.SERVICE_CONTENT_SIZE, given.max_upload, hosts)
    uvicorn.run(service, host=given.host, port=given.port)
    return 0
