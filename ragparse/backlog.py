"""Lets the stages pause, so that results are handed over as they are made and not a window at a time.

A few bytes of input can release a whole held window, or expand a thousandfold. So the last stages add the weight of
what they make to a shared `Backlog`. While that is full, the tokenizer stops before its next token, the chunker
before its next chunk, and a `Valve` holds the blocks that are already on their way. Each goes on where it stopped,
so the results are the same as without a pause.
"""

from collections import deque

from ragparse import limits
from ragparse.blocks import Block, BlockSink
from ragparse.buffer import Buffer


class Backlog:
    def __init__(self) -> None:
        self.weight = 0  # roughly, the bytes of memory that the results not yet taken occupy

    def is_full(self) -> bool:
        return self.weight >= limits.BACKLOG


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
        block.move_to(self.store)
        self.held.append(block)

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
