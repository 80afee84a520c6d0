"""The stage that holds blocks, judges them when the page ends or the window is full, and passes on the main content."""

import math
from typing import TYPE_CHECKING

from ragparse.core import kinds
from ragparse.core.blocks import Block, Frame
from ragparse.core.sinks import BlockSink
from ragparse.stages.content import shape, verdicts
from ragparse.stages.content.features import Features
from ragparse.stages.content.forest import Scorer
from ragparse.stages.content.window import Window

if TYPE_CHECKING:
    from ragparse.stages.content.model import ContentModel

# The logistic function, in steps of a sixteenth.
CHANCES = [1 / (1 + math.exp((128 - step) / 16)) for step in range(256)]


class ContentFilter(BlockSink):
    def __init__(self, model: "ContentModel", sink: BlockSink, passes_dropped: bool) -> None:
        self.sink = sink
        self.passes_dropped = passes_dropped
        self.on_window = model.on_window
        self.window = Window()
        self.scorer = Scorer(model.trees)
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
        first = 0
        while first < len(window.entries):
            count = min(len(window.entries) - first, shape.BATCH)
            self.scorer.score(features, first, count)
            for row in range(count):
                entry = window.entries[first + row]
                entry.chance = CHANCES[max(min((self.scorer.totals[row] >> 6) + 128, 255), 0)]
            first += count
        if self.on_window is not None:
            self.on_window(window, features)
        verdicts.decide(window, features)
        for entry in window.entries:
            self._pass_on(entry.block, entry.is_kept)
        window.clear()

    def _pass_on(self, block: Block, is_kept: bool) -> None:
        # A table or a long block ends as it began, though that was in the window before.
        if block.gap != kinds.BLOCK_GAP or (block.frame is not None and block.frame is self.last_frame):
            is_kept = self.last_is_kept
        self.last_frame, self.last_is_kept = block.frame, is_kept
        if is_kept:
            self.sink.add(block)
        elif self.passes_dropped and block.end > block.start:
            # The block is this stage's own copy.
            block.kind = kinds.DROPPED
            self.sink.add(block)
