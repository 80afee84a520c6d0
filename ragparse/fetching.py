"""`fetch`: a web tool for a language model, whose URLs cannot be trusted."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ragparse.decoding import Decoder
from ragparse.errors import BinaryInputError, Damaged, FetchError, RagparseError
from ragparse.jobs import make_job
from ragparse.parser import Parser, pipeline_of
from ragparse.sniffing import looks_like_markup

if TYPE_CHECKING:
    from ragparse.crawl.web import Response

TRUNCATED = "\n\n[truncated]"
_TEXT_ENDINGS = ("json", "xml", "yaml", "toml", "javascript", "ndjson", "/x-sh", "/sql")


def fetch(
    url: str,
    *,
    parser: Parser | None = None,
    timeout: float = 30.0,
    max_redirects: int = 5,
    max_body: int = 1024 * 1024,
    max_output: int = 256 * 1024,
    allow_private: bool = False,
) -> str:
    """A page as Markdown with absolute links, or other text as it is.

    `timeout` bounds the whole call, and the sizes are in bytes. Text that either size cuts ends with
    "[truncated]". Unless `allow_private` is set, only public addresses are connected to, at every redirect.
    """
    from ragparse.crawl import guard, web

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
    from ragparse.crawl import bodies, documents

    kind = documents.media_type(response.content_type)
    if kind not in ("", "application/octet-stream") and not (kind.startswith("text/") or kind.endswith(_TEXT_ENDINGS)):
        raise BinaryInputError(f"the response is {kind}, not text")
    body = b"".join(_first(bodies.decode(response.pieces, response.codings, 2**63), max_body + 1))
    body, is_cut = body[:max_body], len(body) > max_body
    job = make_job(None, url=response.url)._replace(content_type=response.content_type)
    if documents.format_of(response.content_type, "") == "html" and (kind or looks_like_markup(body)):
        return "".join(pipeline_of(parser or Parser(links="inline")).conversion(job).run([body])), is_cut
    return b"".join(Decoder(job._replace(format="markdown")).decode(body, True)).decode(errors="replace"), is_cut


def _first(pieces: Iterable[bytes], size: int) -> Iterator[bytes]:
    for piece in pieces:
        yield piece
        size -= len(piece)
        if size <= 0:
            return
