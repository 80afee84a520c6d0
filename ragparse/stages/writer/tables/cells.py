"""A held table's rows and cells. A cell writes its blocks as one line, since a Markdown table allows no more."""

from typing import Any

from ragparse.core import characters, codes, kinds
from ragparse.core.blocks import Block, Container
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, properties, styles
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.inline import renderer
from ragparse.stages.writer.tables import contents

HEAD, BODY, FOOT = range(3)
# Most cells of some tables are empty, so they share this list, which is never changed.
NO_BLOCKS: list[Block] = []
HEADERS = Finder(meanings.HEADER_CELL)


class Row:
    section: int  # which `<thead>`, `<tbody>` or `<tfoot>` it is in, as a running count
    part: int  # HEAD, BODY or FOOT
    cells: "list[Cell]"
    has_spans: bool  # whether any of those spans
    slots: "list[Any]"  # once it is placed, the cell that covers each column, which may span from above, or None


def new_row(section: int, part: int) -> Row:
    row = Row.__new__(Row)
    row.section, row.part, row.cells, row.has_spans = section, part, [], False
    return row


class Cell:
    is_header: bool
    content: int  # one of `contents`, once its row is written
    column_span: int
    rows_left: int  # how many more rows it spans
    is_spanning: bool
    delimiter: bytes  # its alignment, such as `:-:`, which the column takes if the cell is in the first row
    blocks: list[Block]
    is_written: bool
    mirror: bytes  # a short spanning cell's text, for repeating in the other slots that it covers

    def hold(self, block: Block) -> None:
        if self.blocks is NO_BLOCKS:
            self.blocks = [block]
        else:
            self.blocks.append(block)

    def write(self, output: Buffer, table: Container, markdown: bool, in_grid: bool, keeps_lines: bool) -> None:
        """Write the blocks as one line, with markers for list items. `in_grid` is false when writing a record."""
        line_break = b"<br>" if markdown and in_grid and keeps_lines else b" "
        start, item = output.size, table
        for block in self.blocks:
            if block.start == block.end:
                continue
            if output.size > start and block.gap != kinds.NO_GAP:
                output.write(line_break if block.gap != kinds.SPACE_GAP else b" ")
            if block.container is not item and block.container is not table and block.container.kind == kinds.ITEM:
                item = block.container
                output.write(b"- " if item.number < 0 else b"%d. " % item.number)
                output.write(item.label)
            _write_lines(output, block, markdown, in_grid, line_break)


def read_cell(tag: Tag) -> Cell:
    cell = Cell.__new__(Cell)
    cell.is_header, cell.delimiter = HEADERS.find(tag) != 0, b"---" if tag.self_closing else _delimiter(tag)
    cell.column_span = tag.integer(attributes.COLSPAN, 1)
    # A span of 0 reaches to the end of the section.
    cell.rows_left = (tag.integer(attributes.ROWSPAN, 1) or 999_999_999) - 1
    cell.is_spanning = cell.column_span > 1 or cell.rows_left > 0
    cell.blocks, cell.is_written, cell.mirror = NO_BLOCKS, False, b""
    return cell


def filled_at(row: Row, column: int) -> Cell | None:
    """The cell that covers a column, if there is one and it has text."""
    cell = row.slots[column] if 0 <= column < len(row.slots) else None
    return cell if cell is not None and cell.blocks else None


def stacked(upper: Cell | None, lower: Cell | None) -> Cell:
    """Merge two cells of one column into one."""
    cell = Cell.__new__(Cell)
    cell.is_header, cell.is_spanning, cell.is_written, cell.mirror = lower is not None, False, False, b""
    cell.content, cell.rows_left = contents.TEXT, 0
    cell.delimiter = b"---" if lower is None else lower.delimiter
    cell.blocks = [] if upper is None else list(upper.blocks)
    if lower is not None:
        cell.blocks += [block for block in lower.blocks if block not in cell.blocks]
    return cell


def _delimiter(tag: Tag) -> bytes:
    if tag.has(attributes.ALIGN):
        data, at, end = tag.source.data, tag.start(attributes.ALIGN), tag.end(attributes.ALIGN)
    else:
        if not styles.declares(tag, properties.TEXT_ALIGN):
            return b"---"
        data, at, end = tag.source.data, tag.style_starts[properties.TEXT_ALIGN], tag.end(attributes.STYLE)
    if characters.starts_with(data, at, end, b"center"):
        return b":-:"
    if characters.starts_with(data, at, end, b"right"):
        return b"--:"
    return b":--" if characters.starts_with(data, at, end, b"left") else b"---"


def _write_lines(output: Buffer, block: Block, markdown: bool, in_grid: bool, line_break: bytes) -> None:
    """Write a block on one line. Each line of code becomes a code span, and in a grid pipes are escaped."""
    at = block.start
    while at < block.end:
        end = characters.find(block.text.data, at, block.end, codes.NEWLINE)
        source, start, stop = block.text, at, characters.trim_blanks(block.text.data, at, end)
        if markdown and block.kind == kinds.CODE and stop > start:
            source = Buffer()
            renderer.write_code_span(source, block.text, start, stop)
            start, stop = 0, source.size
        while markdown and in_grid and (pipe := characters.find(source.data, start, stop, codes.PIPE)) < stop:
            output.copy(source, start, pipe)
            output.push(codes.BACKSLASH)
            output.copy(source, pipe, pipe + 1)
            start = pipe + 1
        output.copy(source, start, stop)
        at = end + 1
        if at < block.end:
            output.write(line_break)
