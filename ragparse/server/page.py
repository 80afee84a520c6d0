"""The preview page's files, and the one route that is only for it."""

from importlib.resources import files
from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from ragparse.core import formats, limits, sniffing
from ragparse.core.documents import describe_document
from ragparse.parser import Parser, pipeline_of

router = APIRouter(include_in_schema=False)
# Windows keeps its own list of these, in which a script is often plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_FILES = {file.name: file.read_bytes() for file in files("ragparse.server").joinpath("preview").iterdir()}
# The page needs nothing but this service.
_HEADERS = {"Content-Security-Policy": "default-src 'self'; img-src data:", "Cache-Control": "no-cache"}


@router.get("/")
async def page() -> Response:
    return await part("index.html")


@router.get("/preview/{name}")
async def part(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return Response(_FILES[name], headers=_HEADERS, media_type=_TYPES[PurePosixPath(name).suffix])


@router.post("/preview/recognize")
async def recognize(request: Request, name: str = "") -> dict[str, str]:
    """The format and the text of a file, or of its start."""
    body = bytearray()
    async for piece in request.stream():
        body += piece[: limits.SERVICE_DECODED_SIZE - len(body)]
    return await run_in_threadpool(_recognize, name, bytes(body))


def _recognize(name: str, body: bytes) -> dict[str, str]:
    """Pasted text has no name."""
    pipeline = pipeline_of(Parser())
    if not name:
        return {"format": sniffing.format_of_text(body)}
    info = describe_document(None, formats.by_name(name) or formats.UNKNOWN, name=name)
    text = b"".join(pipeline.decoding(info).run([body])).decode(errors="replace")
    return {"format": pipeline.format_of(info, body).name, "text": text}
