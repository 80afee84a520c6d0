"""Finds a data table's title and its header, and makes of the header's rows the one that Markdown allows."""

from itertools import zip_longest

from ragparse.core import characters, codes, kinds, limits
from ragparse.core.blocks import Block
from ragparse.stages.writer.tables import cells, contents, figures
from ragparse.stages.writer.tables.cells import Cell, Row

# A table whose first rows have no figure is not one of figures.
FIGURE_ROWS = limits.HEADER_ROWS + 3


def is_title(rows: list[Row]) -> bool:
    """Whether the first row is one cell at the left, above the real header and some data."""
    if len(rows) < 3:
        return False
    first, second = rows[0], rows[1]
    title = cells.filled_at(first, 0)
    if title is None or _names_columns(first, title) or not _names_columns(second, cells.filled_at(second, 0)):
        return False
    if _has_figure(second) or title.rows_left or title is cells.filled_at(second, 0):
        return False
    return _is_marked(second) or _is_bold(second) or (has_figures(rows) and _heads_figures(second))


def count(rows: list[Row], is_whole: bool) -> int:
    """How many of the first rows are the header."""
    found = 0
    while found < min(len(rows), limits.HEADER_ROWS):
        row, has_followers = rows[found], found + 1 < len(rows) or not is_whole
        if found:
            if not has_followers or not _goes_on(rows[found - 1], row, rows):
                break
        elif not (_is_marked(row) or (has_followers and (_is_bold(row) or _is_unmarked_header(rows)))):
            break
        found += 1
    return found


def _is_unmarked_header(rows: list[Row]) -> bool:
    if len(rows) < 2:
        return False
    top, below = rows[0], rows[1]
    # An empty corner above a row's name shows that the first row holds the columns' names.
    name = cells.filled_at(below, 0)
    if cells.filled_at(top, 0) is None and name is not None and name.is_header:
        return True
    return not _has_figure(top) and _heads_figures(top) and has_figures(rows)


def _goes_on(above: Row, row: Row, rows: list[Row]) -> bool:
    """Whether a row that follows a header row is one too."""
    if cells.HEAD in (above.part, row.part):
        return above.part == row.part
    # A table that marks its header goes on with it only under cells that group its columns.
    if _is_marked(above) and not above.has_spans:
        return False
    stub = cells.filled_at(row, 0)
    if not _names_columns(row, stub):
        return _is_unit(stub) and has_figures(rows)
    if _is_marked(row) and _has_groups(above):
        return True
    if _has_figure(row):
        return False
    if _is_bold(row) and (_has_groups(above) or (cells.filled_at(above, 0) is None and has_figures(rows))):
        return True
    is_open = _has_groups(above) or cells.filled_at(above, 0) is None
    return is_open and _heads_figures(row) and has_figures(rows)


def _is_marked(row: Row) -> bool:
    """Whether the row is in the head, or has only header cells."""
    if row.part == cells.HEAD:
        return True
    for cell in row.cells:
        if cell.blocks and not cell.is_header:
            return False
    return True


def _is_bold(row: Row) -> bool:
    for cell in row.cells:
        for block in cell.blocks:
            if not (block.bold or cell.is_header or block.kind == kinds.HEADING):
                return False
    return True


def _names_columns(row: Row, stub: Cell | None) -> bool:
    """Whether the row has text other than that of its first cell."""
    for column in range(len(row.slots)):
        cell = cells.filled_at(row, column)
        if cell is not None and cell is not stub:
            return True
    return False


def _has_groups(row: Row) -> bool:
    """Whether the row leaves a column without a name of its own."""
    for column in range(len(row.slots)):
        cell = cells.filled_at(row, column)
        if (cell is None and column > 0) or (cell is not None and cell is cells.filled_at(row, column + 1)):
            return True
    return False


def _has_figure(row: Row) -> bool:
    for column in range(1, len(row.slots)):
        cell = cells.filled_at(row, column)
        if cell is not None and cell.content in (contents.FIGURE, contents.NIL):
            return True
    return False


def has_figures(rows: list[Row]) -> bool:
    for row in rows[:FIGURE_ROWS]:
        if _has_figure(row):
            return True
    return False


def _heads_figures(row: Row) -> bool:
    """Whether the row looks like a header of accounts: no name at its left, or else a unit there or years beside it."""
    stub, periods = cells.filled_at(row, 0), 0
    for cell in row.cells:
        periods += cell is not stub and figures.names_period(cell)
    return stub is None or _is_unit(stub) or periods >= 2


def _is_unit(cell: Cell | None) -> bool:
    """Whether the cell is in parentheses, as "(in millions)" is."""
    if cell is None:
        return False
    first, last = cell.blocks[0], cell.blocks[len(cell.blocks) - 1]
    opens = characters.starts_with(first.text.data, figures.bare_start(first), first.end, b"(")
    return opens and last.end > last.start and last.text.data[figures.bare_end(last) - 1] == codes.RIGHT_PARENTHESIS


def join(rows: list[Row], count: int) -> None:
    """Make the first rows one. A header is shown in bold, so it needs no markers for that."""
    top = rows[0]
    for row in rows[:count]:
        for cell in row.cells:
            _remove_bold(cell)
    for row in rows[1:count]:
        top.cells = [cells.stacked(upper, lower) for upper, lower in zip_longest(top.slots, row.slots)]
        top.slots = list(top.cells)
    del rows[1:count]


def _remove_bold(cell: Cell) -> None:
    for block in cell.blocks:
        data, at, size = block.text.data, block.start, block.start
        if not block.bold:
            continue
        mark = data[at]
        if mark not in b"*_" or _has_markup(block):
            continue
        while at < block.end:
            step = 2 if data[at] == codes.BACKSLASH and at + 1 < block.end else 1
            if data[at] == mark and at + 1 < block.end and data[at + 1] == mark:
                at += 2
            else:
                block.text.move_down(at, size, step)
                at, size = at + step, size + step
        block.end -= at - size


def _has_markup(block: Block) -> bool:
    """Whether the block may have code, a URL or a formula, in which two marks would mean something else."""
    dollars = 0
    for at in range(block.start, block.end):
        if block.text.data[at] in b"`[":
            return True
        dollars += block.text.data[at] == codes.DOLLAR
    return dollars > 1
