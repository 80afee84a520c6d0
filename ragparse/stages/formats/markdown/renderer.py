"""Markdown bytes to HTML, a window at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import pyromark

from ragparse.core import frontmatter, limits
from ragparse.core.documents import DocumentInfo
from ragparse.stages.formats.markdown.finishing import Finisher
from ragparse.stages.formats.markdown.scanner import Scanner

# Its own math takes prices, and its heading attributes any words in braces, so the scanner reads those.
_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_DEFINITION_LIST
)


class Renderer:
    def __init__(self, info: DocumentInfo, for_display: bool, on_frontmatter: Callable[[dict[str, Any]], None]) -> None:
        self._on_frontmatter = on_frontmatter
        self._scanner = Scanner(info.format.name == "mdx", for_display, limits.MARKDOWN_WINDOW)
        self._finisher = Finisher(for_display, info.published)
        self._start: bytearray | None = bytearray()  # held until it must have all of any frontmatter
        self._ends_with_return = False
        self._definitions = ""
        self._earlier: list[bytes] = []  # the lines of the last window that may define links

    def render(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for piece in pieces:
            yield from self._feed(piece, False)
        if final:
            yield from self._feed(b"", True)

    def _feed(self, piece: bytes, final: bool) -> Iterator[bytes]:
        if piece:
            is_split, self._ends_with_return = self._ends_with_return, piece.endswith(b"\r")
            piece = piece.removeprefix(b"\n") if is_split else piece
            piece = piece.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in piece else piece
        if self._start is not None:
            self._start += piece
            if len(self._start) <= limits.FRONTMATTER_SIZE and not final:
                return
            fields, piece = frontmatter.split(bytes(self._start))
            self._start = None
            self._on_frontmatter(fields)
        for window, is_html, definitions in self._scanner.feed(piece, final):
            yield window if is_html else self._render(window.decode(errors="replace"))
            self._earlier += definitions

    def _render(self, text: str) -> bytes:
        if self._earlier:
            self._carry_definitions()
        page = _PARSER.html(f"{self._definitions}\n\n{text}" if self._definitions else text)
        return self._finisher.finish(page.encode())

    def _carry_definitions(self) -> None:
        lines, self._earlier = [f"\n{line.decode(errors='replace')}" for line in self._earlier], []
        # Only what the parser takes for a definition may be repeated: anything else would be text twice.
        carried = self._definitions + "".join(line for line in lines if not _PARSER.html(line))
        is_too_long = len(carried) > limits.CARRIED_DEFINITIONS
        self._definitions = carried[-limits.CARRIED_DEFINITIONS :].partition("\n")[2] if is_too_long else carried
