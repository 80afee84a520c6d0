"""Tracks the open elements that a heading ends with. Few hold one, so a `Box` is made only when it is asked for."""

from ragparse.core import kinds, limits, native
from ragparse.core.blocks import Box


class Boxes:
    def __init__(self) -> None:
        self.count = 0  # how many are open
        self.made = 0  # how many of those, from the outermost, have a `Box`
        self.innermost: Box | None = None  # the last of them
        self.asides = 0  # how many of the open ones are asides
        self.headings = 0  # how many of the page's blocks have been headings
        if native.NEEDS_LISTS:
            self.depths, self.kinds = native.zeros(limits.BOX_DEPTH), native.zeros(limits.BOX_DEPTH)
            self.others = native.zeros(limits.BOX_DEPTH)  # how many other blocks came before its first heading

    def open(self, kind: int, depth: int) -> None:
        if self.count < limits.BOX_DEPTH:
            self.depths[self.count], self.kinds[self.count] = depth, kind
            self.count += 1
            self.asides += kind == kinds.ASIDE

    def close(self, depth: int, number: int) -> None:
        """`number` is that of the next block."""
        while self.count and self.depths[self.count - 1] >= depth:
            self.count -= 1
            self.asides -= self.kinds[self.count] == kinds.ASIDE
            if self.made > self.count and self.innermost is not None:
                box, self.made = self.innermost, self.count
                box.end, self.innermost = number, box.parent
                box.is_wrapper = box.kind == kinds.SECTION and number - self.headings == self.others[self.count]

    def of_heading(self, number: int) -> Box | None:
        """The innermost box round the heading with this number."""
        while self.made < self.count:
            self.innermost, self.others[self.made] = Box(self.innermost, self.kinds[self.made]), number - self.headings
            self.made += 1
        self.headings += 1
        return self.innermost
