"""The nearest place that a browser can jump to: an id on a heading, its section or a term, or a named anchor."""

from ragparse import limits
from ragparse.buffer import Buffer
from ragparse.html import attributes, tags
from ragparse.html.tag import Tag

# Of the ids between the last text and a heading's end, the latest of the highest rank is the heading's.
NO_RANK, NEARBY, SECTION, INSIDE, OWN = range(5)


class Anchors:
    def __init__(self) -> None:
        self.current: str | None = None
        self.candidate = Buffer()  # most ids are never used, so none is made a string until it is
        self.rank = NO_RANK
        self.named: str | None = None  # a named anchor in the middle of the block being gathered

    def note(self, tag: Tag, in_heading: bool, after_text: bool) -> None:
        """Take the id or name of an element that has just opened."""
        attribute = attributes.ID if tag.has(attributes.ID) else attributes.NAME
        is_named_anchor = tag.id == tags.A and not tag.has(attributes.HREF)
        if after_text and not in_heading and not is_named_anchor:
            return
        value = tag.value(attribute)
        if not 0 < value.size <= limits.URL_SIZE:
            return
        if in_heading:
            rank = OWN if tags.H1 <= tag.id <= tags.H6 or tag.id == tags.DT else INSIDE
        else:
            rank = SECTION if tag.id == tags.SECTION else NEARBY
            if is_named_anchor and after_text:
                self.named = value.decode(0, value.size)
                return
            if is_named_anchor:
                self.current = value.decode(0, value.size)
        if rank > self.rank or (rank == self.rank and rank != INSIDE):
            self.rank = rank
            self.candidate.truncate(0)
            self.candidate.append(value.data, 0, value.size)

    def take(self, for_heading: bool) -> str | None:
        """The anchor of the block that has just ended."""
        if for_heading and self.rank != NO_RANK:
            self.current = self.candidate.decode(0, self.candidate.size)
        self.rank = NO_RANK
        anchor = self.current
        if self.named is not None:
            self.current, self.named = self.named, None
        return anchor
