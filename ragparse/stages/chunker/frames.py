"""Adds what a piece of a table or code block needs to stand alone: a header or fences, and list or quote markers.

The tests against `8 * room` reject a huge header or fence by its length in bytes, without the cost of measuring it.
"""

from ragparse.core import characters, codes, kinds
from ragparse.core.buffer import Buffer
from ragparse.stages.chunker.draft import Draft
from ragparse.stages.chunker.placed import PlacedBlock
from ragparse.stages.chunker.ruler import Ruler

# A line indented this far is code to a Markdown reader, unless the markers of its list come first.
CODE_INDENT = 4


class Frames:
    def __init__(self, text: Buffer, ruler: Ruler) -> None:
        self.text = text
        self.ruler = ruler
        self.scratch = Buffer()

    def _prefix(self, block: PlacedBlock, reopening: bool) -> bytes:
        if block.container.kind == kinds.ROOT:
            return b""
        self.scratch.truncate(0)
        block.container.write_prefix(self.scratch, reopening)
        return self.scratch.extract(0, self.scratch.size)

    def _opening(self, block: PlacedBlock) -> bytes:
        """The table's header or the opening fence, as whole lines inside the block's lists and quotes."""
        assert block.frame is not None
        lines = block.frame.opening.replace(b"\n", b"\n" + self._prefix(block, False))
        return self._prefix(block, True) + lines + b"\n"

    def closing(self, block: PlacedBlock, room: int) -> bytes:
        """The fence that ends a piece of this code. It is empty if the two fences would take over half of `room`."""
        if block.frame is None or not block.frame.closing or len(block.frame.closing) > 8 * room:
            return b""
        closing = b"\n" + self._prefix(block, False) + block.frame.closing
        return closing if 2 * self.ruler.size_of(self._opening(block) + closing) <= room else b""

    def reopen(self, block: PlacedBlock, draft: Draft) -> None:
        """Set `draft.reopening` for a chunk that starts in `block`, if that is code or part of a table.

        It may also move `draft.fresh` back to the start of the line, so that the line keeps its indentation.
        """
        text, visible = self.text, draft.fresh
        if block.frame is None or visible < block.start:
            return
        line = visible
        while line > draft.end and text.data[line - 1] in (codes.SPACE, codes.TAB):
            line -= 1
        starts_line = line == block.start or text.data[line - 1] == codes.NEWLINE
        if block.kind == kinds.TABLE_ROW:
            if line == block.start and self._carries_header(block, draft.room):
                draft.reopening, draft.fresh = self._opening(block), line
            return
        # The chunk starts at a deeply indented fence or header, so list markers take the place of the indentation.
        if line == block.start and visible - line >= CODE_INDENT and block.frame.opening:
            markers = self._prefix(block, True)[: visible - line]
            draft.reopening = markers if 4 * len(markers) <= draft.room else b""
            return
        if starts_line and 2 * (visible - line) <= draft.room:
            draft.fresh = line
        if block.kind == kinds.CODE and block.start < line < block.body_end and self.closing(block, draft.room):
            is_indented = starts_line and draft.fresh == line
            draft.reopening = self._opening(block) + (b"" if is_indented else self._prefix(block, False))

    def reenter(self, block: PlacedBlock, draft: Draft) -> None:
        """Give a chunk that starts inside a list item or quote the markers that its first line lacks.

        Without them, the indented code or table later in the chunk would be misread.
        """
        # It may start before the block, at the ">" of a quote's blank line.
        lowest = max(block.start, 0) if draft.start >= block.start else 0
        if block.frame is not None and draft.start >= block.start:
            return
        markers, column = self._prefix(block, True), 0
        while column < len(markers) and draft.start - column > lowest:
            if self.text.data[draft.start - column - 1] == codes.NEWLINE:
                break
            column += 1
        if 4 * column <= draft.room:
            draft.reopening, draft.reenters = markers[:column], True

    def _carries_header(self, row: PlacedBlock, room: int) -> bool:
        """Whether to repeat the header before this row.

        The header may take three quarters of the room if the row still fits after it, and half if the row has to be cut
        anyway. It is left out if it would force a cut in a row that fits alone.
        """
        if not self.has_header(row, room):
            return False
        size = self.ruler.size_of(self._opening(row))
        if self.ruler.fits(row.start, row.end, room - size):
            return 4 * size <= 3 * room
        visible = characters.skip_blanks(self.text.data, row.start, row.end)
        return 2 * size <= room and not self.ruler.fits(visible, row.end, room)

    def has_header(self, row: PlacedBlock, room: int) -> bool:
        """Whether the row's table has a header that some chunk could carry."""
        if row.frame is None or not 0 < len(row.frame.opening) <= 8 * room:
            return False
        return 4 * self.ruler.size_of(row.frame.opening) <= 3 * room
