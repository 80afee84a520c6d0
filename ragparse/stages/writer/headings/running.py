"""Withdraws the guess of a line that heads one printed page after another."""

from ragparse.core import limits
from ragparse.core.blocks import Block
from ragparse.core.sinks import BlockSink
from ragparse.stages.writer.headings import ranks
from ragparse.stages.writer.headings.finder import HeadingFinder
from ragparse.stages.writer.headings.guesses import Guess
from ragparse.stages.writer.held import Held

# So many blocks after a page break are the top of the page.
TOP = 4


class RunningHeaders(BlockSink):
    """A line that is new at the top of a page is held, with the rest of that page, until the next top is known."""

    def __init__(self, sink: HeadingFinder) -> None:
        self.sink = sink
        self.held = Held(limits.PAGE_BLOCKS)
        self.sheet, self.line = 0, TOP
        self.seen: dict[str, Guess] = {}  # the first guess at each line that has been at the top of a page
        self.deadline = 0  # the page whose top the held blocks wait for

    def add(self, block: Block) -> None:
        if block.sheet > self.sheet:
            self.sheet, self.line = block.sheet, 0
        self.line += 1
        is_new = block.guess is not None and self.line <= TOP and self._is_new(block)
        if not is_new and not self.held.blocks:
            self.sink.take(block)
            return
        self.held.add(block)
        if is_new:
            self.deadline = self.sheet + 1
        if self.held.is_full() or self.sheet > self.deadline or (self.sheet == self.deadline and self.line >= TOP):
            self._release()

    def _is_new(self, block: Block) -> bool:
        guess = block.guess
        if guess.rank >= ranks.LABELLED and guess.is_set_off:
            return False
        first = self.seen.get(guess.title)
        if first is None:
            if len(self.seen) < limits.COUNTED_HEADERS:
                self.seen[guess.title] = guess
            return True
        block.guess = None
        first.rank = 0
        return False

    def _release(self) -> None:
        for block in self.held.take():
            self.sink.take(block)

    def finish(self) -> None:
        self._release()
        self.sink.finish()
