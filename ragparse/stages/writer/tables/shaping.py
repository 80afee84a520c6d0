"""Reads the shape of a data table's rows: which are its title and its header, and which columns are real."""

from itertools import zip_longest
from operator import attrgetter

from ragparse.core import characters, kinds, limits
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.stages.writer.tables import cells
from ragparse.stages.writer.tables.cells import Cell, Row


def first_block(row: Row) -> Block | None:
    for cell in row.cells:
        for block in cell.blocks:
            if block.end > block.start:
                return block
    return None


def is_header(row: Row, has_followers: bool) -> bool:
    """Whether the row is in the head, has only header cells, or is all bold with rows after it, as in Word."""
    all_headers = all_bold = True
    for cell in row.cells:
        all_headers &= cell.is_header or not cell.blocks
        for block in cell.blocks:
            all_bold &= block.bold or cell.is_header or block.kind == kinds.HEADING
    return row.part == cells.HEAD or all_headers or (all_bold and has_followers)


def starts_with_title(rows: list[Row]) -> bool:
    """Whether the first row is a title: one cell that spans several columns, above the real header."""
    if len(rows) < 3:
        return False
    first, second = rows[0], rows[1]
    return len(first.cells) == 1 and len(first.slots) > 1 and len(second.cells) > 1 and is_header(second, True)


def order_parts(rows: list[Row]) -> None:
    """Put the head first and the foot last. HTML 4 put the foot before the body."""
    part = cells.HEAD
    for row in rows:
        if row.part < part:
            rows.sort(key=attrgetter("part"))
            return
        part = row.part


def drop_spanned_columns(rows: list[Row]) -> None:
    """Remove the columns in which no cell starts, as `colspan="100"` makes."""
    starts = Buffer()  # for each column, 1 if a cell starts in it
    for row in rows:
        starts.repeat(0, len(row.slots) - starts.size)
        previous = None
        for column, cell in enumerate(row.slots):
            starts.data[column] |= cell is not None and cell is not previous
            previous = cell
    if characters.find(starts.data, 0, starts.size, 0) < starts.size:
        for row in rows:
            row.slots = [cell for column, cell in enumerate(row.slots) if starts.data[column]]


def has_empty_column(rows: list[Row]) -> bool:
    """Whether some cell of the first row has text, but no cell with text starts below it."""
    if not rows:
        return False
    top = rows[0]
    unmatched: set[Cell | None] = set()
    for cell in top.slots:
        if cell is not None and cell.blocks:
            unmatched.add(cell)
    for row in rows[1:]:
        for column, cell in enumerate(row.slots[: len(top.slots)]):
            if cell is not None and cell.blocks and (not column or cell is not row.slots[column - 1]):
                unmatched.discard(top.slots[column])
        if not unmatched:
            break
    return bool(unmatched)


def join_header_rows(rows: list[Row]) -> None:
    """Where spanning cells group the columns, merge the header's rows into the one row that Markdown allows."""
    if len(rows) < 2:
        return
    top, second = rows[0], rows[1]
    corner, row_name = top.cells[0], second.cells[0]
    # An empty corner above a row's name shows that the first row holds the columns' names.
    if not corner.blocks and row_name.is_header:
        top.part = cells.HEAD
    has_groups = False
    for cell in top.cells:
        has_groups |= cell.is_spanning
    for _ in range(limits.HEADER_ROWS - 1):
        if not (has_groups and len(rows) > 2 and is_header(top, False) and is_header(rows[1], False)):
            return
        second = rows.pop(1)
        top.cells = [cells.stacked(upper, lower) for upper, lower in zip_longest(top.slots, second.slots)]
        top.slots = list(top.cells)
