"""Finds each block's anchor: the nearest place above it that a browser can jump to.

That is an id on a heading, on its section or on a term, or else a named anchor such as `<a name="...">`.
"""

from ragparse.core import limits
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag

# Any id between the previous text and a heading's end may be the heading's anchor. From worst to best, it is on some
# element before the heading, on a `<section>`, on an element inside the heading, or on the heading itself. Of equal
# ranks the latest wins, except that inside the heading the first does.
NO_RANK, NEARBY, SECTION, INSIDE, OWN = range(5)
NEVER = 1000


class Anchors:
    def __init__(self) -> None:
        self.current: str | None = None
        self.candidate = Buffer()  # the best id so far, left as bytes because most ids are never used
        self.rank = NO_RANK
        self.age = NEVER  # how many blocks have been made since that id, if no heading has taken it
        self.next: str | None = None  # a named anchor that takes effect after the block being gathered
        self.follows_heading = self.heading_has_id = False
        self.used: set[str] = set()

    def note(self, tag: Tag, in_heading: bool, after_text: bool) -> None:
        """Take the id or name of an element that has just opened."""
        # GitHub puts a heading's id on a link just after it.
        is_late = self.follows_heading and not self.heading_has_id and not after_text
        is_named_anchor = tag.id == tags.A and (not tag.has(attributes.HREF) or is_late)
        if after_text and not in_heading and not is_named_anchor:
            return
        if tag.id == tags.INPUT:
            # The ids so far are those of a form, such as a search box, and not of what follows it.
            self.rank, self.age = (NO_RANK, NEVER) if self.rank == NEARBY else (self.rank, self.age)
            return
        value = tag.value(attributes.ID if tag.has(attributes.ID) else attributes.NAME)
        if not 0 < value.size <= limits.URL_SIZE:
            return
        if in_heading:
            rank = OWN if tags.H1 <= tag.id <= tags.H6 or tag.id == tags.DT else INSIDE
        else:
            rank = SECTION if tag.id == tags.SECTION else NEARBY
            if is_named_anchor and (after_text or (self.follows_heading and self.heading_has_id)):
                self.next = self._usable(value) or self.next
            elif is_named_anchor:
                self.current = self._usable(value) or self.current
        if not (after_text and not in_heading) and (rank > self.rank or (rank == self.rank and rank != INSIDE)):
            self.rank, self.age = rank, 0
            self.candidate.truncate(0)
            self.candidate.append(value.data, 0, value.size)

    def _usable(self, value: Buffer) -> str | None:
        """The id as an anchor, or None if it was used earlier on the page, since a browser would jump there instead."""
        anchor = value.decode(0, value.size)
        if anchor in self.used:
            return anchor if anchor in (self.current, self.next) else None
        if len(self.used) < limits.COUNTED_ANCHORS and value.size <= limits.TITLE_CHARACTERS:
            self.used.add(anchor)
        return anchor

    def nearby(self, most_blocks: int) -> str | None:
        """The id that the block being gathered would take as a heading, if no more blocks than this lie between."""
        return self._usable(self.candidate) if self.age <= most_blocks else None

    def take(self, for_heading: bool) -> str | None:
        """The anchor of the block that has just ended."""
        self.follows_heading, self.heading_has_id = for_heading, for_heading and self.rank != NO_RANK
        if self.heading_has_id:
            self.current = self._usable(self.candidate) or self.current
        self.rank, self.age = NO_RANK, NEVER if for_heading else min(self.age + 1, NEVER)
        anchor = self.current
        if self.next is not None and for_heading:
            self.next = None
        elif self.next is not None:
            self.current, self.next = self.next, None
        return anchor
