"""The stages that call a plugin's text and block transformers."""

from collections.abc import Callable, Sequence
from typing import Any

from ragparse.core import kinds
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag
from ragparse.core.sinks import BlockSink, ElementSink, Relay
from ragparse.plugins import TextBlock
from ragparse.stages.rules.gathering import Gatherer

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

    def __init__(self, sink: ElementSink, functions: Sequence[Callable[[str], str]]) -> None:
        super().__init__(sink)
        self.functions = functions
        self.gatherer = Gatherer()

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.gatherer.held or self.sink.is_in_prose():
            self.gatherer.add(source, start, end, self._pass_on)
        else:
            self.sink.text(source, start, end)

    def _pass_on(self, text: str) -> None:
        for function in self.functions if text.strip() else ():
            text = _checked(function(text))
        buffer = _buffer(text)
        self.sink.text(buffer, 0, buffer.size)

    def open(self, tag: Tag, depth: int) -> int:
        self.gatherer.flush(self._pass_on)
        return self.sink.open(tag, depth)

    def open_as(self, tag: Tag, depth: int, id: int) -> int:
        self.gatherer.flush(self._pass_on)
        return self.sink.open_as(tag, depth, id)

    def close(self, role: int, depth: int) -> None:
        self.gatherer.flush(self._pass_on)
        self.sink.close(role, depth)

    def insert(self, markdown: str, as_block: bool) -> None:
        self.gatherer.flush(self._pass_on)
        self.sink.insert(markdown, as_block)

    def finish(self) -> None:
        self.gatherer.flush(self._pass_on)
        self.sink.finish()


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
                block = block.rewritten(text)
        self.sink.add(block)

    def finish(self) -> None:
        self.sink.finish()
