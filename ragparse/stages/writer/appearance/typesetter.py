"""Keeps track of the look that text inherits, and writes the text whose look changes what it says."""

from ragparse.core import characters, codes, limits, native
from ragparse.core.buffer import Buffer
from ragparse.stages.writer.appearance import looks, symbols
from ragparse.stages.writer.controls import HeldControl
from ragparse.stages.writer.flow import Flow

# More bytes than this in a symbol font are prose.
SYMBOLS_SIZE = 64


class Typesetter:
    def __init__(self, flow: Flow, control: HeldControl) -> None:
        self.flow = flow
        self.run = self.flow.run
        self.control = control
        self.count = 0
        if native.NEEDS_LISTS:
            # For each open element that changed the look: its depth, and the look before it.
            self.depths, self.outer = native.zeros(limits.STACK_SIZE), native.zeros(limits.STACK_SIZE)
        self.held = Buffer()  # the text in a symbol font since the last tag

    def open(self, look: int, depth: int) -> None:
        self.depths[self.count], self.outer[self.count] = depth, self.run.look
        self.count += 1
        self.run.look, self.run.changed = look, True

    def close(self, depth: int) -> None:
        """A misnested element ends the looks of those inside it too."""
        while self.count and self.depths[self.count - 1] >= depth:
            self.count -= 1
            self.run.look, self.run.changed = self.outer[self.count], True

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.run.look & looks.FONTS:
            self._hold(source, start, end)
            return
        while (stop := characters.find(source.data, start, end, codes.NEWLINE)) < end:
            self.control.write(source, start, stop)
            if self.control.depth:
                self.control.write(source, stop, stop + 1)
            else:
                self.flow.line_break()
            start = stop + 1
        self.control.write(source, start, end)

    def _hold(self, source: Buffer, start: int, end: int) -> None:
        held = self.held
        if held.size > SYMBOLS_SIZE:
            self.control.write(source, start, end)
            return
        held.append(source.data, start, end)
        if held.size > SYMBOLS_SIZE:
            self.control.write(held, 0, held.size)

    def flush(self) -> None:
        """Write what is held. Call this before anything else, whenever `held` has text and a tag comes."""
        held = self.held
        if held.size <= SYMBOLS_SIZE:
            held.write_text(symbols.decoded(held.take(), self.run.look & looks.FONTS))
            self.control.write(held, 0, held.size)
        held.truncate(0)
