"""`fetch`: a web tool for a language model, whose URLs cannot be trusted."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING
from urllib.parse import unquote

from ragparse.core import formats, limits
from ragparse.core.documents import describe_document
from ragparse.core.sniffing import SNIFF_SIZE, looks_like_markup
from ragparse.crawl import paging
from ragparse.errors import BinaryInputError, Damaged, FetchError, RagparseError
from ragparse.parser import Parser, pipeline_of

if TYPE_CHECKING:
    from ragparse.sources.web import Response

_HEADER_NAME, _HEADER_VALUE = r"(?a)[\w!#$%&'*+.^`|~-]+", r"[\t -~\xa0-\xff]*"
# Few tokens are longer, so no more text than this for each is tried.
_TOKEN_CHARACTERS = 16
_TEXT_ENDINGS = ("json", "xml", "yaml", "toml", "javascript", "ndjson", "/x-sh", "/sql")


def fetch(
    url: str,
    *,
    start: int = 0,
    max_tokens: int | None = None,
    headers: Mapping[str, str] | None = None,
    parser: Parser | None = None,
    timeout: float = limits.EACH_WAIT,
    max_redirects: int = limits.REDIRECTS,
    max_body: int = limits.FETCH_BODY_SIZE,
    max_output: int = limits.FETCH_OUTPUT_SIZE,
    allow_private: bool = False,
) -> str:
    """A page as Markdown with absolute links, or other text as it is.

    The text starts at the character `start`, or else at the URL's fragment. If there is more than fits, it ends with
    "[continue with start=N] [truncated]". `timeout` bounds the whole call, and the sizes are in bytes. Unless
    `allow_private` is set, only public addresses are connected to, at every redirect.
    """
    from ragparse.sources import guard, web

    parser = parser or Parser(links="inline")
    counter = pipeline_of(parser).counter
    if max_body < 1 or max_output < 1 or start < 0:
        raise ValueError("max_body and max_output must be at least 1, and start at least 0")
    if max_tokens is not None and counter is None:
        raise ValueError("max_tokens needs a parser that has a tokenizer, as in Parser(tokenizer='cl100k_base')")
    for name, value in (headers or {}).items():
        if not re.fullmatch(_HEADER_NAME, name) or not re.fullmatch(_HEADER_VALUE, value):
            raise ValueError(f"the header {name!r} has a character that HTTP does not allow")
    try:
        with web.get(url, guard.Guard(allow_private, timeout, timeout), max_redirects, own_headers=headers) as response:
            body = _Body(response, max_body)
            text, section = _read(response, body, parser, start, max_output)
    except Damaged as error:
        failure = FetchError(f"the body is cut short or damaged: {error}")
        failure.source = url
        raise failure from error
    except RagparseError as error:
        error.source = url
        raise
    if start > len(text):
        raise ValueError(f"start={start} is past the end of the text, which has {len(text)} characters")

    def fits(reply: str) -> bool:
        is_short = len(reply) <= most and len(reply.encode()) <= max_output
        return is_short and (counter is None or max_tokens is None or counter.count(reply) <= max_tokens)

    most = max_output if max_tokens is None else min(max_output, _TOKEN_CHARACTERS * max_tokens)
    return paging.reply(text, start or section, not body.is_cut, fits, most)


class _Body:
    """The response's decoded bytes, up to a size."""

    def __init__(self, response: "Response", size: int) -> None:
        from ragparse.sources import bodies
        from ragparse.sources.pieces import PieceReader

        self.reader = PieceReader(self._first(bodies.decode(response.pieces, response.codings, 2**63), size))
        self.is_cut = False

    def _first(self, pieces: Iterable[bytes], size: int) -> Iterator[bytes]:
        for piece in pieces:
            self.is_cut = len(piece) > size
            yield piece[:size]
            if self.is_cut:
                return
            size -= len(piece)


def _read(response: "Response", body: _Body, parser: Parser, start: int, max_output: int) -> tuple[str, int]:
    """The text, as far as the reply can need it, and where the fragment's section starts."""
    kind = formats.media_type(response.content_type)
    if kind not in ("", "application/octet-stream") and not (kind.startswith("text/") or kind.endswith(_TEXT_ENDINGS)):
        raise BinaryInputError(f"the response is {kind}, not text")
    found, fragment = formats.by_response(response.content_type, response.url), "" if start else response.fragment
    # A character has up to four bytes.
    enough = 4 * start + max_output + limits.STEP
    if found is not None and found.is_web_page and (kind or looks_like_markup(body.reader.peek(SNIFF_SIZE))):
        info = describe_document(None, found, response.content_type, url=response.url)
        stream, excerpt = pipeline_of(parser).excerpt(info, fragment)
        for _ in stream.batches(body.reader.rest(), True):
            if (excerpt.start >= 0 or not fragment) and excerpt.output.size > excerpt.start + enough:
                break
        return excerpt.text()
    info, data = describe_document(None, None, response.content_type, format="markdown"), bytearray()
    for piece in pipeline_of(parser).decoding(info).run(body.reader.rest()):
        data += piece
        if len(data) > enough and not fragment:
            break
    text = data.decode(errors="replace")
    return text, paging.section_start(text, unquote(fragment)) if fragment else 0
