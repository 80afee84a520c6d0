"""Chooses the overlap: the end of one chunk that the next one repeats.

It is the longest end that fits in the overlap's size, starts at a word, and holds only prose from one section.
"""

from ragparse.core import codes, escaping, kinds
from ragparse.core.buffer import Buffer
from ragparse.stages.chunker import boundaries
from ragparse.stages.chunker.draft import Draft
from ragparse.stages.chunker.placed import PlacedBlock
from ragparse.stages.chunker.ruler import Ruler


class Overlap:
    def __init__(self, blocks: list[PlacedBlock], draft: Draft, ruler: Ruler, size: int) -> None:
        self.text: Buffer = ruler.text
        self.blocks = blocks
        self.draft = draft
        self.ruler = ruler
        self.size = size

    def start(self) -> int:
        """Where the next chunk starts. The draft's `fresh` and `lead` are new, and the rest is the previous chunk's."""
        draft = self.draft
        block = self.blocks[draft.lead]
        if not self.size or not draft.end or (block.opens_section and draft.fresh <= block.body_start):
            return draft.fresh
        # Find the earliest allowed start, by going back over the paragraphs that end the previous chunk.
        lowest, index = draft.end, draft.last
        while index >= draft.first:
            block = self.blocks[index]
            if block.kind != kinds.PARAGRAPH and block.kind != kinds.RULE:
                break
            lowest = max(block.start, draft.start)
            index = -1 if block.opens_section else index - 1
        if lowest >= draft.end:
            return draft.fresh
        start = self._word_start(self.ruler.back(draft.end, self.size, lowest), lowest)
        return start if self.ruler.is_exact else self._correct(start, lowest)

    def _word_start(self, at: int, lowest: int) -> int:
        """The first word from `at` that can start a chunk, or `draft.fresh`, which means no overlap."""
        draft = self.draft
        # `lowest` is sure to start a word unless it is the start of the previous chunk, which may be inside one.
        known = lowest if lowest > draft.start or not lowest else -1
        start = boundaries.next_word_start(self.text, at, draft.end, known)
        # A "# " or "~~~" from the middle of a line would open a heading or a fence at the start of a chunk.
        while start < draft.end and self.text.data[start] in (codes.HASH, codes.TILDE):
            if escaping.line_hazard(self.text.data, start, draft.end, False) < 0:
                break
            start = boundaries.next_word_start(self.text, start + 1, draft.end, known)
        return start if start < draft.end else draft.fresh

    def _correct(self, start: int, lowest: int) -> int:
        """Move an estimated start, word by word, to the earliest that fits."""
        draft, room = self.draft, self.size
        if start < draft.end and not self.ruler.fits(start, draft.end, room):
            while start < draft.end and not self.ruler.fits(start, draft.end, room):
                start = self._word_start(start + 1, lowest)
            return start
        at = min(start, draft.end) - 1
        while at >= lowest:
            if boundaries.next_word_start(self.text, at, at + 1, 0) == at:
                if not self.ruler.fits(at, draft.end, room):
                    break
                start = at
            at -= 1
        return start

    def shortened(self, needed_end: int) -> int:
        """A later start, from which the chunk can reach `needed_end`. If that is 0, the start with no overlap."""
        draft = self.draft
        if not needed_end:
            return draft.fresh
        start = self.ruler.back(min(needed_end, self.text.size), draft.room, draft.start)
        return self._word_start(max(start, draft.start + 1), 0)
