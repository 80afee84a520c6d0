"""The interfaces between the stages. Each stage is a sink for the one before it, and knows only the next one's.

Text is passed as a range of a buffer. It is valid UTF-8 in whole characters, and is valid only during the call.
"""

from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag


class ElementSink:
    """Takes elements and text.

    An element is closed at most once, and innermost first. The exception is a misnested element, such as formatting,
    which is closed at its end tag while elements inside it stay open.
    """

    def open(self, tag: Tag, depth: int) -> int:
        """Return one of `replies`, or a role to be given back when the element ends."""
        raise NotImplementedError

    def open_as(self, tag: Tag, depth: int, id: int) -> int:
        """As `open`, but treat the element as one with this id, whatever its name and attributes say."""
        raise NotImplementedError

    def close(self, role: int, depth: int) -> None:
        raise NotImplementedError

    def text(self, source: Buffer, start: int, end: int) -> None:
        raise NotImplementedError

    def insert(self, markdown: str, as_block: bool) -> None:
        """Take finished Markdown from a rule. An empty block only separates the text round it."""
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def would_skip(self, tag: Tag) -> bool:
        """Whether the element is one whose content is never written, such as a script."""
        raise NotImplementedError

    def is_block(self, tag: Tag) -> bool:
        """Whether the element, by its name alone, separates the text round it."""
        raise NotImplementedError

    def is_in_prose(self) -> bool:
        """Whether text would now be written as prose, and not as code, a formula or metadata."""
        raise NotImplementedError

    def base_url(self) -> str | None:
        """The URL against which relative links are resolved at this point in the page."""
        raise NotImplementedError


class Relay(ElementSink):
    """Passes everything on, for a stage to override what it cares about."""

    def __init__(self, sink: ElementSink) -> None:
        self.sink = sink

    def open(self, tag: Tag, depth: int) -> int:
        return self.sink.open(tag, depth)

    def open_as(self, tag: Tag, depth: int, id: int) -> int:
        return self.sink.open_as(tag, depth, id)

    def close(self, role: int, depth: int) -> None:
        self.sink.close(role, depth)

    def text(self, source: Buffer, start: int, end: int) -> None:
        self.sink.text(source, start, end)

    def insert(self, markdown: str, as_block: bool) -> None:
        self.sink.insert(markdown, as_block)

    def finish(self) -> None:
        self.sink.finish()

    def would_skip(self, tag: Tag) -> bool:
        return self.sink.would_skip(tag)

    def is_block(self, tag: Tag) -> bool:
        return self.sink.is_block(tag)

    def is_in_prose(self) -> bool:
        return self.sink.is_in_prose()

    def base_url(self) -> str | None:
        return self.sink.base_url()


class BlockSink:
    """Takes blocks. The sender reuses the block and its text, so a sink that holds one holds `block.copy_to(...)`."""

    def add(self, block: Block) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        """Carry on after a pause (see `backlog`). Only the valve and the stages after it are asked to."""


class Placement:
    """Where the layout has put a block in its text. The layout reuses this object for every block."""

    start: int  # where the block's first line starts, before any markers
    end: int
    body_start: int  # the range of the block's own content, without markers and fences
    body_end: int
    gap: int  # BLOCK_GAP, or what joins this part to the one before
    spaced: bool  # whether a blank line comes before it


class PlacementSink:
    """Takes each block after the layout has written it. It must read the text from the layout's output only."""

    def add(self, block: Block, placement: Placement) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        raise NotImplementedError
