"""Holds the blocks that reach it while the backlog is full, and lets them on in order once it is not."""

from collections import deque

from ragparse.core.backlog import Backlog
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.sinks import BlockSink


class Valve(BlockSink):
    def __init__(self, sink: BlockSink, backlog: Backlog) -> None:
        self.sink = sink
        self.backlog = backlog
        self.held: deque[Block] | None = None
        self.store: Buffer | None = None
        self.is_finishing = False

    def add(self, block: Block) -> None:
        if not self.backlog.is_full():
            self.sink.add(block)
            return
        if self.held is None or self.store is None:
            self.held, self.store = deque(), Buffer()
        self.held.append(block.copy_to(self.store))

    def finish(self) -> None:
        self.is_finishing = self.backlog.is_full()
        if not self.is_finishing:
            self.sink.finish()

    def resume(self) -> None:
        """Afterwards either the backlog is full again, or nothing is held."""
        self.sink.resume()
        while self.held and not self.backlog.is_full():
            self.sink.add(self.held.popleft())
        if not self.held:
            self.held, self.store = None, None
        if self.is_finishing:
            self.finish()
