"""Lays blocks out as one text: blank lines, list and quote markers, heading marks and fences.

It records where each block landed, so that the chunker never has to parse Markdown.
"""

from ragparse import characters, codes, kinds
from ragparse.backlog import Backlog
from ragparse.blocks import Block, BlockSink, Container
from ragparse.buffer import Buffer
from ragparse.settings import Settings
from ragparse.writer import escaping


class Layout(BlockSink):
    """Appends to `output`, and passes each block on to `sink`, if there is one, with its range there."""

    def __init__(self, settings: Settings, output: Buffer, sink: BlockSink | None, backlog: Backlog) -> None:
        self.settings = settings
        self.output = output
        self.sink = sink
        self.backlog = backlog
        self.previous: Block | None = None
        self.opens_item = False  # whether the latest block is the first in its container

    def add(self, block: Block) -> None:
        output, previous = self.output, self.previous
        if previous is not None and previous.unfinished and block.gap != kinds.BLOCK_GAP:
            self._continue(block)
            start = output.size
        else:
            self._finish_previous()
            block.gap = kinds.BLOCK_GAP
            start = self._begin(block)
        block.body_start = output.size
        self._write_body(block)
        block.body_end = output.size
        if not block.unfinished:
            self._end(block)
        block.text, block.start, block.end = output, start, output.size
        self.previous = block
        self.backlog.weight += output.size - start
        if self.sink is not None:
            self.sink.add(block)

    def _finish_previous(self) -> None:
        """End a block whose last part was dropped on the way here."""
        previous = self.previous
        if previous is not None and previous.unfinished:
            last_part = previous.sibling(previous.kind, self.output, self.output.size)
            last_part.gap, last_part.level, last_part.frame = kinds.NO_GAP, previous.level, previous.frame
            self.add(last_part)

    def finish(self) -> None:
        self._finish_previous()
        if self.sink is not None:
            self.sink.finish()

    def resume(self) -> None:
        if self.sink is not None:
            self.sink.resume()

    def _continue(self, block: Block) -> None:
        if block.gap == kinds.SPACE_GAP:
            self.output.push(codes.SPACE)
        elif block.gap == kinds.LINE_GAP:
            self._break_line(block, False)

    def _begin(self, block: Block) -> int:
        """Write what parts the block from the one before, then its markers. Return where its first line starts."""
        output, previous = self.output, self.previous
        # `shared` is the innermost container that has begun, and `outer` and `inner` the first two new ones in it.
        shared = outer = inner = block.container
        while not shared.started:
            if shared.kind == kinds.LIST:
                self._choose_marker(shared)
            shared, outer, inner = shared.parent, shared, outer
        block.spaced = previous is None or not self._is_tight(block, previous, shared, outer, inner)
        if previous is not None:
            output.push(codes.NEWLINE)
            if block.spaced:
                self._write_blank_prefix(shared)
                output.push(codes.NEWLINE)
        start = output.size
        self.opens_item = outer is not shared
        if block.container.kind != kinds.ROOT:
            self._write_markers(block)
        if block.kind != kinds.PARAGRAPH and self.settings.markdown:
            self._write_opening(block)
        return start

    def _is_tight(self, block: Block, previous: Block, shared: Container, outer: Container, inner: Container) -> bool:
        if block.kind == kinds.TABLE_ROW and block.frame is previous.frame:
            return True
        if outer is shared or previous.kind != kinds.PARAGRAPH:
            return False
        if outer.kind == kinds.ITEM:
            return self.opens_item and previous.container is not shared
        # Only a bullet or a 1 may interrupt a paragraph.
        interrupts = outer.kind == kinds.LIST and inner.kind == kinds.ITEM and inner.number in (-1, 1)
        return interrupts and shared.kind == kinds.ITEM and previous.container is shared and self.opens_item

    def _choose_marker(self, new_list: Container) -> None:
        """A list straight after another of its kind needs another marker, or the two would be read as one."""
        is_ordered = new_list.number >= 0
        new_list.marker = codes.PERIOD if is_ordered else self.settings.bullet
        if self.previous is None or not self.settings.markdown:
            return
        old = self.previous.container
        while old.kind != kinds.ROOT and old.parent is not new_list.parent:
            old = old.parent
        if old.kind == kinds.LIST and old.marker == new_list.marker and old is not self.previous.container:
            other_bullet = codes.ASTERISK if new_list.marker == codes.HYPHEN else codes.HYPHEN
            new_list.marker = codes.RIGHT_PARENTHESIS if is_ordered else other_bullet

    def _write_markers(self, block: Block) -> None:
        container = block.container
        container.write_prefix(self.output, False)
        if not container.started and block.kind == kinds.PARAGRAPH and container.checkbox:
            self.output.write(container.checkbox)
        while not container.started:
            container.started = True
            container = container.parent

    def _write_blank_prefix(self, container: Container) -> None:
        output, start = self.output, self.output.size
        if container.kind != kinds.ROOT:
            container.write_prefix(output, False)
            output.truncate(characters.trim_blanks(output.data, start, output.size))

    def _is_setext(self, block: Block) -> bool:
        return self.settings.setext and block.level <= 2

    def _write_opening(self, block: Block) -> None:
        output = self.output
        if block.kind == kinds.HEADING and not self._is_setext(block):
            output.repeat(codes.HASH, block.level)
            output.push(codes.SPACE)
        elif block.kind == kinds.CODE:
            assert block.frame is not None
            output.write(block.frame.opening)
            self._break_line(block, False)
        elif block.kind == kinds.RULE:
            # "- ---" is one rule, and no list.
            output.write(b"___" if self.opens_item else self.settings.rule)

    def _end(self, block: Block) -> None:
        if not self.settings.markdown:
            return
        if block.kind == kinds.CODE:
            assert block.frame is not None
            self._break_line(block, False)
            self.output.write(block.frame.closing)
        elif block.kind == kinds.HEADING and self._is_setext(block):
            width = max(3, characters.count(self.output.data, block.body_start, block.body_end))
            self.output.push(codes.NEWLINE)
            block.container.write_prefix(self.output, False)
            self.output.repeat(codes.EQUALS if block.level == 1 else codes.HYPHEN, width)

    def _break_line(self, block: Block, is_blank: bool) -> None:
        if block.kind == kinds.PARAGRAPH and self.settings.markdown and not block.verbatim:
            self.output.write(b"  ")
        self.output.push(codes.NEWLINE)
        if is_blank:
            self._write_blank_prefix(block.container)
        else:
            block.container.write_prefix(self.output, False)

    def _write_body(self, block: Block) -> None:
        text, at = block.text, block.start
        while at < block.end:
            end = characters.find(text.data, at, block.end, codes.NEWLINE) if block.multiline else block.end
            hazard = self._hazard(block, at, end)
            if hazard >= 0:
                self.output.copy(text, at, hazard)
                self.output.push(codes.BACKSLASH)
                at = hazard
            self.output.copy(text, at, end)
            at = end + 1
            if end < block.end:
                self._break_line(block, at < block.end and text.data[at] == codes.NEWLINE)

    def _hazard(self, block: Block, start: int, end: int) -> int:
        if block.kind > kinds.TERM and not (block.kind == kinds.TABLE_ROW and self.settings.records):
            return -1
        if not self.settings.escapes or block.verbatim:
            return -1
        if block.kind == kinds.HEADING and not self._is_setext(block):
            return escaping.heading_hazard(block.text.data, start, end)
        if start == block.start and block.gap < kinds.LINE_GAP:
            return -1
        return escaping.line_hazard(block.text.data, start, end, self.opens_item and start == block.start)
