"""Chooses where a chunk ends: the best boundary that leaves it well filled, and nothing cut that fits whole."""

from ragparse.core import characters, codes, kinds
from ragparse.core.buffer import Buffer
from ragparse.stages.chunker import boundaries
from ragparse.stages.chunker.draft import Draft
from ragparse.stages.chunker.frames import Frames
from ragparse.stages.chunker.placed import PlacedBlock
from ragparse.stages.chunker.ruler import Ruler

# Returned when the overlap must give way to something that ends at `needed_end`.
NEEDS_ROOM = -1


class Cutter:
    def __init__(
        self, text: Buffer, blocks: list[PlacedBlock], draft: Draft, frames: Frames, split_levels: int
    ) -> None:
        self.text = text
        self.blocks = blocks
        self.draft = draft
        self.frames = frames
        self.ruler: Ruler = self.frames.ruler
        self.split_levels = split_levels
        self.limit = self.half = 0
        self.between_blocks = 0  # the last good cut before the block that the limit falls in
        self.after_heading = 0  # the last cut that would part a heading from what follows
        self.needed_end = 0

    def choose(self, limit: int) -> int:
        draft = self.draft
        self.limit, self.half = limit, (draft.start + limit) // 2
        self.after_heading = section = spaced = line = 0
        draft.closing = b""
        index = draft.lead
        block = self.blocks[index]
        is_headless = block.kind == kinds.TABLE_ROW and draft.start == draft.fresh and not draft.reopening
        while block.end <= limit:
            index += 1
            if index == len(self.blocks) or (is_headless and self.frames.has_header(block, draft.room)):
                return block.end
            previous, block = block, self.blocks[index]
            # A quote's blank line is not blank, and goes with the chunk before it if it can.
            fits = block.start <= limit or characters.trim_blanks(self.text.data, limit, block.start) == limit
            cut = block.start if fits else previous.end
            has_text = section or spaced or line or not previous.is_heading()
            if block.kind == kinds.HEADING and self.split_levels >> block.level & 1 and has_text:
                return cut
            if previous.is_heading() or (previous.kind == kinds.TABLE_HEADER and not block.spaced):
                self.after_heading = cut
            elif block.opens_section:
                section = cut
            elif block.spaced:
                spaced = cut
            else:
                line = cut
        if section > (draft.start + self.half) // 2:
            return section
        if max(spaced, line) > self.half:
            return spaced if spaced > self.half else line
        self.between_blocks = max(section, spaced, line)
        return self._inside(block)

    def _inside(self, block: PlacedBlock) -> int:
        draft = self.draft
        start = max(block.start, draft.fresh)
        if block.kind != kinds.PARAGRAPH and draft.fresh <= block.body_start:
            # Code is the one block that is cut rather than leave its heading alone.
            cut = 0 if block.unfinished else self._spare(start, block.end, block.kind != kinds.CODE)
            if cut or (self.between_blocks and block.kind != kinds.CODE):
                return cut or self.between_blocks
        if block.kind == kinds.CODE:
            return self._in_code(block)
        return self._in_prose(block, max(block.body_start, draft.fresh), self.limit)

    def _spare(self, start: int, end: int, parts_heading: bool) -> int:
        """The cut that keeps whole the first thing in a block, or 0 if no chunk could hold it."""
        draft = self.draft
        is_first = not self.between_blocks and not self.after_heading
        if not self.ruler.fits(start, end, draft.room if is_first else draft.room_alone):
            return 0
        if is_first and draft.start == draft.fresh:
            # Only an estimate put the limit inside it.
            return end if start == draft.fresh else start
        return self._before_block(end, parts_heading)

    def _before_block(self, needed_end: int, parts_heading: bool) -> int:
        if self.between_blocks:
            return self.between_blocks
        if self.draft.start < self.draft.fresh:
            self.needed_end = needed_end
            return NEEDS_ROOM
        return self.after_heading if parts_heading else 0

    def _in_code(self, block: PlacedBlock) -> int:
        draft, text = self.draft, self.text
        closing = self.frames.closing(block, draft.room_alone)
        lowest = max(block.body_start, draft.fresh)
        first_visible = characters.skip_blanks(text.data, lowest, block.body_end)
        last_visible = characters.trim_blanks(text.data, lowest, max(block.body_end, lowest))
        limit = self.limit
        if closing:
            # Some code must be left for the next piece, or that would be only fences.
            limit = min(self.ruler.reach(draft.start, draft.room - self.ruler.size_of(closing)), last_visible - 1)
        cut = boundaries.last_line_end(text, first_visible + 1, limit)
        if cut <= self.half:
            # The line that the limit falls in is long. It is cut only if it would not fit in a piece of its own.
            start = cut + 1 if cut else lowest
            room = draft.room_alone - 2 * self.ruler.size_of(closing)
            end = characters.find(text.data, max(limit, start), self.ruler.reach(start, room), codes.NEWLINE)
            is_short = end < text.size and text.data[end] == codes.NEWLINE
            if is_short and not cut:
                cut = self._before_block(end + len(closing), False)
            if not is_short or not cut:
                cut = self._in_prose(block, max(first_visible, cut), limit)
        if lowest < cut < block.body_end:
            draft.closing = closing
        return cut

    def _in_prose(self, block: PlacedBlock, lowest: int, limit: int) -> int:
        """Cut after `lowest`, where the block's text starts in this chunk."""
        text, draft = self.text, self.draft
        floor, cut = max(lowest + 1, self.half), 0
        if block.multiline:
            cut = boundaries.last_line_end(text, floor, limit)
        if not cut and block.kind != kinds.CODE:
            cut = boundaries.last_sentence_end(text, floor, limit)
        cut = cut or boundaries.last_word_end(text, floor, limit, False)
        if not cut and limit > lowest and block.kind != kinds.CODE:
            cut = self._round_long_word(block, lowest, floor)
        cut = cut or boundaries.last_character_end(text, lowest + 1, limit) or self._before_block(0, True)
        if cut:
            return cut
        # The chunk is too small for the block's markers, or for one combining sequence.
        visible = characters.skip_blanks(text.data, draft.fresh, text.size)
        cut = max(limit, visible + 1)
        while cut < text.size and characters.is_continuation(text.data[cut]):
            cut += 1 if limit <= visible else -1
        return max(cut, visible + characters.width(text.data[visible]))

    def _round_long_word(self, block: PlacedBlock, lowest: int, floor: int) -> int:
        """No word ends in the chunk's second half. Spare the word, or else the link or code, that the limit is in."""
        text, limit = self.text, self.limit
        farthest = min(block.end, self.ruler.reach(limit, self.draft.room_alone))
        start = boundaries.last_word_end(text, lowest + 1, floor, False)
        cut = self._spare_span(block, start, boundaries.next_word_end(text, limit, farthest), lowest)
        if cut or not boundaries.is_glued(text, limit):
            return cut
        start = end = limit
        while start > lowest and boundaries.is_glued(text, start):
            start -= 1
        while end < farthest and boundaries.is_glued(text, end):
            end += 1
        cut = self._spare_span(block, start, end, lowest)
        return cut or boundaries.last_word_end(text, max(start, lowest) + 1, limit, True)

    def _spare_span(self, block: PlacedBlock, start: int, end: int, lowest: int) -> int:
        data = self.text.data
        if end < self.text.size and characters.is_continuation(data[end]):
            return 0
        if start <= lowest:
            return self._spare(characters.skip_blanks(data, max(block.start, self.draft.fresh), end), end, True)
        return start if self.ruler.fits(characters.skip_blanks(data, start, end), end, self.draft.room_alone) else 0
