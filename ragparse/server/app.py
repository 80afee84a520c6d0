"""The routes."""

import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

from fastapi import FastAPI, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect

import ragparse
from ragparse.core import formats, limits
from ragparse.core.documents import DocumentInfo, DocumentKeywords, describe_document
from ragparse.models import Chunk
from ragparse.parser import pipeline_of
from ragparse.server import page, streaming
from ragparse.server.schemas import EXAMPLE, ChunksQuery, ContentRequest, FileRequest, Health, OptionsQuery, Parsed

Body = TypeVar("Body", bound=BaseModel)


class _Lines(JSONResponse):
    """Tells the documentation that each line of the reply is JSON."""

    media_type = streaming.MEDIA_TYPE


def create_app(
    root: Path | None = None,
    max_content: int = limits.SERVICE_CONTENT_SIZE,
    max_upload: int | None = None,
    hosts: list[str] | None = None,
) -> FastAPI:
    """`max_content` bounds what /api/parse and /api/parse-file hold, and `max_upload` what /api/chunks streams.

    With `hosts`, a request to any other host name is refused, so that no web page can reach the service by DNS.
    """
    app = FastAPIOffline(
        title="ragparse",
        version=ragparse.__version__,
        description=ragparse.__doc__ or "",
        redoc_url=None,
        # Swagger UI would otherwise send the service's address to its makers' validator.
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.add_exception_handler(ragparse.InputError, lambda _, error: JSONResponse({"detail": str(error)}, 400))
    app.add_exception_handler(ClientDisconnect, lambda _, error: Response(status_code=400))
    if hosts:
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts)
    app.include_router(page.router)

    @app.get("/health")
    async def health() -> Health:
        return Health(version=ragparse.__version__, compiled=ragparse.COMPILED)

    @app.post(
        "/api/chunks",
        openapi_extra=_body({"type": "string", "examples": [EXAMPLE]}, "text/html", "text/markdown", "message/rfc822"),
        responses={200: {"model": Chunk, "description": "One chunk a line"}},
        response_class=_Lines,
    )
    async def chunks(request: Request, query: Annotated[ChunksQuery, Query()]) -> Response:
        """Chunk a raw body of any size. If it fails after the first chunk, the last line is `{"error": ...}`."""
        content_type = request.headers.get("content-type", "")
        if content_type.startswith(("multipart/form-data", "application/json")):
            raise HTTPException(
                400, "send the document as the body itself, as curl --data-binary does, not in a form or JSON"
            )
        # curl calls any body a form, so a type that names no format leaves the choice to the name.
        found = formats.by_response(content_type, query.name or "") if content_type else None
        info = describe_document(None, found, content_type, **query.keywords())
        # Loading a tokenizer can take seconds.
        parser = await run_in_threadpool(query.parser) if query.tokenizer else query.parser()
        dropped: list[tuple[int, str]] = []
        if query.show_dropped:
            info = info._replace(on_drop=lambda offset, text: dropped.append((offset, text)))
        return streaming.ChunkResponse(pipeline_of(parser).chunks(info), _limited(request, max_upload), dropped)

    @app.post("/api/parse", openapi_extra=_body(ContentRequest.model_json_schema(), "application/json"))
    async def parse(request: Request, query: Annotated[OptionsQuery, Query()]) -> Parsed:
        """A document in every form at once."""
        given = await _read(request, ContentRequest, max_content)
        call = DocumentKeywords(format=given.format, url=given.url, encoding="utf-8")
        return await run_in_threadpool(_parse, given.content.encode(), query, describe_document(None, **call))

    @app.post("/api/parse-file", openapi_extra=_body(FileRequest.model_json_schema(), "application/json"))
    async def parse_file(request: Request, query: Annotated[OptionsQuery, Query()]) -> Parsed:
        """As /api/parse, for a file under the folder given to `ragparse serve --root`."""
        if root is None:
            raise HTTPException(404, "reading files is off; start the service with --root FOLDER")
        given = await _read(request, FileRequest, max_content)
        content = await run_in_threadpool(_read_file, root, given.path, max_content)
        call = DocumentKeywords(name=given.path, format=given.format, url=given.url)
        return await run_in_threadpool(_parse, content, query, describe_document(Path(given.path), **call))

    return app


def _body(schema: dict[str, Any], *media_types: str) -> dict[str, Any]:
    """The routes read their bodies themselves, to bound them, so the documentation must be told what they take."""
    return {"requestBody": {"required": True, "content": {kind: {"schema": schema} for kind in media_types}}}


async def _limited(request: Request, limit: int | None) -> AsyncIterator[bytes]:
    size, declared = 0, request.headers.get("content-length", "")
    if limit is None or not declared.isdigit() or int(declared) <= limit:
        async for piece in request.stream():
            size += len(piece)
            if limit is not None and size > limit:
                break
            yield piece
        else:
            return
    raise HTTPException(413, f"the body is over the limit of {limit:,} bytes")


async def _read(request: Request, model: type[Body], limit: int) -> Body:
    body = b"".join([piece async for piece in _limited(request, limit)])
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_url=False, include_input=False)) from None


def _read_file(root: Path, name: str, limit: int) -> bytes:
    # What is outside the folder gets the answer of what is missing, so that it cannot be probed.
    missing = HTTPException(404, f"there is no file {name!r} under the service's folder")
    try:
        folder = os.path.realpath(root)
        # Windows connects to the host of a name such as \\host\share to resolve it, so the name is judged first.
        named = Path(os.path.abspath(os.path.join(folder, name)))
        if not named.is_relative_to(folder) and not named.is_relative_to(os.path.abspath(root)):
            raise missing
        path = Path(os.path.realpath(named))
        if not path.is_relative_to(folder) or not path.is_file():
            raise missing
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError):
        raise missing from None
    if len(content) > limit:
        raise HTTPException(413, f"the file is over the limit of {limit:,} bytes")
    return content


def _parse(content: bytes, query: OptionsQuery, info: DocumentInfo) -> Parsed:
    pipeline = pipeline_of(query.parser())
    forms = [{"output": "markdown", "links": query.given().get("links", "inline")}, {"output": "text"}]
    found, (markdown, text) = pipeline.every_form(info, [content], forms)
    # As in `to_html`, Markdown that nothing would change is displayed as it was written.
    if info.format.type != "markdown" or query.given().keys() - {"output"} or info.url:
        content, info = markdown.encode(), describe_document(None, format="markdown", encoding="utf-8")
    return Parsed(
        metadata=found.metadata,
        markdown=markdown,
        html=pipeline.for_display(info, [content], True, False),
        text=text,
        headings=found.outline,
        code_blocks=found.code_blocks,
        links=found.links,
    )
