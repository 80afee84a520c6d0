"""Writes a data table's rows, as a GFM table or as `header: value` records, keeping spanned columns aligned."""

from typing import Any

from ragparse.core import codes, kinds, limits, native
from ragparse.core.blocks import Block, Container, Frame, ListedLink, Observation
from ragparse.core.buffer import Buffer
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink
from ragparse.stages.writer.tables import cells, columns, contents, figures, headers, shaping
from ragparse.stages.writer.tables.cells import Cell, Row


class Grid:
    def __init__(self, settings: Settings, sink: BlockSink, container: Container) -> None:
        self.settings = settings
        self.sink = sink
        self.container = container
        self.in_grid = not settings.records
        self.above: Row | None = None  # the row placed last, whose cells may span into the next
        self.covering: list[Any] = []  # its slots as they were placed, with every column
        self.top: Row | None = None  # the first row, likewise
        self.names: list[bytes] | None = None  # the header's cells; None before the first row, and empty with no header
        self.delimiters: list[bytes] = []
        self.width = 0
        self.kept: Buffer | None = None  # which columns are kept, unless all are
        self.has_header = self.has_figures = False
        self.shows_header = False  # whether records are preceded by the header as a line of its own
        self.frame: Frame | None = None  # None until the header is written, and again if it must be repeated
        # The row being written: its cells side by side, how many they are, where each ends, and its links.
        self.cells = Buffer()
        self.count = 0
        if native.NEEDS_LISTS:
            self.ends = native.zeros(limits.ROW_SLOTS)
        self.links: list[ListedLink] = []
        self.observations: list[Observation] = []
        self.block = Block()
        self.line = Buffer()

    def interrupt(self) -> None:
        """Another block has come between the rows, so a GFM table must repeat its header before the next one."""
        self.frame = None

    def write(self, rows: list[Row], is_whole: bool) -> None:
        """Write a batch of rows. `is_whole` means that they are the entire table."""
        for row in rows:
            self._place(row)
        rows = [row for row in rows if shaping.first_block(row) is not None]
        if is_whole:
            shaping.order_parts(rows)
        if self.top is None and rows:
            row, self.top = rows[0], cells.new_row(0, cells.HEAD)
            self.top.slots = list(row.slots)
        has_signs = self._join_signs(rows)
        # In a table that goes on, a column may yet get text. One that has columns of signs is known to have spacers.
        if self.names is None and (is_whole or has_signs):
            self.kept = columns.choose(rows, has_signs)
        if self.kept is not None:
            for row in rows:
                columns.apply(self.kept, row)
        if self.names is None and rows:
            self._find_header(rows, is_whole)
        for row in rows:
            if len(row.slots) > self.width:
                # A Markdown reader drops cells beyond the header's width, so a wider header must be written first.
                self.width, self.frame = len(row.slots), None
        # A record names only the columns that it has values in, so an empty column's name would otherwise be lost.
        self.shows_header = self.settings.inspecting or (not self.in_grid and shaping.has_empty_column(rows))
        for row in rows:
            self._write_row(row)

    def _join_signs(self, rows: list[Row]) -> bool:
        has_signs = False
        for row in rows:
            for cell in row.cells:
                cell.content = figures.content_of(cell)
                has_signs |= cell.content in (contents.PREFIX, contents.SUFFIX)
        if not has_signs:
            return False
        store, has_signs = Buffer(), False
        assert self.top is not None
        for row in rows:
            has_signs |= figures.join_signs(row, self.top, store)
        return has_signs

    def _find_header(self, rows: list[Row], is_whole: bool) -> None:
        """Write any title, and leave the header as the first row."""
        while headers.is_title(rows):
            title = cells.filled_at(rows.pop(0), 0)
            assert title is not None
            for block in title.blocks:
                block.leads, block.guess = True, None
                self.sink.add(block)
        count = max(headers.count(rows, is_whole), self.settings.promotes_header)
        self.has_header, self.has_figures = count > 0, headers.has_figures(rows)
        headers.join(rows, count)

    def _place(self, row: Row) -> None:
        """Fill the row's slots from its own cells and those that span down into it, with a cap on spanned slots."""
        spanning, room = (
            self._spanning_into(row),
            min(limits.SPANNED_CELLS + 4 * len(row.cells), limits.MOST_SPANNED_CELLS),
        )
        self.above = row
        if not spanning and not row.has_spans:
            self.covering = row.slots = row.cells
            return
        slots = self.covering = row.slots = []
        for own in row.cells:
            while room and len(slots) < len(spanning) and spanning[len(slots)] is not None:
                slots.append(spanning[len(slots)])
                room -= 1
            extra = max(min(own.column_span - 1, room), 0)
            for _ in range(1 + extra):
                slots.append(own)
            room -= extra
        if spanning:
            slots += spanning[len(slots) : len(slots) + room]

    def _spanning_into(self, row: Row) -> list[Cell | None]:
        """For each column up to the last that has one, the cell above that also covers this row, or None."""
        spanning: list[Cell | None] = []
        if self.above is None or self.above.section != row.section:
            return spanning
        for column, cell in enumerate(self.covering):
            if cell is not None and cell.rows_left > 0:
                spanning += [None] * (column - len(spanning))
                spanning.append(cell)
        previous = None
        for cell in spanning:
            if cell is not None and cell is not previous:
                cell.rows_left -= 1
            previous = cell
        return spanning

    def _write_row(self, row: Row) -> None:
        origin = shaping.first_block(row)
        assert origin is not None
        is_header = self.names is None and self.has_header
        self._gather(row, is_header)
        if self.names is None:
            self.names = [self._cell(column) for column in range(self.count)] if is_header else []
            self.delimiters = [b"---" if cell is None else cell.delimiter for cell in row.slots]
        if self.in_grid and self.frame is None:
            self._write_header(origin)
        if not is_header:
            self._write_body(origin)
        elif not self.in_grid and self.shows_header:
            self._write_record([], False)
            self._send(kinds.TABLE_HEADER if self.settings.inspecting else kinds.TABLE_ROW, origin)

    def _gather(self, row: Row, is_header: bool) -> None:
        """Write the row's cells into `cells`, and collect their links and observations."""
        line, previous = self.cells, None
        line.truncate(0)
        # Over a narrow column of figures, a line break only wraps the name.
        self.count, keeps_lines = 0, not (is_header and self.has_figures)
        if self.observations:
            self.observations.clear()
        for cell in row.slots:
            start = line.size
            if cell is not None and not cell.is_written:
                if cell.blocks:
                    cell.write(line, self.container, self.settings.markdown, self.in_grid, keeps_lines)
                for block in cell.blocks:
                    if block.observation is not None:
                        self.observations.append(block.observation)
                    if block.links is not None:
                        self.links += block.links
                if 0 < line.size - start <= limits.MIRRORED_SIZE and cell.is_spanning:
                    cell.mirror = line.extract(start, line.size)
                cell.is_written = True
            elif cell is not None:
                # A record stands alone, so it needs the names and values that span into it.
                needed = not self.in_grid and (is_header or cell is not previous)
                if needed or self.settings.mirrors_spans:
                    line.write(cell.mirror)
            self.ends[self.count] = line.size
            self.count += 1
            previous = cell

    def _cell(self, column: int) -> bytes:
        return self.cells.extract(self.ends[column - 1] if column else 0, self.ends[column])

    def _write_header(self, origin: Block) -> None:
        names, line = self.names or [], self.line
        line.truncate(0)
        for column in range(self.width):
            _write_cell(line, names[column] if column < len(names) else b"")
        line.write(b"|\n")
        for column in range(self.width):
            _write_cell(line, self.delimiters[column] if column < len(self.delimiters) else b"---")
        line.push(codes.PIPE)
        self.frame = Frame(line.extract(0, line.size), b"")
        self._send(kinds.TABLE_HEADER, origin)

    def _write_body(self, origin: Block) -> None:
        if self.in_grid:
            line, start = self.line, 0
            line.truncate(0)
            for column in range(self.count):
                end = self.ends[column]
                line.push(codes.PIPE)
                line.push(codes.SPACE)
                if end > start:
                    line.copy(self.cells, start, end)
                    line.push(codes.SPACE)
                start = end
            for _ in range(min(self.width - self.count, limits.SPANNED_CELLS)):
                line.write(b"| ")
            line.push(codes.PIPE)
        else:
            names = self.names or []
            # The first cell labels the row if its column has no name, or if a table with no header has two columns.
            self._write_record(names, not names[0] if names else self.count == 2)
        self._send(kinds.TABLE_ROW, origin)

    def _write_record(self, names: list[bytes], is_label: bool) -> None:
        """Write the row as `name: value; name: value`. With `is_label`, a colon follows the first cell."""
        line, start = self.line, 0
        line.truncate(0)
        for column in range(self.count):
            end = self.ends[column]
            if end > start:
                if line.size:
                    is_labelled = is_label and line.size == self.ends[0]
                    has_colon = line.data[line.size - 1] == codes.COLON
                    line.write(b" " if has_colon else b": " if is_labelled else b"; ")
                name = names[column] if column < len(names) else b""
                # A long name is written only in the first record, and is not repeated in every one.
                if name and (len(name) <= limits.MIRRORED_SIZE or self.frame is None):
                    line.write(name.removesuffix(b":") + b": ")
                line.copy(self.cells, start, end)
            start = end

    def _send(self, kind: int, origin: Block) -> None:
        """Send `line` on as a block that has the place in the page of `origin`, the row's first block."""
        block = self.block
        block.reset(kind, self.line, self.container)
        block.copy_place_from(origin)
        if origin.observation is not None:
            block.observation = origin.observation.joined(self.observations)
        if self.frame is None:
            self.frame = Frame(b"", b"")
        block.frame, block.multiline = self.frame, kind == kinds.TABLE_HEADER
        if self.links:
            block.links, self.links = self.links, []
        if self.settings.inspecting:
            block.cells = [self._cell(column).decode() for column in range(self.count)]
        self.sink.add(block)


def _write_cell(line: Buffer, text: bytes) -> None:
    line.push(codes.PIPE)
    line.push(codes.SPACE)
    if text:
        line.write(text)
        line.push(codes.SPACE)
