"""Makes a list item of a row that only sets a bullet or a clause's number beside its text."""

import re

from ragparse.core import kinds, limits
from ragparse.core.blocks import Block, Container
from ragparse.stages.writer.tables import contents, figures
from ragparse.stages.writer.tables.cells import Cell, Row

MARKER_SIZE = 16
_MARKER = re.compile(
    r"(?P<bullet>[-–—•·∙◦○●▪■◆❖➢►‣⁃o\uf0a7\uf0b7])|(?P<number>[0-9]{1,3})[.)]|(?P<section>\d{1,2}(?:\.\d{1,2})+\.?)"
    r"|\^?(?P<label>\((?:\d{1,3}|[a-zA-Z]{1,2}|[ivxIVX]{1,5})\)|(?:[a-zA-Z]|[ivxIVX]{1,5})[.)]|[†‡☐☑☒✓]|\*{1,3})"
)


def marker_of(row: Row) -> re.Match[str] | None:
    """The row's marker, if that and one cell of text are all that it has."""
    filled = _filled(row)
    if len(filled) != 2:
        return None
    cell, text = filled
    block, first = cell.blocks[0], text.blocks[0]
    if len(cell.blocks) > 1 or block.end - block.start > MARKER_SIZE or block.kind != kinds.PARAGRAPH:
        return None
    if first.kind != kinds.PARAGRAPH or first.container is not block.container or is_heading(row):
        return None
    written = block.text.decode(block.start, block.end).replace("\\", "")
    marker = _MARKER.fullmatch(written.strip("*_") or written)
    return marker if marker and figures.content_of(text) == contents.TEXT else None


def is_heading(row: Row) -> bool:
    """Whether the row is a label, such as "Item 7A.", beside its title."""
    filled = _filled(row)
    if len(filled) != 2:
        return False
    cell, text = filled
    block, title = cell.blocks[0], text.blocks[0]
    if block.guess is None or title.guess is None or len(cell.blocks) > 1:
        return False
    guess = block.guess
    return bool(guess.is_bare and guess.is_set_off)


def _filled(row: Row) -> list[Cell]:
    """The first three cells that have text."""
    filled: list[Cell] = []
    for cell in row.cells:
        if cell.blocks and len(filled) < 3:
            filled.append(cell)
    return filled


class Indents:
    def __init__(self, is_markdown: bool) -> None:
        self.star = "\\*" if is_markdown else "*"
        # The list of the last item, and the number of the block after it. Each item is often a table of its own.
        self.owner: Container | None = None
        self.next_number = -1

    def as_item(self, row: Row) -> list[Block] | None:
        """The row's text, put in a list item, or None if it is no such row."""
        marker = marker_of(row)
        if marker is None:
            return None
        cell, text = _filled(row)
        first, last = cell.blocks[0], text.blocks[len(text.blocks) - 1]
        parent, number = first.container, int(marker["number"] or -1)
        if parent.depth >= limits.NESTING or parent.kind == kinds.LIST:
            return None
        owner = self.owner
        if (
            owner is None
            or first.number != self.next_number
            or owner.parent is not parent
            or (owner.number < 0) != (number < 0)
        ):
            owner = self.owner = parent.nest(kinds.LIST, number)
        item, self.next_number = owner.nest(kinds.ITEM, number), last.number + 1
        if not marker["bullet"] and number < 0:
            item.label = f"{marker['section'] or marker['label']} ".replace("*", self.star).encode()
        for block in text.blocks:
            block.guess = None
            if block.container is parent:
                block.container = item
        return text.blocks
