"""Finds where in a page's converted text a URL's fragment points."""

from urllib.parse import unquote

from ragparse.core import characters, kinds
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.core.observer import Observer
from ragparse.core.sinks import Placement, PlacementSink


class Target(Observer):
    """Notes the first block that is made after the element has opened."""

    def __init__(self, fragment: str, following: Observer) -> None:
        Observer.__init__(self, following)
        # GitHub puts this before each id in a README, and a script then finds it.
        self.ids = (fragment, unquote(fragment), f"user-content-{unquote(fragment)}") if fragment else ()
        self.is_reached = self.is_on_link = False
        self.number = -1

    def read_id(self, tag: Tag) -> None:
        if self.ids and not self.is_reached:
            self.is_on_link = tag.id == tags.A and tag.has(attributes.HREF)
            self.is_reached = tag.string(attributes.ID) in self.ids or tag.string(attributes.NAME) in self.ids

    def describe(self, block: Block, plain: Buffer, link_size: int, image_size: int) -> None:
        Observer.describe(self, block, plain, link_size, image_size)
        if self.is_reached and self.number < 0:
            self.number = block.number


class Excerpt(PlacementSink):
    """Holds the text, and notes where the target's block, or the next that was kept, starts in it."""

    def __init__(self, target: Target) -> None:
        self.target, self.output = target, Buffer()
        self.start = -1  # in bytes
        self.previous_start, self.previous_kind = 0, kinds.PARAGRAPH

    def add(self, block: Block, placement: Placement) -> None:
        if self.start < 0 and 0 <= self.target.number <= block.number:
            # A heading's own link may follow it, and a row has the number of its first cell.
            follows_heading = self.target.is_on_link and self.previous_kind == kinds.HEADING
            was_in_row = self.previous_kind == kinds.TABLE_ROW and block.number > self.target.number
            self.start = self.previous_start if follows_heading or was_in_row else placement.start
        self.previous_start, self.previous_kind = placement.start, block.kind

    def finish(self) -> None:
        """Nothing is held back."""

    def resume(self) -> None:
        """Nothing is held back."""

    def text(self) -> tuple[str, int]:
        """The text so far, and the character at which the fragment starts, or 0."""
        return self.output.decode(0, self.output.size), characters.count(self.output.data, 0, self.start)
