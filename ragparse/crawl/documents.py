"""One document of a crawl: where its bytes are, how to read them, and how it ended."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ragparse import sources
from ragparse.crawl import bodies
from ragparse.crawl.listing import STANDARD_INPUT, is_url, name_of
from ragparse.crawl.plan import Plan
from ragparse.errors import InputError, RagparseError, Skipped
from ragparse.jobs import Job, make_job
from ragparse.sources import Format

_MEDIA_TYPES: dict[str, Format] = {
    "text/html": "html",
    "application/xhtml+xml": "html",
    "text/markdown": "markdown",
    "text/x-markdown": "markdown",
}


class Document(NamedTuple):
    job: Job
    content: str | bytes | Iterator[bytes]
    """A path or URL; or the bytes; or, for a record too large to hold, pieces that must be read before the next."""
    codings: str = ""
    size: int = 0  # as stored, if known
    progress: int = 0  # bytes of all inputs that are done when this is
    place: str | None = None  # in an archive

    @property
    def source(self) -> str:
        """What messages call it."""
        return self.job.origin.source or name_of(STANDARD_INPUT)


class Outcome(NamedTuple):
    source: str
    progress: int
    error: RagparseError | None = None
    skipped: str | None = None


def failure(source: str, progress: int, cause: Exception | str, place: str | None = None) -> Outcome:
    if isinstance(cause, RagparseError):
        error = cause
    elif isinstance(cause, EOFError):
        error = InputError("the compressed data is truncated")
    else:
        error = InputError(getattr(cause, "strerror", None) or str(cause) or type(cause).__name__)
    if isinstance(cause, Exception) and cause is not error:
        error.__cause__ = cause
    error.source, error.place = source, place
    return Outcome(source, progress, error)


def media_type(content_type: str) -> str:
    return content_type.partition(";")[0].strip().lower()


def format_of(content_type: str, url: str) -> Format | None:
    """A response's format, if it is one to read. Servers send Markdown as plain text, and some pages with no type."""
    kind, by_name = media_type(content_type), sources.format_of(url.partition("?")[0])
    if kind in ("", "text/plain", "application/octet-stream") and by_name in ("markdown", "mdx"):
        return by_name
    return _MEDIA_TYPES.get(kind) if kind else "html"


@contextmanager
def open_file(path: str) -> Iterator[Iterator[bytes]]:
    with open(sys.stdin.fileno() if path == STANDARD_INPUT else path, "rb", 0, closefd=path != STANDARD_INPUT) as file:
        yield sources.read_file(file)


@contextmanager
def opened(document: Document, plan: Plan) -> Iterator[tuple[Job, Iterable[bytes]]]:
    """The document's job and its decoded bytes. Only a response tells what a URL's job is."""
    job, content, limit = document.job, document.content, plan.decompression_limit
    if not isinstance(content, str):
        pieces = sources.steps_of(content) if isinstance(content, bytes) else content
        yield job, bodies.decode(pieces, document.codings, limit)  # type: ignore[arg-type]
    elif is_url(content):
        from ragparse.crawl import web

        with web.get(content) as response:
            format = plan.format or format_of(response.content_type, response.url)
            if format is None:
                raise Skipped(media_type(response.content_type))
            job = make_job(None, name=job.origin.source, url=response.url, format=format, encoding=plan.encoding)
            yield (
                job._replace(content_type=response.content_type),
                bodies.decode(response.pieces, response.codings, limit),
            )
    else:
        with open_file(content) as pieces:
            yield job, bodies.decode(pieces, "", limit)
