"""Holds a table's blocks until it is clear whether the table is data, to be written as rows, or page layout.

Every block passes through here. One table is held at a time: a table inside a layout table releases
the outer one, and a table inside a data table becomes lines of its cell.
"""

from ragparse.core import characters, kinds, limits
from ragparse.core.blocks import Block, Container
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink
from ragparse.stages.writer import roles
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.tables import cells, indents, shaping
from ragparse.stages.writer.tables.cells import Cell, Row
from ragparse.stages.writer.tables.grid import Grid
from ragparse.stages.writer.tables.indents import Indents

# A cell with more blocks or bytes than this suggests that a table with no header is page layout.
CELL_BLOCKS = 6
CELL_SIZE = 1500
# The window is the most of a table that may be held. When a row starts with more than a quarter of it in use, the
# earlier rows are written, which leaves at least three quarters for the new row.
WINDOW_DIVISOR = 4
LAYOUT = Finder(meanings.LAYOUT_TABLE)


class HeldTable:
    def __init__(self, settings: Settings, sink: BlockSink) -> None:
        self.settings = settings
        self.sink = sink
        self.depth = 0  # the depth of the held table's element, or 0 if none is held
        self.inner_tables = 0  # how many tables are open inside the current cell
        self.store = Buffer()
        self.rows: list[Row] = []
        self.load = 0  # how many rows, cells and blocks are held
        self.link_weight = 0
        self.row: Row | None = None
        self.cell: Cell | None = None
        self.cell_depth = self.section = 0
        self.part, self.has_header = cells.BODY, False
        self.container: Container | None = None
        self.indents = Indents(settings.markdown)
        self.grid: Grid | None = None  # set once the table is known to be data

    def open_part(self, role: int, tag: Tag, depth: int, container: Container) -> int:
        """Take a table, section, row or cell, and return its role. In a table that is not held, it is a plain block."""
        if role == roles.TABLE:
            self._open(depth, container, LAYOUT.find(tag) != 0 or not self.settings.tables)
        elif not self.depth or self.inner_tables:
            return roles.BLOCK
        elif role == roles.TABLE_SECTION:
            self._open_section(tag.id)
        elif role == roles.ROW:
            self._open_row()
        else:
            # A grid may leave its empty cells out, and say which column each of the others is in.
            if tag.has(attributes.ARIA_COLINDEX) and self.row is not None and not self.row.has_spans:
                for _ in range(
                    min(tag.integer(attributes.ARIA_COLINDEX, 0), limits.SPANNED_CELLS) - 1 - len(self.row.cells)
                ):
                    self._open_cell(cells.stacked(None, None), depth)
            self._open_cell(cells.read_cell(tag), depth)
        return role

    def close_part(self, role: int, depth: int) -> None:
        if role == roles.TABLE:
            self._close(depth)
        elif role == roles.CELL and depth == self.cell_depth:
            self.cell = None

    def _open(self, depth: int, container: Container, is_layout: bool) -> None:
        if self.depth and self.cell is not None and (self.has_header or self.grid is not None):
            self.inner_tables += 1
            return
        self.release()
        self.depth, self.container = 0 if is_layout else depth, container
        self.has_header = False

    def _close(self, depth: int) -> None:
        if depth == self.depth:
            self._write(True)
            self.release()
        elif self.inner_tables:
            self.inner_tables -= 1

    def _open_section(self, id: int) -> None:
        self.section += 1
        self.part = cells.HEAD if id == tags.THEAD else cells.FOOT if id == tags.TFOOT else cells.BODY

    def _open_row(self) -> None:
        if self._is_fuller_than(WINDOW_DIVISOR):
            self._write(False)
        if self.depth:
            self.row = cells.new_row(self.section, self.part)
            self.rows.append(self.row)
            self.load += 1

    def _open_cell(self, cell: Cell, depth: int) -> None:
        if self.row is not None:
            self.has_header |= cell.is_header or self.part == cells.HEAD
            self.cell, self.cell_depth = cell, depth
            self.row.cells.append(cell)
            self.row.has_spans |= cell.is_spanning
            self._count_load()

    def cell_has_text(self) -> bool:
        return self.cell is not None and len(self.cell.blocks) > 0

    def may_be_layout(self) -> bool:
        """Whether the open cell may prove to be part of the page's text: it is in a first row, or is alone in one."""
        if self.has_header or self.row is None:
            return False
        return len(self.rows) <= 2 or len(self.row.cells) == 1 or self.cell_has_text()

    def add(self, block: Block) -> None:
        if self.cell is None:
            # The block is outside any held cell. A caption or text between cells goes first, as in a browser.
            if self.grid is not None:
                self.grid.interrupt()
            self.sink.add(block)
        else:
            self.cell.hold(block.copy_to(self.store))
            self.link_weight += block.link_weight()
            self._count_load()

    def _count_load(self) -> None:
        self.load += 1
        if self._is_fuller_than(1) or (self.row is not None and len(self.row.cells) > limits.ROW_CELLS):
            self._overflow()

    def _overflow(self) -> None:
        """This row is too large to hold. It goes on as plain blocks, and a data table resumes after it."""
        row = self.rows.pop()
        if self.rows and (self.has_header or self.grid is not None):
            self._write_rows(False)
        self.rows.append(row)
        self._unwrap()
        if self.grid is None:
            self.release()

    def _is_fuller_than(self, share: int) -> bool:
        """Whether more than 1/`share` of the window is in use, by any of its three measures."""
        if self.link_weight * share > limits.WINDOW_LINKS:
            return True
        return self.store.size * share > limits.TABLE_WINDOW or self.load * share > limits.TABLE_WINDOW_CELLS

    def _write(self, is_last: bool) -> None:
        if self.grid is None and self._is_layout():
            self.release()
        else:
            self._write_rows(is_last)
            self._forget()

    def _write_rows(self, is_last: bool) -> None:
        is_whole = is_last and self.grid is None
        if self.grid is None:
            assert self.container is not None
            self.grid = Grid(self.settings, self.sink, self.container)
        self.grid.write(self.rows, is_whole)
        self.rows = []

    def release(self) -> None:
        """Stop holding the table, and pass on what is left of it as plain blocks."""
        if self.rows:
            self._unwrap()
        self.depth = self.inner_tables = 0
        self.grid = None

    def _unwrap(self) -> None:
        """Pass on the held rows' blocks as they are, leaving out line numbers beside code."""
        if self.grid is not None:
            self.grid.interrupt()
        for row in self.rows:
            if (item := self.indents.as_item(row)) is not None:
                for block in item:
                    self.sink.add(block)
                continue
            for cell in row.cells[1:] if _starts_with_gutter(row) else row.cells:
                for block in cell.blocks:
                    self.sink.add(block)
        self._forget()

    def _forget(self) -> None:
        self.rows, self.load, self.link_weight = [], 0, 0
        self.row = None
        self.cell = None
        self.store.truncate(0)

    def _is_layout(self) -> bool:
        """Whether the rows held so far look like page layout and not data."""
        if not self.has_header and self._only_indents():
            return True
        filled_rows = widest = 0
        # Structure is any block but a paragraph. Bulk is a very large cell, or code of several lines.
        has_structure = has_bulk = False
        for row in self.rows:
            filled = 0
            for cell in row.cells:
                size = 0
                for block in cell.blocks:
                    size += block.end - block.start
                    has_structure |= block.kind != kinds.PARAGRAPH
                    has_bulk |= block.kind == kinds.CODE and block.multiline
                has_bulk |= size > CELL_SIZE or len(cell.blocks) > CELL_BLOCKS
                filled += size > 0
            filled_rows += filled > 0
            widest = max(widest, filled if filled_rows == 1 and len(self.rows) == 1 else len(row.cells))
        # With text in at most one row, a table is data only if it has several columns of small, plain cells.
        if filled_rows < 2:
            return has_bulk or has_structure or widest < 2 or not (self.has_header or len(self.rows) == 1)
        return not self.has_header and (widest < 2 or has_bulk or (has_structure and filled_rows < 3))

    def _only_indents(self) -> bool:
        """Whether every row is a marker beside some text, or the one row is a heading."""
        count, is_alone = 0, False
        for row in self.rows:
            if shaping.first_block(row) is not None:
                marker = indents.marker_of(row)
                if marker is None and not indents.is_heading(row):
                    return False
                # Several rows of those are a table of contents, or of versions.
                count, is_alone = count + 1, is_alone or marker is None or marker["section"] is not None
        return count == 1 or not is_alone


def _starts_with_gutter(row: Row) -> bool:
    """Whether the row is line numbers beside code."""
    if len(row.cells) != 2:
        return False
    numbers, code = row.cells
    if len(code.blocks) != 1:
        return False
    block = code.blocks[0]
    if block.kind != kinds.CODE or block.unfinished:
        return False
    for block in numbers.blocks:
        for at in range(block.start, block.end):
            if not characters.is_digit(block.text.data[at]) and not characters.is_blank(block.text.data[at]):
                return False
    return True
