"""Drops the columns that only space or line up the others, and so keeps each year's figures in one column."""

from ragparse.core import characters
from ragparse.core.buffer import Buffer
from ragparse.stages.writer.tables import cells
from ragparse.stages.writer.tables.cells import Cell, Row


def choose(rows: list[Row], has_signs: bool) -> Buffer | None:
    """For each column, 1 if it is kept and else 0. It may be None if all are.

    The fewest are kept that leave every cell with text a column to stand in.
    """
    kept, width = Buffer(), 0
    for row in rows:
        width = max(width, len(row.slots))
    for column in range(width):
        kept.push(_is_needed(rows, kept, column))
    if not has_signs and characters.find(kept.data, 0, width, 0) == width:
        return None
    previous = -1
    for column in range(width):
        if kept.data[column]:
            if previous >= 0 and _are_one(rows, previous, column):
                kept.data[previous] = 0
            previous = column
    return kept


def _is_needed(rows: list[Row], kept: Buffer, column: int) -> bool:
    """Whether a cell with text ends in this column, and has none of the kept ones before it."""
    for row in rows:
        cell = cells.filled_at(row, column)
        if cell is not None and cells.filled_at(row, column + 1) is not cell:
            at = column - 1
            while cells.filled_at(row, at) is cell and not kept.data[at]:
                at -= 1
            if cells.filled_at(row, at) is not cell:
                return True
    return False


def _are_one(rows: list[Row], left: int, right: int) -> bool:
    """Whether a cell spans both columns and no row has two cells in them, as when labels are indented by a cell."""
    is_spanned = False
    for row in rows:
        one, other = cells.filled_at(row, left), cells.filled_at(row, right)
        if one is not None and other is not None:
            if one is not other:
                return False
            is_spanned = True
    return is_spanned


def apply(kept: Buffer, row: Row) -> None:
    """Leave the row only the kept columns. A cell that has none moves to the next, and joins any text there."""
    slots: list[Cell | None] = []
    moving: Cell | None = None
    previous: Cell | None = None
    for column, cell in enumerate(row.slots):
        has_text = cell is not None and len(cell.blocks) > 0
        if has_text and cell is not previous:
            moving = cell if moving is None else cells.stacked(moving, cell)
        previous = cell
        if column >= kept.size or kept.data[column]:
            slots.append(cell if moving is None else moving)
            moving = None
    if moving is not None:
        slots.append(moving)
    row.slots = slots
