"""Follows the heading path, and writes it out as the context that a chunk can start with."""

from ragparse import kinds
from ragparse.blocks import Block, Section
from ragparse.chunker.ruler import Ruler
from ragparse.settings import Settings
from ragparse.writer import escaping
from ragparse.writer.inline import InlineRenderer
from ragparse.writer.run import Run

SEPARATOR = " > "
# The context takes at most one part in this many of a chunk.
SHARE = 3


class Outline:
    def __init__(self) -> None:
        self.heading: Section | None = None
        self.term: Section | None = None
        self.section: Section | None = None

    def place(self, block: Block) -> None:
        block.opens_section = block.kind == kinds.HEADING or block.term is not self.term
        if block.kind == kinds.HEADING:
            parent = self.heading
            while parent is not None and parent.level >= block.level:
                parent = parent.parent
            self.heading = Section(parent, block.level, block.title or "")
        if block.opens_section:
            self.term = block.term
            self.section = self._under_heading(block.term)
        block.section = self.section

    def _under_heading(self, term: Section | None) -> Section | None:
        if term is None:
            return self.heading
        return Section(self._under_heading(term.parent), kinds.TERM_LEVEL, term.title)


class HeadingContext:
    def __init__(self, settings: Settings, ruler: Ruler) -> None:
        self.settings = settings
        self.ruler = ruler
        self.run = Run(0)
        self.renderer = InlineRenderer(self.run, settings)
        self.titles: list[str] = []
        self.context = b""

    def write(self, titles: list[str]) -> bytes:
        """The path as a line. One that is too long loses its outer headings, and then its end."""
        if titles != self.titles:
            self.titles = titles
            room, first = self.settings.chunk_size // SHARE, 0
            path = SEPARATOR.join(titles)
            self.context = self._line(path)
            while self.context and self.ruler.size_of(self.context) > room:
                first += 1
                path = SEPARATOR.join(titles[first:]) or path[: len(path) * 3 // 4].rpartition(" ")[0]
                self.context = self._line(path)
        return self.context

    def _line(self, path: str) -> bytes:
        encoded = path.encode()
        self.run.clear()
        self.run.add(encoded, 0, len(encoded))
        text = self.renderer.render(0, False)
        if not text.size:
            return b""
        line = text.extract(0, text.size)
        hazard = escaping.line_hazard(text.data, 0, text.size, False) if self.settings.escapes else -1
        return (line if hazard < 0 else line[:hazard] + b"\\" + line[hazard:]) + b"\n\n"
