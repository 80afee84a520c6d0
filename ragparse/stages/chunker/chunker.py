"""Plans one chunk at a time over a window of the laid-out text: where it starts, what is added, and where it ends.

It plans only on whole blocks or parts of blocks. Those do not depend on how the input was split into reads, so the
chunks do not either.
"""

from collections.abc import Callable

from ragparse.core import characters, codes, kinds, limits
from ragparse.core.backlog import Backlog
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.documents import DocumentInfo
from ragparse.core.settings import Settings
from ragparse.core.sinks import Placement, PlacementSink
from ragparse.errors import InputError
from ragparse.models import Chunk
from ragparse.stages.chunker import cutter, placed
from ragparse.stages.chunker.builder import Builder
from ragparse.stages.chunker.cutter import Cutter
from ragparse.stages.chunker.draft import Draft
from ragparse.stages.chunker.frames import Frames
from ragparse.stages.chunker.outline import HeadingContext, Outline
from ragparse.stages.chunker.overlap import Overlap
from ragparse.stages.chunker.placed import PlacedBlock
from ragparse.stages.chunker.ruler import Ruler

# Whether a place is a good cut depends on the text near it, so this many bytes are held on each side of a chunk.
MARGIN = 16
# Blocks that no later chunk needs are removed in batches, once there are more than this many.
SPENT_BLOCKS = 128


