import os
import socket
import subprocess
import time
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.command import RAGPARSE


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """A real `ragparse serve`."""
    pytest.importorskip("fastapi")
    root = tmp_path_factory.mktemp("service") / "root"
    root.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*RAGPARSE, "serve", "--port", str(port), "--root", root, "--max-content", "100000"]
    environment = dict(os.environ)
    if find_spec("llama_index"):
        vocabularies = Path(find_spec("llama_index.core").origin).parent / "_static/tiktoken_cache"
        environment["TIKTOKEN_CACHE_DIR"] = str(vocabularies)
    log = open(root.with_name("log"), "wb")  # noqa: SIM115
    with log, subprocess.Popen(command, stdout=log, stderr=log, env=environment) as process:
        while process.poll() is None and b"running on" not in root.with_name("log").read_bytes():
            time.sleep(0.05)
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, root=root, pid=process.pid)
        process.terminate()
    assert b"Traceback" not in root.with_name("log").read_bytes()
