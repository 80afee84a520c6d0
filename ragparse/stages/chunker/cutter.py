"""Chooses where a chunk ends: at the best boundary that fills it well, and not inside anything that fits in a chunk.

A cut is the position at which the chunk's text ends, and 0 means that no cut was found. The limit is the farthest
position that the chunk has room for.
"""

from ragparse.core import characters, codes, kinds
from ragparse.core.buffer import Buffer
from ragparse.core.settings import Settings
from ragparse.stages.chunker import boundaries
from ragparse.stages.chunker.draft import Draft
from ragparse.stages.chunker.frames import Frames
from ragparse.stages.chunker.placed import PlacedBlock
from ragparse.stages.chunker.ruler import Ruler

# Returned in place of a cut when the overlap must shrink so that the chunk can reach `needed_end`. If that is 0, the
# whole overlap must go.
NEEDS_ROOM = -1


class Cutter:
    def __init__(
        self, text: Buffer, blocks: list[PlacedBlock], draft: Draft, frames: Frames, settings: Settings
    ) -> None:
        self.text = text
        self.blocks = blocks
        self.draft = draft
        self.frames = frames
        self.ruler: Ruler = self.frames.ruler
        self.split_levels = settings.split_levels
        # A heading path in front of a chunk should be true of its text, so then sections are kept apart sooner.
        self.has_context = settings.heading_context
        self.limit = self.half = 0  # a cut beyond `half` leaves the chunk more than half full
        self.between_blocks = 0  # the last cut between blocks that separates no heading or header from its text
        self.after_heading = 0  # the last cut that does separate them, which is a last resort
        self.needed_end = 0

    def choose(self, limit: int) -> int:
        """Return the cut for the draft, or NEEDS_ROOM. Sets `draft.closing` if the cut is inside fenced code."""
        draft = self.draft
        self.limit, self.half = limit, (draft.start + limit) // 2
        quarter = (draft.start + self.half) // 2
        # The last cut of each kind: before a section, at a blank line, and at a plain line break between blocks.
        self.after_heading = section = spaced = line = 0
        draft.closing = b""
        index = draft.lead
        block = self.blocks[index]
        # A row that had no room for its table's header ends the chunk, so that the rows after it can have theirs.
        is_headless = block.kind == kinds.TABLE_ROW and draft.start == draft.fresh and not draft.reopening
        if is_headless and block.end <= limit and self.frames.has_header(block, draft.room):
            return block.end
        while block.end <= limit:
            index += 1
            if index == len(self.blocks):
                return block.end
            previous, block = block, self.blocks[index]
            # The blank line in a quote holds a ">", which some chunk must cover. It goes in this chunk if it fits.
            fits = block.start <= limit or characters.trim_blanks(self.text.data, limit, block.start) == limit
            cut = block.start if fits else previous.end
            has_text = section or spaced or line or not previous.leads
            if self.split_levels >> block.split_level & 1 and has_text:
                return cut
            if self._leads(previous, block):
                self.after_heading = cut
            elif block.opens_section:
                if self.has_context and cut > (2 * draft.start + limit) // 3:
                    return cut
                section = cut
            elif block.spaced:
                spaced = cut
            else:
                line = cut
        # A cut before a section need only leave the chunk a quarter full. The others must leave it half full.
        if section > quarter or (section and self.has_context):
            return section
        if max(spaced, line) > self.half:
            return spaced if spaced > self.half else line
        self.between_blocks = max(section, spaced, line)
        return self._inside(block)

    def _leads(self, previous: PlacedBlock, block: PlacedBlock) -> bool:
        """Whether a block is the heading, header or caption of the next. One ending in a colon introduces a table."""
        if previous.leads or (previous.kind == kinds.TABLE_HEADER and not block.spaced):
            return True
        is_near = block.kind == kinds.TABLE_HEADER and previous.end - previous.start < self.half - self.draft.start
        return is_near and previous.end > 0 and self.text.data[previous.end - 1] == codes.COLON

    def _inside(self, block: PlacedBlock) -> int:
        """Choose the cut when no boundary between blocks fills the chunk enough. `block` is the first not to fit."""
        draft = self.draft
        start = max(block.start, draft.fresh)
        if block.kind != kinds.PARAGRAPH and draft.fresh <= block.body_start:
            # Keep the block whole if a chunk can hold it. Code alone is cut sooner than be separated from its heading.
            cut = 0 if block.unfinished else self._keep_whole(start, block.end, block.kind != kinds.CODE)
            if cut or (self.between_blocks and block.kind != kinds.CODE):
                return cut or self.between_blocks
        if block.kind == kinds.CODE:
            return self._in_code(block)
        return self._in_prose(block, max(block.body_start, draft.fresh), self.limit)

    def _keep_whole(self, start: int, end: int, may_leave_heading: bool) -> int:
        """The cut that keeps a range whole, or 0 if there is none. The range is a block or the first thing in one.

        `may_leave_heading` says whether the cut may separate the range from the heading before it.
        """
        draft = self.draft
        is_first = not self.between_blocks and not self.after_heading
        if not self.ruler.fits(start, end, draft.room if is_first else draft.room_alone):
            return 0
        if is_first and draft.start == draft.fresh:
            # The range does fit in this chunk. The limit fell inside it only because the limit was an estimate.
            return end if start == draft.fresh else start
        return self._before_block(end, may_leave_heading)

    def _before_block(self, needed_end: int, may_leave_heading: bool) -> int:
        """Make room for the block: cut before it, or else shrink the overlap, or else cut after its heading."""
        if self.between_blocks:
            return self.between_blocks
        if self.draft.start < self.draft.fresh:
            self.needed_end = needed_end
            return NEEDS_ROOM
        return self.after_heading if may_leave_heading else 0

    def _in_code(self, block: PlacedBlock) -> int:
        """Cut code between lines if possible, leaving room for a closing fence."""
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
        """Cut at the end of a line, a sentence, a word or a character, in that order of preference.

        The cut is normally after `lowest`, which is where the block's text starts in this chunk.
        """
        text, draft = self.text, self.draft
        floor, cut = max(lowest + 1, self.half), 0
        if block.multiline:
            cut = boundaries.last_line_end(text, floor, limit)
        if not cut and block.kind != kinds.CODE:
            cut = boundaries.last_sentence_end(text, floor, limit)
        cut = cut or boundaries.last_word_end(text, floor, limit, False)
        if not cut and limit > lowest and block.kind != kinds.CODE:
            cut = self._around_long_word(block, lowest, floor)
        cut = cut or boundaries.last_character_end(text, lowest + 1, limit) or self._before_block(0, True)
        if cut:
            return cut
        # The chunk is too small for the block's markers, or for one combining sequence. Take what fits, and at least
        # one whole character, so that the chunker always moves on.
        visible = characters.skip_blanks(text.data, draft.fresh, text.size)
        cut = max(limit, visible + 1)
        while cut < text.size and characters.is_continuation(text.data[cut]):
            cut += 1 if limit <= visible else -1
        return max(cut, visible + characters.width(text.data[visible]))

    def _around_long_word(self, block: PlacedBlock, lowest: int, floor: int) -> int:
        """Find a cut when no word ends in the chunk's second half, or return 0.

        It keeps whole the word that the limit falls in, or failing that the link, code span or formula. If that is too
        long for any chunk, it is cut between its own words.
        """
        text, limit = self.text, self.limit
        farthest = min(block.end, self.ruler.reach(limit, self.draft.room_alone))
        start = boundaries.last_word_end(text, lowest + 1, floor, False)
        cut = self._keep_span_whole(block, start, boundaries.next_word_end(text, limit, farthest), lowest)
        if cut or not boundaries.is_glued(text, limit):
            return cut
        start = end = limit
        while start > lowest and boundaries.is_glued(text, start):
            start -= 1
        while end < farthest and boundaries.is_glued(text, end):
            end += 1
        cut = self._keep_span_whole(block, start, end, lowest)
        return cut or boundaries.last_word_end(text, max(start, lowest) + 1, limit, True)

    def _keep_span_whole(self, block: PlacedBlock, start: int, end: int, lowest: int) -> int:
        """The cut that keeps a word or span of `block` whole, or 0 if it is too long for a chunk."""
        data = self.text.data
        # An `end` inside a character is no real end: the search for it gave up there.
        if end < self.text.size and characters.is_continuation(data[end]):
            return 0
        if start <= lowest:
            return self._keep_whole(characters.skip_blanks(data, max(block.start, self.draft.fresh), end), end, True)
        return start if self.ruler.fits(characters.skip_blanks(data, start, end), end, self.draft.room_alone) else 0
