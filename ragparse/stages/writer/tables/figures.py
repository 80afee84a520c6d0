"""Reads the figures of a financial table, which has "$", "%" and ")" in cells of their own to line the digits up."""

from ragparse.core import characters, codes
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.stages.writer.tables import cells, contents
from ragparse.stages.writer.tables.cells import Cell, Row

# A cell of more bytes than the first is text, and one of more than the second is no sign.
FIGURE_SIZE, SIGN_SIZE = 32, 6
_CURRENCIES = "$ € £ ¥ ₹ ₩ US$ C$ A$ HK$ R$ NT$ S$".split()
SIGNS = {
    sign.encode(): content
    for content, signs in {
        contents.PREFIX: [form.format(sign) for sign in _CURRENCIES for form in ("{}", "({}", "{}(")] + ["("],
        contents.SUFFIX: ["%", ")", ")%", "%)", ") %"],
        contents.NIL: ["-", "--", "–", "—", "−", "$—", "—%"],
    }.items()
    for sign in signs
}


def bare_start(block: Block) -> int:
    """Where the block's text starts, after any delimiters of emphasis."""
    at = block.start
    while at < block.end and block.text.data[at] in b"*_\\":
        at += 1
    return at


def bare_end(block: Block) -> int:
    at, start = block.end, bare_start(block)
    while at > start and block.text.data[at - 1] in b"*_":
        at -= 1
    return at


def content_of(cell: Cell) -> int:
    if len(cell.blocks) != 1:
        return contents.TEXT if cell.blocks else contents.EMPTY
    block = cell.blocks[0]
    data, start, end = block.text.data, bare_start(block), bare_end(block)
    if end - start > FIGURE_SIZE or start == end:
        return contents.TEXT
    if characters.starts_with(data, start, end, b")^") or characters.starts_with(data, start, end, b"%^"):
        return contents.SUFFIX
    digits = 0
    for at in range(start, end):
        if characters.is_letter(data[at]) and data[end - 1] != codes.DOLLAR:
            return contents.TEXT
        digits += characters.is_digit(data[at])
    if digits:
        return contents.YEAR if _is_year(data, start, end) else contents.FIGURE
    return SIGNS.get(block.text.extract(start, end), contents.TEXT) if end - start <= SIGN_SIZE else contents.TEXT


def _is_year(data: Bytes, at: int, end: int) -> bool:
    if not (characters.starts_with(data, at, end, b"19") or characters.starts_with(data, at, end, b"20")):
        return False
    if end - at < 4 or not (characters.is_digit(data[at + 2]) and characters.is_digit(data[at + 3])):
        return False
    # A whole date, such as 2024-10-07, is data.
    if at + 7 < end and data[at + 4] == data[at + 7] == codes.HYPHEN:
        return False
    return at + 4 == end or not (characters.is_digit(data[at + 4]) or data[at + 4] in b",.%")


def names_period(cell: Cell) -> bool:
    """Whether the cell is short and has a year in it, as "2024" and "September 28, 2024" do."""
    for block in cell.blocks:
        data, end = block.text.data, block.end
        for at in range(block.start, end if end - block.start <= 2 * FIGURE_SIZE else block.start):
            if _is_year(data, at, end) and (at == block.start or not characters.is_digit(data[at - 1])):
                return True
    return False


def join_signs(row: Row, top: Row, store: Buffer) -> bool:
    """Put each sign in the cell of its figure, which then covers the slots of both. Return whether there were any.

    `top` is the table's first row. A column that has a name of its own there is no column of signs.
    """
    _turn_currencies(row)
    has_signs, previous = False, -1  # the last slot that has text
    for column in range(len(row.slots)):
        cell = row.slots[column]
        if cell is None or cell.content == contents.EMPTY:
            continue
        before = row.slots[previous] if previous >= 0 else None
        if before is not None and before is not cell and not _are_named_apart(top, previous, column):
            if before.content == contents.PREFIX and (_is_amount(cell) or _is_short_text(cell)):
                has_signs = _join(row, column, before, cell, store)
            elif cell.content == contents.SUFFIX and (_is_amount(before) or _ends_in_figure(before)):
                has_signs = _join(row, previous, cell, before, store)
        previous = column
    return has_signs


def _turn_currencies(row: Row) -> None:
    """If a figure and then a currency's sign end the row, its signs follow their figures, as in "10 €"."""
    last = before = contents.EMPTY
    for cell in row.cells:
        if cell.content != contents.EMPTY:
            before, last = last, cell.content
    if last == contents.PREFIX and before == contents.FIGURE:
        for cell in row.cells:
            cell.content = contents.SUFFIX if cell.content == contents.PREFIX else cell.content


def _is_short_text(cell: Cell) -> bool:
    """Such as "N/A" or "1.2 million"."""
    block = cell.blocks[0]
    is_amount = block.end - block.start <= SIGN_SIZE or characters.is_digit(block.text.data[bare_start(block)])
    return cell.content == contents.TEXT and len(cell.blocks) == 1 and is_amount


def _is_amount(cell: Cell) -> bool:
    return cell.content in (contents.FIGURE, contents.YEAR, contents.NIL)


def _ends_in_figure(cell: Cell) -> bool:
    block = cell.blocks[len(cell.blocks) - 1]
    return block.end > block.start and characters.is_digit(block.text.data[max(bare_end(block) - 1, block.start)])


def _are_named_apart(top: Row, left: int, right: int) -> bool:
    if right >= len(top.slots):
        return False
    one, other = top.slots[left], top.slots[right]
    if one is None or other is None or one is other:
        return False
    return one.content in (contents.TEXT, contents.YEAR) and other.content != contents.EMPTY


def _join(row: Row, column: int, sign: Cell, figure: Cell, store: Buffer) -> bool:
    """The sign goes inside the figure's emphasis, and loses its own. `column` is one of the figure's slots."""
    block, mark = figure.blocks[len(figure.blocks) - 1], sign.blocks[0]
    place = bare_end(block) if sign.content == contents.SUFFIX else bare_start(block)
    if sign.content == contents.PREFIX and place > block.start and block.text.data[place - 1] == codes.BACKSLASH:
        place -= 1
    # The figure may be in the store already, which must then not move while it is copied.
    store.reserve(block.end - block.start + mark.end - mark.start)
    start = store.size
    store.append(block.text.data, block.start, place)
    store.append(mark.text.data, bare_start(mark), bare_end(mark))
    store.append(block.text.data, place, block.end)
    block.text, block.start, block.end = store, start, store.size
    if row.slots is row.cells:
        row.slots = list(row.cells)
    step = 1 if sign.content == contents.SUFFIX else -1
    has_reached = False
    while 0 <= column < len(row.slots) and (row.slots[column] is sign or not has_reached):
        has_reached |= row.slots[column] is sign
        row.slots[column] = figure
        column += step
    sign.blocks, sign.content = cells.NO_BLOCKS, contents.EMPTY
    figure.content = contents.TEXT if figure.content == contents.TEXT else contents.FIGURE
    return True
