"""Lays blocks out as one text: blank lines, list and quote markers, heading marks and fences.

It records where each block landed, so that the chunker never has to parse Markdown.
"""

from ragparse.core import characters, codes, escaping, kinds
from ragparse.core.backlog import Backlog
from ragparse.core.blocks import Block, Container, Frame
from ragparse.core.buffer import Buffer
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink, Placement, PlacementSink


class Layout(BlockSink):
    """Appends to `output`, and passes each block on to `sink`, if there is one, with its range there."""

    def __init__(self, settings: Settings, output: Buffer, sink: PlacementSink | None, backlog: Backlog) -> None:
        self.settings = settings
        self.output = output
        self.sink = sink
        self.backlog = backlog
        self.placement = Placement()
        # What is remembered of the previous block. Its container is None at the start of the document.
        self.previous_container: Container | None = None
        self.previous_frame: Frame | None = None
        self.previous_kind = kinds.PARAGRAPH
        # If the previous block said that another part follows, an empty last part to end it with in case none does.
        self.unfinished: Block | None = None
        self.opens_item = False  # whether the latest block is the first in its container

    def add(self, block: Block) -> None:
        output, placement = self.output, self.placement
        if self.unfinished is not None and block.gap != kinds.BLOCK_GAP:
            self._continue(block)
            placement.gap, placement.start = block.gap, output.size
        else:
            self._finish_previous()
            placement.gap = kinds.BLOCK_GAP
            placement.start = self._begin(block)
        placement.body_start = output.size
        self._write_body(block)
        placement.body_end = output.size
        self.unfinished = _last_part_for(block) if block.unfinished else None
        if not block.unfinished:
            self._end(block)
        placement.end = output.size
        self.previous_container, self.previous_frame, self.previous_kind = block.container, block.frame, block.kind
        self.backlog.weight += output.size - placement.start
        if self.sink is not None:
            self.sink.add(block, placement)

    def _finish_previous(self) -> None:
        """End a block whose last part was dropped by an earlier stage."""
        if self.unfinished is not None:
            self.add(self.unfinished)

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
        """Write what separates the block from the one before, then its markers. Return where its first line starts."""
        output, is_first = self.output, self.previous_container is None
        # `shared` becomes the innermost container that already has a line written. `outer` is the new container
        # directly inside it, and `inner` the new one inside that. If none is new, all three are the block's own.
        shared = outer = inner = block.container
        while not shared.started:
            if shared.kind == kinds.LIST:
                self._choose_marker(shared)
            shared, outer, inner = shared.parent, shared, outer
        self.placement.spaced = is_first or not self._is_tight(block, shared, outer, inner)
        if not is_first:
            output.push(codes.NEWLINE)
            if self.placement.spaced:
                self._write_blank_prefix(shared)
                output.push(codes.NEWLINE)
        start = output.size
        self.opens_item = outer is not shared
        if block.container.kind != kinds.ROOT:
            self._write_markers(block)
        if block.kind != kinds.PARAGRAPH and self.settings.markdown:
            self._write_opening(block)
        return start

    def _is_tight(self, block: Block, shared: Container, outer: Container, inner: Container) -> bool:
        """Whether the block follows the one before with no blank line, as rows and the items of a tight list do."""
        if block.kind == kinds.TABLE_ROW and block.frame is self.previous_frame:
            return True
        if outer is shared or self.previous_kind != kinds.PARAGRAPH:
            return False
        if outer.kind == kinds.ITEM:
            # A new item follows tightly only if the paragraph before was the first block of its own container.
            return self.opens_item and self.previous_container is not shared
        # A nested list can follow its item's first paragraph directly, but in Markdown only if it starts with a bullet
        # or the number 1.
        interrupts = outer.kind == kinds.LIST and inner.kind == kinds.ITEM and inner.number in (-1, 1)
        return interrupts and shared.kind == kinds.ITEM and self.previous_container is shared and self.opens_item

    def _choose_marker(self, new_list: Container) -> None:
        """A list straight after another of its kind needs a different marker, or the two would be read as one."""
        is_ordered = new_list.number >= 0
        new_list.marker = codes.PERIOD if is_ordered else self.settings.bullet
        if self.previous_container is None or not self.settings.markdown:
            return
        old = self.previous_container
        while old.kind != kinds.ROOT and old.parent is not new_list.parent:
            old = old.parent
        if old.kind == kinds.LIST and old.marker == new_list.marker and old is not self.previous_container:
            other_bullet = codes.ASTERISK if new_list.marker == codes.HYPHEN else codes.HYPHEN
            new_list.marker = codes.RIGHT_PARENTHESIS if is_ordered else other_bullet

    def _write_markers(self, block: Block) -> None:
        container = block.container
        container.write_prefix(self.output, False)
        if not container.started and block.kind == kinds.PARAGRAPH and container.label:
            self.output.write(container.label)
        while not container.started:
            container.started = True
            container = container.parent

    def _write_blank_prefix(self, container: Container) -> None:
        """Write the prefix of a blank line, which is any quote markers without trailing spaces."""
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
            # "- ---" would be read as one rule, and not as a list item that holds a rule.
            output.write(b"___" if self.opens_item else self.settings.rule)

    def _end(self, block: Block) -> None:
        if not self.settings.markdown:
            return
        if block.kind == kinds.CODE:
            assert block.frame is not None
            self._break_line(block, False)
            self.output.write(block.frame.closing)
        elif block.kind == kinds.HEADING and self._is_setext(block):
            width = max(3, characters.count(self.output.data, self.placement.body_start, self.placement.body_end))
            self.output.push(codes.NEWLINE)
            block.container.write_prefix(self.output, False)
            self.output.repeat(codes.EQUALS if block.level == 1 else codes.HYPHEN, width)

    def _break_line(self, block: Block, is_blank: bool) -> None:
        """Start a new line inside a block. In a paragraph, two spaces first make it a hard break."""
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
        """Where in this line a backslash must go to keep it from being read as another kind of block, or -1."""
        is_prose = block.kind in (kinds.PARAGRAPH, kinds.HEADING, kinds.TERM)
        if not is_prose and not (block.kind == kinds.TABLE_ROW and self.settings.records):
            return -1
        if not self.settings.escapes or block.verbatim:
            return -1
        if block.kind == kinds.HEADING and not self._is_setext(block):
            return escaping.heading_hazard(block.text.data, start, end)
        # This part goes on from the middle of a line, where nothing can start a block.
        if start == block.start and self.placement.gap in (kinds.NO_GAP, kinds.SPACE_GAP):
            return -1
        return escaping.line_hazard(block.text.data, start, end, self.opens_item and start == block.start)


def _last_part_for(block: Block) -> Block:
    part = Block()
    part.reset(block.kind, Buffer(), block.container)
    part.copy_place_from(block)
    part.gap, part.level, part.frame = kinds.NO_GAP, block.level, block.frame
    return part
