"""Follows the heading path, and writes it out as the context that a chunk can start with."""

from collections.abc import Callable

from ragparse.core import escaping, kinds, titles
from ragparse.core.blocks import Block, Box, Page, Section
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
        self.box: Box | None = None  # the innermost open one that has had a heading
        self.term: Section | None = None
        self.section: Section | None = None

    def enter(self, placed: PlacedBlock, block: Block) -> None:
        heading, placed.split_level = self.heading, 0
        while self.box is not None and 0 <= self.box.end <= block.number:
            self._leave(self.box, placed)
        if block.kind == kinds.HEADING:
            self._add_heading(block)
            placed.split_level = min(placed.split_level or block.level, block.level)
        placed.opens_section = self.heading is not heading or block.term is not self.term
        if placed.opens_section:
            self.term = block.term
            self.section = self._under_heading(block.term)
        placed.section = self.section

    def _add_heading(self, block: Block) -> None:
        floor = None  # a heading in a note stays under the one that the note is under
        box = self.box = block.box
        while box is not None:
            if not box.is_entered:
                box.is_entered, box.before = True, self.heading
            if floor is None and box.kind == kinds.NOTE:
                floor = box.before
            box = box.parent
        parent = None if block.is_outermost else self.heading
        while parent is not None and parent is not floor and parent.level >= block.level:
            parent = parent.parent
        self.heading = Section(parent, block.level, block.title or "")

    def _leave(self, box: Box, placed: PlacedBlock) -> None:
        self.box = box.parent
        if box.is_wrapper:
            return
        resumed = box.before
        # A page's main heading is often in a section of its own, and heads the ones after it too.
        section = self.heading
        while section is not None and not _is_above(section, box.before):
            if section.level == 1 and box.kind == kinds.SECTION:
                resumed = section
                break
            placed.split_level = min(placed.split_level or section.level, section.level)
            section = section.parent
        self.heading = resumed

    def _under_heading(self, term: Section | None) -> Section | None:
        """A copy of a chain of nested terms, with the current heading as the parent of the outermost."""
        if term is None:
            return self.heading
        return Section(self._under_heading(term.parent), kinds.TERM_LEVEL, term.title)


def _is_above(section: Section, lower: Section | None) -> bool:
    """Whether `section` is in the path of `lower`."""
    while lower is not None and lower is not section:
        lower = lower.parent
    return lower is not None


class HeadingContext:
    def __init__(self, settings: Settings, ruler: Ruler, escape: Callable[[str], bytes]) -> None:
        self.settings = settings
        self.ruler = ruler
        self.escape = escape
        self.page: Page | None = None
        self.name = ""  # that page's title, without the site's name
        self.section: Section | None = None
        self.is_shown = False
        self.path: list[str] = []
        self.context = b""

    def write(self, page: Page, section: Section | None, is_shown: bool) -> bytes:
        """The document's title and the heading path, as a line of text.

        It is left out if it is one heading that the chunk starts with anyway, which `is_shown` says. If it is too long
        it loses its outer headings, then the first, and then its last words.
        """
        if page is self.page and section is self.section and is_shown == self.is_shown:
            return self.context
        self.section, self.is_shown, path = section, is_shown, [] if section is None else section.path()
        if page is not self.page:
            site = str(page.fields.get("site", ""))
            self.page, self.name = page, titles.without_site(page.title or "", site, page.heading or "")
        if self.name and not self._is_named(path):
            path.insert(0, self.name)
        elif is_shown and len(path) == 1:
            path.clear()
        if path != self.path:
            self.path, room = path[:], self.settings.chunk_size // CONTEXT_DIVISOR
            line = SEPARATOR.join(path)
            self.context = self._line(line)
            while self.context and self.ruler.size_of(self.context) > room:
                path = path[:1] + path[2:] if len(path) > 2 else path[1:]
                line = SEPARATOR.join(path) or line[: len(line) * 3 // 4].rpartition(" ")[0]
                self.context = self._line(line)
        return self.context

    def _is_named(self, path: list[str]) -> bool:
        for heading in path:
            # A heading that is far shorter than the title can only be its first part.
            may_say = 2 * len(heading) > len(self.name) or self.name.startswith(heading)
            if may_say and (heading == self.name or titles.says(heading, self.name)):
                return True
        return False

    def _line(self, path: str) -> bytes:
        line = self.escape(path)
        if not line:
            return b""
        hazard = escaping.line_hazard(line, 0, len(line), False) if self.settings.escapes else -1
        return (line if hazard < 0 else line[:hazard] + b"\\" + line[hazard:]) + b"\n\n"
