"""`fetch`: a web tool for a language model, whose URLs cannot be trusted."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ragparse.core import formats, limits
from ragparse.core.documents import describe_document
from ragparse.core.sniffing import looks_like_markup
from ragparse.errors import BinaryInputError, Damaged, FetchError, RagparseError
from ragparse.parser import Parser, pipeline_of

if TYPE_CHECKING:
    from ragparse.sources.web import Response

TRUNCATED = "\n\n[truncated]"
_TEXT_ENDINGS = ("json", "xml", "yaml", "toml", "javascript", "ndjson", "/x-sh", "/sql")


def fetch(
    url: str,
    *,
    parser: Parser | None = None,
    timeout: float = limits.EACH_WAIT,
    max_redirects: int = limits.REDIRECTS,
    max_body: int = limits.FETCH_BODY_SIZE,
    max_output: int = limits.FETCH_OUTPUT_SIZE,
    allow_private: bool = False,
) -> str:
    """A page as Markdown with absolute links, or other text as it is.

    `timeout` bounds the whole call, and the sizes are in bytes. Text that either size cuts ends with
    "[truncated]". Unless `allow_private` is set, only public addresses are connected to, at every redirect.
    """
    from ragparse.sources import guard, web

    if max_body < 1 or max_output <= len(TRUNCATED):
        raise ValueError(f"max_body must be at least 1, and max_output more than {len(TRUNCATED)}")
    try:
        with web.get(url, guard.Guard(allow_private, timeout, timeout), max_redirects) as response:
            text, is_cut = _read(response, parser, max_body)
    except Damaged as error:
        failure = FetchError(f"the body is cut short or damaged: {error}")
        failure.source = url
        raise failure from error
    except RagparseError as error:
        error.source = url
        raise
    encoded = text.encode()
    if is_cut or len(encoded) > max_output:
        return encoded[: max_output - len(TRUNCATED)].decode(errors="ignore").rstrip() + TRUNCATED
    return text


def _read(response: "Response", parser: Parser | None, max_body: int) -> tuple[str, bool]:
    from ragparse.sources import bodies

    kind = formats.media_type(response.content_type)
    if kind not in ("", "application/octet-stream") and not (kind.startswith("text/") or kind.endswith(_TEXT_ENDINGS)):
        raise BinaryInputError(f"the response is {kind}, not text")
    body = b"".join(_first(bodies.decode(response.pieces, response.codings, 2**63), max_body + 1))
    body, is_cut = body[:max_body], len(body) > max_body
    found = formats.by_response(response.content_type, response.url)
    pipeline = pipeline_of(parser or Parser(links="inline"))
    if found is not None and found.is_web_page and (kind or looks_like_markup(body)):
        info = describe_document(None, found, response.content_type, url=response.url)
        return "".join(pipeline.conversion(info).run([body])), is_cut
    info = describe_document(None, None, response.content_type, format="markdown")
    return b"".join(pipeline.decoding(info).run([body])).decode(errors="replace"), is_cut


def _first(pieces: Iterable[bytes], size: int) -> Iterator[bytes]:
    for piece in pieces:
        yield piece
        size -= len(piece)
        if size <= 0:
            return
