"""Takes the blocks that are not main content out of the stream, and reports them, for `ragparse show`."""

from collections.abc import Callable

from ragparse.core import kinds
from ragparse.core.blocks import Block
from ragparse.core.sinks import BlockSink


class DropReporter(BlockSink):
    def __init__(self, sink: BlockSink, report: Callable[[str], None]) -> None:
        self._sink = sink
        self._report = report

    def add(self, block: Block) -> None:
        if block.kind == kinds.DROPPED:
            self._report(block.text.decode(block.start, block.end))
        else:
            self._sink.add(block)

    def finish(self) -> None:
        self._sink.finish()

    def resume(self) -> None:
        self._sink.resume()