class Chunker(PlacementSink):
    """Takes blocks from the layout, and collects finished chunks for `take`. Positions are byte offsets in `text`."""

    def __init__(
        self,
        settings: Settings,
        ruler: Ruler,
        info: DocumentInfo,
        backlog: Backlog,
        escape: Callable[[str], bytes] | None,
    ) -> None:
        """`escape` writes plain text as the writer would, if chunks are to start with their heading path."""
        self.settings = settings
        self.ruler = ruler
        self.backlog = backlog
        self.is_paused = False
        self.text: Buffer = ruler.text
        self.size = settings.chunk_size - ruler.overhead  # the room in a chunk, less a tokenizer's special tokens
        self.blocks: list[PlacedBlock] = []
        self.draft = Draft()  # reused, so between chunks it describes the previous one
        self.is_drafting = False
        self.needed = 0  # planning is not tried again until the text is longer than this
        self.outline = Outline()
        self.context = None if escape is None else HeadingContext(settings, ruler, escape)
        self.overlap = Overlap(self.blocks, self.draft, ruler, settings.overlap)
        self.frames = Frames(self.text, ruler)
        self.cutter = Cutter(self.text, self.blocks, self.draft, self.frames, settings)
        self.builder = Builder(self.text, settings, info, not ruler.is_exact, backlog)

    def add(self, block: Block, placement: Placement) -> None:
        if block.links is not None:
            self.builder.locate_links(block.links, placement.start, placement.end)
        if placement.gap == kinds.BLOCK_GAP:
            whole = placed.place(block, placement)
            self.outline.enter(whole, block)
            self.blocks.append(whole)
        else:
            whole = self.blocks[len(self.blocks) - 1]
            whole.extend(block, placement)
        if self.text.size > self.needed:
            self._drain()

    def finish(self) -> None:
        self.ruler.final = True
        self._drain()

    def resume(self) -> None:
        if self.is_paused:
            self._drain()

    def offset(self) -> int:
        """The number of characters laid out since the start of the document."""
        return self.builder.offset(self.text.size)

    def take(self) -> list[Chunk]:
        chunks, self.builder.chunks = self.builder.chunks, []
        return chunks

    def _drain(self) -> None:
        """Build chunks until the text runs out or the backlog is full, and then free what is no longer needed."""
        draft, text = self.draft, self.text
        self.is_paused = False
        while self.is_drafting or self._begin():
            limit = self.ruler.reach(draft.start, self.size)
            if limit + MARGIN > text.size and not self.ruler.final:
                self.needed = max(limit + MARGIN, text.size + self.ruler.shortfall)
                break
            self._plan(limit)
            self._build()
            self.is_drafting = False
            if self.backlog.is_full():
                self.is_paused = True
                return
        if draft.first > SPENT_BLOCKS and 2 * draft.first > len(self.blocks):
            self._forget_blocks()
        # Text is discarded only when over half of it can go, so that the cost of moving the rest stays linear.
        count = min(draft.start, draft.end) - MARGIN
        if count > limits.STEP and 2 * count > text.size:
            while characters.is_continuation(text.data[count]):
                count -= 1
            self._discard(count)

    def _begin(self) -> bool:
        """Set where the next chunk starts. Return False if only blanks follow the previous one."""
        draft, text = self.draft, self.text
        visible = characters.skip_blanks(text.data, draft.end, text.size)
        if visible == text.size:
            # Step over a long run of blanks, so that it can be discarded.
            if visible - draft.end > limits.STEP:
                draft.start = draft.end = visible
            self.needed = 0
            return False
        draft.lead = self._block_at(draft.last, visible)
        draft.fresh = visible
        draft.start = self.overlap.start()
        self.is_drafting = True
        return True

    def _block_at(self, index: int, at: int) -> int:
        """The first block from `index` on that ends after `at`."""
        block = self.blocks[index]
        while block.end <= at:
            index += 1
            block = self.blocks[index]
        return index

    def _plan(self, limit: int) -> None:
        """Complete the draft. `limit` is the farthest that the chunk could reach if nothing were added to it.

        The cut is chosen again whenever the overlap has to be shortened or the chunk measures too large.
        """
        draft, ruler, start = self.draft, self.ruler, self.draft.start
        draft.context = b"" if self.context is None else self._heading_context(limit)
        draft.room_alone = self.size - ruler.size_of(draft.context) if draft.context else self.size
        self._reopen(limit)
        while True:
            if draft.room != self.size or draft.start != start:
                limit = ruler.reach(draft.start, draft.room)
            cut = self.cutter.choose(limit)
            if cut == cutter.NEEDS_ROOM:
                draft.start = self.overlap.shortened(self.cutter.needed_end)
                self._reopen(limit)
                continue
            # The markers are not needed if the chunk ends before the code or table that they were for.
            if draft.reenters and not self._has_nested_frame(cut):
                draft.reopening = b""
            end = characters.trim_blanks(self.text.data, draft.fresh, cut)
            if ruler.is_exact and not draft.closing and end <= limit:
                break
            draft.size = ruler.measure(draft.context + draft.reopening, draft.start, end, draft.closing)
            if draft.size <= self.settings.chunk_size:
                break
            self._shrink(draft.size - self.settings.chunk_size, end)
        draft.first = self._block_at(draft.first, draft.start)
        draft.end, draft.last = end, self._block_at(draft.first, end - 1)

    def _reopen(self, limit: int) -> None:
        """Work out the header, fence or markers that must go before the slice, and the room that they leave."""
        draft = self.draft
        draft.room, draft.reopening, draft.reenters = draft.room_alone, b"", False
        if draft.start == draft.fresh:
            self.frames.reopen(self.blocks[draft.lead], draft)
            draft.start = draft.fresh
        if not draft.reopening and self._has_nested_frame(limit):
            self.frames.reenter(self.blocks[self._block_at(draft.first, draft.start)], draft)
        if draft.reopening:
            draft.room -= self.ruler.size_of(draft.reopening)

    def _has_nested_frame(self, limit: int) -> bool:
        """Whether the chunk starts inside a list or quote, and code or a table opens in there before `limit`."""
        for index in range(self.draft.lead, len(self.blocks)):
            block = self.blocks[index]
            if block.start >= limit or block.container.kind == kinds.ROOT:
                return False
            if block.frame is not None and block.frame.opening and block.start > self.draft.start:
                return True
        return False

    def _shrink(self, excess: int, end: int) -> None:
        """Make the next try smaller, because the chunk measured `excess` too much.

        The room for text is reduced first. When none is left, the additions, overlap and indentation are dropped.
        """
        draft = self.draft
        if draft.room > 0:
            draft.room = max(draft.room - excess, min(draft.room // 2, draft.room - 1))
        elif draft.context or draft.reopening or draft.room_alone or self.text.data[draft.start] <= codes.SPACE:
            draft.context = draft.reopening = b""
            draft.start = draft.fresh = characters.skip_blanks(self.text.data, draft.fresh, end)
            draft.room_alone = 0
        else:
            text = self.text.decode(draft.start, end)
            raise InputError(f"chunk_size={self.settings.chunk_size} is too small to hold even {text!r}")

    def _body(self, index: int, limit: int) -> int:
        """The first block from `index` on that is not a heading, or the last that starts before `limit`."""
        while index + 1 < len(self.blocks) and self._is_heading(index):
            following = self.blocks[index + 1]
            if following.start >= limit:
                break
            index += 1
        return index

    def _is_heading(self, index: int) -> bool:
        block = self.blocks[index]
        return block.is_heading()

    def _heading_context(self, limit: int) -> bytes:
        assert self.context is not None
        lead, body = self.blocks[self.draft.lead], self.blocks[self._body(self.draft.lead, limit)]
        is_shown = lead.is_heading() and lead.body_start >= self.draft.start
        return self.context.write(body.page, body.section, is_shown)

    def _build(self) -> None:
        draft = self.draft
        body, last = self.blocks[self._body(draft.first, draft.end)], self.blocks[draft.last]
        self.builder.build(draft, body, last.page)

    def _forget_blocks(self) -> None:
        draft, dropped = self.draft, self.draft.first
        del self.blocks[:dropped]
        draft.first, draft.lead, draft.last = 0, draft.lead - dropped, draft.last - dropped

    def _discard(self, count: int) -> None:
        """Drop the first `count` bytes of the text, and move every stored position to match."""
        draft = self.draft
        self.builder.discard(count)
        self.ruler.discard(count)
        self.text.discard(count)
        self._forget_blocks()
        for block in self.blocks:
            block.shift(count)
        draft.start, draft.fresh, draft.end = draft.start - count, draft.fresh - count, draft.end - count
        self.needed -= count
