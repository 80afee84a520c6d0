"""Plain text. A blank line parts its paragraphs, its other lines stay, and nothing is read as markup."""

import re
from collections.abc import Iterable, Iterator

from ragparse.core.documents import DocumentInfo
from ragparse.core.observer import Observer
from ragparse.core.steps import byte_steps

_BLANK_LINES = re.compile(rb"\n(?:[ \t]*+\n)++|\f")
# A log saved from a terminal has colour codes. The second pattern is one that a piece's end has cut.
_COLOUR, _CUT_COLOUR = re.compile(rb"\x1b\[[0-9;]{0,32}+m"), re.compile(rb"\x1b(?:\[[0-9;]{0,32}+)?\Z")


def as_html(text: bytes) -> bytes:
    text = text.replace(b"&", b"&amp;").replace(b"<", b"&lt;").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return _BLANK_LINES.sub(b"<p>", text).replace(b"\n", b"<br>")


class TextReader:
    def __init__(self, info: DocumentInfo, observer: Observer) -> None:
        self._held = b"\n\n"  # the blanks at the end so far, since the next piece may go on with them
        self._cut = b""

    def translate(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for piece in pieces:
            whole = self._cut + piece
            self._cut = found[0] if (found := _CUT_COLOUR.search(whole)) else b""
            text = self._held + _COLOUR.sub(b"", whole.removesuffix(self._cut))
            end = len(text.rstrip(b" \t\r\n"))
            # A few of the blanks stand for any number.
            lines = text[end:].replace(b"\r\n", b"\n").replace(b"\r", b"\n").count(b"\n")
            self._held = b"\n" * min(lines - text.endswith((b"\r", b"\n")), 2) + text[end:][-1:]
            yield from byte_steps(as_html(text[:end]))
