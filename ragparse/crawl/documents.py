"""One document of a crawl: where its bytes are, how to read them, and how it ended."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ragparse import sources
from ragparse.crawl import bodies
from ragparse.crawl.listing import STANDARD_INPUT, name_of
from ragparse.crawl.plan import Plan
from ragparse.errors import InputError, RagparseError, Skipped, Truncated
from ragparse.jobs import Event, Job, make_job
from ragparse.sources import Format, is_url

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
    codings: str | None = None  # what HTTP said of the bytes, if they came by it
    size: int = 0  # as stored, if known
    progress: int = 0  # bytes of all inputs that are done when this is
    place: str | None = None  # in an archive, if it has a URL too
    is_truncated: bool = False  # its archive says so
    is_repeat: bool = False  # its URL has come before

    @property
    def source(self) -> str:
        """What messages call it."""
        return self.job.origin.source or name_of(STANDARD_INPUT)


class Outcome(NamedTuple):
    source: str
    progress: int
    error: RagparseError | None = None
    skipped: str | None = None
    is_truncated: bool = False


def failure(source: str, progress: int, cause: Exception | str, place: str | None = None) -> Outcome:
    if isinstance(cause, RagparseError):
        error = cause
    else:
        error = InputError(getattr(cause, "strerror", None) or str(cause) or type(cause).__name__)
    if isinstance(cause, Exception) and cause is not error:
        error.__cause__ = cause
    error.source, error.place = source, place
    return Outcome(source, progress, error)


def media_type(content_type: str) -> str:
    # A header that was sent twice arrives as one, joined by a comma.
    return content_type.partition(";")[0].partition(",")[0].strip().lower()


def format_of(content_type: str, url: str) -> Format | None:
    """A response's format, if it is one to read. Servers send Markdown as plain text, and some pages with no type."""
    kind, by_name = media_type(content_type), sources.format_of(url)
    if kind in ("", "text/plain", "application/octet-stream") and by_name in ("markdown", "mdx"):
        return by_name
    return _MEDIA_TYPES.get(kind) if kind else "html"


@contextmanager
def open_file(path: str) -> Iterator[Iterator[bytes]]:
    with open(sys.stdin.fileno() if path == STANDARD_INPUT else path, "rb", 0, closefd=path != STANDARD_INPUT) as file:
        yield sources.read_file(file)


@contextmanager
def opened(document: Document, plan: Plan, cancel: Event | None = None) -> Iterator[tuple[Job, Iterable[bytes]]]:
    """The document's job and its decoded bytes. Only a response tells what a URL's job is."""
    job, content, limit = document.job, document.content, plan.decompression_limit
    if not isinstance(content, str):
        pieces = bodies.decode([content] if isinstance(content, bytes) else content, document.codings, limit)
        cuts: list[Truncated] = []
        # A crawler keeps what it could get of a page, and that text is given before any error.
        yield job, pieces if document.codings is None else _up_to_cut(pieces, cuts)
        if cuts and not document.is_truncated:
            raise cuts[0]
    elif is_url(content):
        from ragparse.crawl import web

        with web.get_page(content, cancel) as response:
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
            yield job, bodies.decode(pieces, None, limit)


def _up_to_cut(pieces: Iterator[bytes], cuts: list[Truncated]) -> Iterator[bytes]:
    try:
        yield from pieces
    except Truncated as cut:
        cuts.append(cut)
