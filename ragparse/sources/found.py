"""One document of a crawl: where its bytes are, how to read them, and how it ended."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple

from ragparse.core import formats, limits
from ragparse.core.documents import CancelEvent, DocumentInfo, describe_document
from ragparse.core.paths import is_url
from ragparse.core.publishing import Published
from ragparse.errors import InputError, RagparseError, Skipped, Truncated
from ragparse.sites import SITES
from ragparse.sources import bodies, inputs
from ragparse.sources.listing import STANDARD_INPUT, display_name
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader


class FoundDocument(NamedTuple):
    info: DocumentInfo
    content: str | bytes | Iterator[bytes]
    """A path or URL; or the bytes; or, for a record too large to hold, pieces that must be read before the next."""
    codings: str | None = None  # what HTTP said of the bytes, if they came by it
    size: int = 0  # as stored, if known
    progress: int = 0  # bytes of all inputs that are done when this is
    place: str | None = None  # in an archive, if it has a URL too
    is_truncated: bool = False  # its archive says so
    relative: str = ""  # its path in the folder or archive that was given, if it is a file
    expanded_size: int | None = None  # what its archive says, which it may not pass

    @property
    def source(self) -> str:
        """What messages call it."""
        return self.info.source or ("unnamed document" if self.place else display_name(STANDARD_INPUT))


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


def open_file(path: str) -> IO[bytes]:
    return open(sys.stdin.fileno() if path == STANDARD_INPUT else path, "rb", 0, closefd=path != STANDARD_INPUT)


@contextmanager
def opened(
    document: FoundDocument, options: ReadOptions, cancel: CancelEvent | None = None
) -> Iterator[tuple[DocumentInfo, Iterable[bytes]]]:
    """What is known of the document, and its decoded bytes. For a URL, only the response tells the format."""
    with _content(document, options, cancel) as (info, pieces):
        is_published = options["site"] is not None and document.relative and info.format.type == "markdown"
        yield _on_site(info, pieces, document.relative, options) if is_published else (info, pieces)


def _on_site(
    info: DocumentInfo, pieces: Iterable[bytes], path: str, options: ReadOptions
) -> tuple[DocumentInfo, Iterable[bytes]]:
    """A page's address may be in its frontmatter, and the stages need it before they start."""
    from ragparse.core import frontmatter

    site, reader = options["site"] or "", PieceReader(iter(pieces))
    published = Published(SITES[site] if isinstance(site, str) else site, options["base_url"] or "", path)
    start = reader.peek(limits.FRONTMATTER_SIZE + 1).decode(info.encoding or "utf-8-sig", "replace")
    url = published.url(frontmatter.split(start.replace("\r\n", "\n").encode())[0])
    if url is None and info.skips_drafts:
        raise Skipped("not published")
    return info._replace(source=url or info.source, url=url or info.url, published=published), reader.rest()


@contextmanager
def _content(
    document: FoundDocument, options: ReadOptions, cancel: CancelEvent | None
) -> Iterator[tuple[DocumentInfo, Iterable[bytes]]]:
    info, content, limit = document.info, document.content, options["decompression_limit"]
    if not isinstance(content, str):
        limit = limit if document.expanded_size is None else min(limit, document.expanded_size)
        pieces = bodies.decode([content] if isinstance(content, bytes) else content, document.codings, limit)
        cuts: list[Truncated] = []
        # A crawler keeps what it could get of a page, and that text is given before any error.
        yield info, pieces if document.codings is None else _up_to_cut(pieces, cuts)
        if cuts and not document.is_truncated:
            raise cuts[0]
    elif is_url(content):
        from ragparse.sources import web

        with web.get_page(content, cancel) as response:
            found = formats.by_response(response.content_type, response.url)
            if found is None and formats.media_type(response.content_type) == "text/plain":
                found = formats.UNKNOWN
            if found is None and options["format"] is None:
                raise Skipped(formats.media_type(response.content_type))
            info = describe_document(
                None,
                found,
                response.content_type,
                name=info.source,
                url=response.url,
                format=options["format"],
                encoding=options["encoding"],
            )
            yield info, bodies.decode(response.pieces, response.codings, limit)
    else:
        with open_file(content) as file:
            yield info, bodies.decode(inputs.read_file(file), None, limit)


def _up_to_cut(pieces: Iterator[bytes], cuts: list[Truncated]) -> Iterator[bytes]:
    try:
        yield from pieces
    except Truncated as cut:
        cuts.append(cut)
