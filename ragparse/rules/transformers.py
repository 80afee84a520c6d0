"""The stages that call a plugin's text and block transformers."""

from collections.abc import Callable, Sequence
from typing import Any

from ragparse import kinds
from ragparse.blocks import Block, BlockSink
from ragparse.buffer import Buffer
from ragparse.html.sinks import Relay
from ragparse.html.tag import Tag
from ragparse.rules.gathering import Gatherer
from ragparse.rules.plugins import TextBlock
from ragparse.writer.writer import Writer

_KINDS: dict[int, Any] = {
    kinds.PARAGRAPH: "paragraph",
    kinds.HEADING: "heading",
    kinds.TERM: "term",
    kinds.CODE: "code",
    kinds.TABLE_HEADER: "table_header",
    kinds.TABLE_ROW: "table_row",
}


def _checked(result: object) -> str:
    if not isinstance(result, str):
        raise TypeError(f"a transformer must return a str, not {result!r}")
    return result


def _buffer(text: str) -> Buffer:
    buffer = Buffer()
    buffer.write(text.encode(errors="replace"))
    return buffer


class TextTransformer(Relay):
    """Gathers the prose between two tags, so that a function sees it whole however it arrived."""

    def __init__(self, writer: Writer, functions: Sequence[Callable[[str], str]]) -> None:
        super().__init__(writer)
        self.writer = writer
        self.functions = functions
        self.gatherer = Gatherer()

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.gatherer.held or self.writer.is_in_prose():
            self.gatherer.add(source, start, end, self._pass_on)
        else:
            self.writer.text(source, start, end)

    def _pass_on(self, text: str) -> None:
        for function in self.functions if text.strip() else ():
            text = _checked(function(text))
        buffer = _buffer(text)
        self.writer.text(buffer, 0, buffer.size)

    def open(self, tag: Tag, depth: int) -> int:
        self.gatherer.flush(self._pass_on)
        return self.writer.open(tag, depth)

    def close(self, role: int, depth: int) -> None:
        self.gatherer.flush(self._pass_on)
        self.writer.close(role, depth)

    def insert(self, markdown: str, as_block: bool) -> None:
        self.gatherer.flush(self._pass_on)
        self.writer.insert(markdown, as_block)

    def finish(self) -> None:
        self.gatherer.flush(self._pass_on)
        self.writer.finish()


class BlockTransformer(BlockSink):
    def __init__(self, sink: BlockSink, functions: Sequence[Callable[[TextBlock], str]]) -> None:
        self.sink = sink
        self.functions = functions

    def add(self, block: Block) -> None:
        if block.kind in _KINDS and block.end > block.start:
            text = original = block.text.decode(block.start, block.end)
            for function in self.functions:
                text = _checked(function(TextBlock(_KINDS[block.kind], text)))
                if not text.strip():
                    return
            if text != original:
                block.rewrite(text)
        self.sink.add(block)

    def finish(self) -> None:
        self.sink.finish()
