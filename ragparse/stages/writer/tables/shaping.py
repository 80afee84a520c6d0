"""Reads the shape of a data table's rows: their order, and which of them and of the columns are empty."""

from operator import attrgetter

from ragparse.core.blocks import Block
from ragparse.stages.writer.tables import cells
from ragparse.stages.writer.tables.cells import Cell, Row


def first_block(row: Row) -> Block | None:
    for cell in row.cells:
        for block in cell.blocks:
            if block.end > block.start:
                return block
    return None


def order_parts(rows: list[Row]) -> None:
    """Put the head first and the foot last. HTML 4 put the foot before the body."""
    part = cells.HEAD
    for row in rows:
        if row.part < part:
            rows.sort(key=attrgetter("part"))
            return
        part = row.part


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
