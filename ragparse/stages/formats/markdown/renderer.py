"""Markdown bytes to HTML, a window at a time."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import pyromark

from ragparse.core import limits
from ragparse.stages.formats.markdown import dialects, frontmatter, mdx, windows
from ragparse.stages.formats.markdown.fences import outside_fences
from ragparse.stages.formats.markdown.markup import Markup

_DEFINITION = re.compile(r"""\n\[[^\]\n^][^\]\n]{0,200}\]:[ \t]*\S+(?:[ \t]+["'(].*["')])?[ \t]*(?=\n)""")
_PARSER = pyromark.Markdown(
    options=pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_DEFINITION_LIST
)


class Renderer:
    def __init__(self, is_mdx: bool, on_frontmatter: Callable[[dict[str, Any]], None]) -> None:
        self._decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8")("replace"), True)
        self._on_frontmatter: Callable[[dict[str, Any]], None] | None = on_frontmatter
        self._stripper = mdx.Stripper() if is_mdx else None
        self._markup = Markup()
        self._pieces: list[str] = []
        self._size = 0
        self._definitions = ""

    def render(self, pieces: Iterable[bytes], final: bool) -> Iterator[str]:
        for piece in pieces:
            yield from self._feed(piece, False)
        if final:
            yield from self._feed(b"", True)

    def _feed(self, piece: bytes, final: bool) -> Iterator[str]:
        self._pieces.append(self._decoder.decode(piece, final))
        self._size += len(self._pieces[-1])
        if self._size <= limits.MARKDOWN_WINDOW and not final:
            return
        text = "".join(self._pieces)
        self._pieces.clear()
        if self._on_frontmatter is not None:
            on_frontmatter, self._on_frontmatter = self._on_frontmatter, None
            fields, text = frontmatter.split(text)
            on_frontmatter(fields)
        while len(text) > limits.MARKDOWN_WINDOW:
            window, rest = windows.cut(text[: limits.MARKDOWN_WINDOW])
            text = rest + text[limits.MARKDOWN_WINDOW :]
            yield self._render(window)
            self._carry_definitions(window)
        self._pieces, self._size = [text], len(text)
        if final:
            yield self._render(text)

    def _render(self, text: str) -> str:
        if self._stripper is None and mdx.is_mdx(text):
            self._stripper = mdx.Stripper()
        if self._stripper is not None:
            text = self._stripper.strip(text)
        text = dialects.rewrite(text)
        return self._markup.finish(_PARSER.html(f"{self._definitions}\n\n{text}" if self._definitions else text))

    def _carry_definitions(self, window: str) -> None:
        if "]:" in window:
            found = [definition[0] for definition in outside_fences(_DEFINITION, f"\n{window}")]
            # Only what the parser takes for a definition may be repeated: anything else would be text twice.
            carried = self._definitions + "".join(line for line in found if not _PARSER.html(line))
            is_too_long = len(carried) > limits.CARRIED_DEFINITIONS
            self._definitions = carried[-limits.CARRIED_DEFINITIONS :].partition("\n")[2] if is_too_long else carried
