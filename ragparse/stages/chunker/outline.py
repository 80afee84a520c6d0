"""Follows the heading path, and writes it out as the context that a chunk can start with."""

from collections.abc import Callable

from ragparse.core import escaping, kinds
from ragparse.core.blocks import Section
from ragparse.core.settings import Settings
from ragparse.stages.chunker.placed import PlacedBlock
from ragparse.stages.chunker.ruler import Ruler

SEPARATOR = " > "
# The context takes at most `chunk_size // CONTEXT_DIVISOR`.
CONTEXT_DIVISOR = 3


class Outline:
    """Gives each block its section: the headings above it, and below those any definition terms that it is under."""

    def __init__(self) -> None:
        self.heading: Section | None = None
        self.term: Section | None = None
        self.section: Section | None = None

    def enter(self, block: PlacedBlock, term: Section | None) -> None:
        block.opens_section = block.kind == kinds.HEADING or term is not self.term
        if block.kind == kinds.HEADING:
            parent = self.heading
            while parent is not None and parent.level >= block.level:
                parent = parent.parent
            self.heading = Section(parent, block.level, block.title or "")
        if block.opens_section:
            self.term = term
            self.section = self._under_heading(term)
        block.section = self.section

    def _under_heading(self, term: Section | None) -> Section | None:
        """A copy of a chain of nested terms, with the current heading as the parent of the outermost."""
        if term is None:
            return self.heading
        return Section(self._under_heading(term.parent), kinds.TERM_LEVEL, term.title)


class HeadingContext:
    def __init__(self, settings: Settings, ruler: Ruler, escape: Callable[[str], bytes]) -> None:
        self.settings = settings
        self.ruler = ruler
        self.escape = escape
        self.titles: list[str] = []
        self.context = b""

    def write(self, titles: list[str]) -> bytes:
        """The path as a line of text. If it is too long it loses its outer headings, and then its last words."""
        if titles != self.titles:
            self.titles = titles
            room, first = self.settings.chunk_size // CONTEXT_DIVISOR, 0
            path = SEPARATOR.join(titles)
            self.context = self._line(path)
            while self.context and self.ruler.size_of(self.context) > room:
                first += 1
                path = SEPARATOR.join(titles[first:]) or path[: len(path) * 3 // 4].rpartition(" ")[0]
                self.context = self._line(path)
        return self.context

    def _line(self, path: str) -> bytes:
        line = self.escape(path)
        if not line:
            return b""
        hazard = escaping.line_hazard(line, 0, len(line), False) if self.settings.escapes else -1
        return (line if hazard < 0 else line[:hazard] + b"\\" + line[hazard:]) + b"\n\n"
