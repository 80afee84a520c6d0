"""The stage that holds blocks, judges them when the page ends or the window is full, and passes on the main content."""

import math
from typing import TYPE_CHECKING

from ragparse.core import kinds
from ragparse.core.blocks import Block, Frame
from ragparse.core.sinks import BlockSink
from ragparse.stages.content import shape, verdicts
from ragparse.stages.content.context import Context
from ragparse.stages.content.features import Features
from ragparse.stages.content.forest import Forest, Scorer
from ragparse.stages.content.window import Window

if TYPE_CHECKING:
    from ragparse.stages.content.model import ContentModel

# The probability, out of 256, for each log-odds from -8 to 8, in steps of a sixteenth. Index 128 is a log-odds of 0.
CHANCES = [int(256 / (1 + math.exp((128 - step) / 16))) for step in range(256)]


class ContentFilter(BlockSink):
    """With `passes_dropped`, boilerplate is passed on too, as blocks of kind DROPPED, so that it can be reported."""

    def __init__(self, model: "ContentModel", sink: BlockSink, passes_dropped: bool) -> None:
        self.sink = sink
        self.passes_dropped = passes_dropped
        self.on_window = model.on_window
        self.window = Window()
        self.first, self.second, self.scorer = model.first, model.second, Scorer()
        self.last_frame: Frame | None = None
        self.last_is_kept = False

    def add(self, block: Block) -> None:
        self.window.add(block)
        if self.window.is_full():
            self._judge()

    def finish(self) -> None:
        if self.window.entries:
            self._judge()
        self.sink.finish()

    def _judge(self) -> None:
        window, features = self.window, Features()
        features.compute(window)
        self._score(self.first, features)
        context = Context(window, features)
        context.compute()
        self._score(self.second, features)
        if self.on_window is not None:
            self.on_window(window, features)
        verdicts.decide(window, features)
        for entry in window.entries:
            self._pass_on(entry.block, entry.is_kept)
        window.clear()

    def _score(self, trees: Forest, features: Features) -> None:
        first, entries = 0, self.window.entries
        while first < len(entries):
            count = min(len(entries) - first, shape.BATCH)
            self.scorer.score(trees, features, first, count)
            for row in range(count):
                entry = entries[first + row]
                entry.odds += self.scorer.totals[row]
                # Odds are in 1024ths (`shape.UNIT`), and the shift makes them sixteenths.
                entry.chance = CHANCES[max(min((entry.odds >> 6) + 128, 255), 0)]
            first += count

    def _pass_on(self, block: Block, is_kept: bool) -> None:
        # The rest of a table or a long block gets the same verdict as its start, which may be in an earlier window.
        if block.gap != kinds.BLOCK_GAP or (block.frame is not None and block.frame is self.last_frame):
            is_kept = self.last_is_kept
        self.last_frame, self.last_is_kept = block.frame, is_kept
        if is_kept:
            self.sink.add(block)
        elif self.passes_dropped and block.end > block.start:
            # It is safe to change the block, since it is the window's own copy.
            block.kind = kinds.DROPPED
            self.sink.add(block)
