"""Writes a data table's rows, as a GFM table or as `header: value` records, keeping spanned columns aligned."""

from ragparse.core import codes, kinds, limits, native
from ragparse.core.blocks import Block, Container, Frame, ListedLink, Observation
from ragparse.core.buffer import Buffer
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink
from ragparse.stages.writer.tables import shaping
from ragparse.stages.writer.tables.cells import Cell, Row


class Grid:
    def __init__(self, settings: Settings, sink: BlockSink, container: Container) -> None:
        self.settings = settings
        self.sink = sink
        self.container = container
        self.in_grid = not settings.records
        self.above: Row | None = None  # the row placed last, whose cells may span into the next
        self.names: list[bytes] | None = None  # the header's cells; None before the first row, and empty with no header
        self.delimiters: list[bytes] = []
        self.width = 0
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
            shaping.drop_spanned_columns(rows)
        if self.names is None and shaping.starts_with_title(rows):
            row = rows.pop(0)
            cell = row.cells[0]
            for block in cell.blocks:
                self.sink.add(block)
        if self.names is None:
            shaping.join_header_rows(rows)
        for row in rows:
            if len(row.slots) > self.width:
                # A Markdown reader drops cells beyond the header's width, so a wider header must be written first.
                self.width, self.frame = len(row.slots), None
        # A record names only the columns that it has values in, so an empty column's name would otherwise be lost.
        self.shows_header = self.settings.inspecting or (not self.in_grid and shaping.has_empty_column(rows))
        for index, row in enumerate(rows):
            self._write_row(row, len(rows) - index > 1 or not is_whole)

    def _place(self, row: Row) -> None:
        """Fill the row's slots from its own cells and those that span down into it, with a cap on spanned slots."""
        spanning, room = self._spanning_into(row), limits.SPANNED_CELLS
        self.above = row
        if not spanning and not row.has_spans:
            row.slots = row.cells
            return
        slots = row.slots = []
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
        for column, cell in enumerate(self.above.slots):
            if cell is not None and cell.rows_left > 0:
                spanning += [None] * (column - len(spanning))
                spanning.append(cell)
        previous = None
        for cell in spanning:
            if cell is not None and cell is not previous:
                cell.rows_left -= 1
            previous = cell
        return spanning

    def _write_row(self, row: Row, has_followers: bool) -> None:
        origin = shaping.first_block(row)
        assert origin is not None
        is_header = self.names is None and (self.settings.promotes_header or shaping.is_header(row, has_followers))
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
        cells, previous = self.cells, None
        cells.truncate(0)
        self.count = 0
        if self.observations:
            self.observations.clear()
        for cell in row.slots:
            start = cells.size
            if cell is not None and not cell.is_written:
                if cell.blocks:
                    cell.write(cells, self.container, self.settings.markdown, self.in_grid)
                for block in cell.blocks:
                    if block.observation is not None:
                        self.observations.append(block.observation)
                    if block.links is not None:
                        self.links += block.links
                if 0 < cells.size - start <= limits.MIRRORED_SIZE and cell.is_spanning:
                    cell.mirror = cells.extract(start, cells.size)
                cell.is_written = True
            elif cell is not None:
                # A record stands alone, so it needs the names and values that span into it.
                needed = not self.in_grid and (is_header or cell is not previous)
                if needed or self.settings.mirrors_spans:
                    cells.write(cell.mirror)
            self.ends[self.count] = cells.size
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
