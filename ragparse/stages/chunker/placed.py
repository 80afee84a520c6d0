"""A block as the chunker holds it: where it is in the laid-out text, and what a cut near it must know."""

from ragparse.core import kinds
from ragparse.core.blocks import Block, Container, Frame, Page, Section
from ragparse.core.sinks import Placement


class PlacedBlock:
    # These come from the block, and mean what they do there.
    kind: int
    level: int
    title: str | None
    frame: Frame | None
    container: Container
    anchor: str | None
    page: Page
    unfinished: bool
    multiline: bool
    leads: bool  # here it is true of a heading too
    # These come from its placement. Positions are byte offsets in the chunker's text, which `shift` keeps up to date.
    start: int
    end: int
    body_start: int
    body_end: int
    spaced: bool
    # The outline sets these.
    section: Section | None
    opens_section: bool
    split_level: int  # the level of the highest heading that starts with it or ends just before it, or 0

    def is_heading(self) -> bool:
        return self.kind in (kinds.HEADING, kinds.TERM)

    def extend(self, part: Block, placement: Placement) -> None:
        """Add the next part of a block that was too long to arrive whole."""
        self.end, self.body_end, self.unfinished = placement.end, placement.body_end, part.unfinished
        self.multiline |= part.multiline or placement.gap == kinds.LINE_GAP

    def shift(self, count: int) -> None:
        self.start, self.end = self.start - count, self.end - count
        self.body_start, self.body_end = self.body_start - count, self.body_end - count


def place(block: Block, placement: Placement) -> PlacedBlock:
    placed = PlacedBlock.__new__(PlacedBlock)
    placed.kind, placed.level, placed.title, placed.frame = block.kind, block.level, block.title, block.frame
    placed.container, placed.anchor, placed.page = block.container, block.anchor, block.page
    placed.unfinished, placed.multiline, placed.spaced = block.unfinished, block.multiline, placement.spaced
    placed.leads = block.leads or placed.is_heading()
    placed.start, placed.end = placement.start, placement.end
    placed.body_start, placed.body_end = placement.body_start, placement.body_end
    return placed
