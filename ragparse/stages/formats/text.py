"""Plain text. A blank line parts its paragraphs, its other lines stay, and nothing is read as markup."""

import re
from collections.abc import Iterable, Iterator

from ragparse.core.documents import DocumentInfo
from ragparse.core.observer import Observer
from ragparse.core.steps import byte_steps

_BLANK_LINES = re.compile(rb"\n(?:[ \t]*+\n)++|\f")


def as_html(text: bytes) -> bytes:
    text = text.replace(b"&", b"&amp;").replace(b"<", b"&lt;").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return _BLANK_LINES.sub(b"<p>", text).replace(b"\n", b"<br>")


class TextReader:
    def __init__(self, info: DocumentInfo, observer: Observer) -> None:
        self._held = b"\n\n"  # the blanks at the end so far, since the next piece may go on with them

    def translate(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for piece in pieces:
            text = self._held + piece
            end = len(text.rstrip(b" \t\r\n"))
            # A few of the blanks stand for any number.
            lines = text[end:].replace(b"\r\n", b"\n").replace(b"\r", b"\n").count(b"\n")
            self._held = b"\n" * min(lines - text.endswith((b"\r", b"\n")), 2) + text[end:][-1:]
            yield from byte_steps(as_html(text[:end]))
