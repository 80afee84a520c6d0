"""The held blocks, with what is measured of each, and the totals of the elements round them."""

from ragparse.core import kinds, limits
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.stages.content import regions
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.wording import Sighting

# A block is prose if it has this many bytes outside links and images, and more outside links than in them. Sizes are in
# bytes so that a CJK character, which says more than a letter does, counts for more.
PROSE_SIZE = 80


class HeldBlock:
    """A block in the window, and what is known about it. Sizes are in bytes of plain text."""

    block: Block
    seen: Sighting
    node: Node
    size: int
    link_size: int
    prose: int  # its size outside links and images if it counts as prose, or else 0
    repeats: int  # how many twins come before it
    since_twin: int  # the distance in blocks to the previous twin, or 0 if there is none
    until_twin: int  # the same for the next twin
    # Totals over the earlier blocks of the window. The total for any run of blocks is then one subtraction.
    size_before: int
    links_before: int
    prose_before: int
    names_before: int
    words_before: int
    main_before: int
    odds: int  # the log-odds that it is main content, in units of `shape.UNIT`
    chance: int  # the same as a probability, out of 256
    main: int  # its size times that probability
    is_kept: bool


class Window:
    def __init__(self) -> None:
        self.store = Buffer()
        self.number = 0  # counts the windows, to show whether a node's totals belong to this one
        self.clear()

    def clear(self) -> None:
        self.number += 1
        self.entries: list[HeldBlock] = []
        self.nodes: list[Node] = []  # parents before their children
        self.store.truncate(0)
        self.size = self.link_size = self.prose = self.main_prose = self.series_prose = self.code = self.link_weight = 0
        self.best: Node | None = None  # the element most likely to hold the main text, by its density of prose
        self.title = -1  # the index of the entry that is the main heading, or -1

    def entry(self, index: int) -> HeldBlock:
        return self.entries[index]

    def is_full(self) -> bool:
        return (
            self.store.size >= limits.CONTENT_WINDOW
            or self.link_weight >= limits.WINDOW_LINKS
            or len(self.entries) >= limits.CONTENT_WINDOW_BLOCKS
            or len(self.nodes) >= limits.CONTENT_WINDOW_ELEMENTS
        )

    def add(self, block: Block) -> None:
        sighting = block.observation
        assert isinstance(sighting, Sighting)
        entry, index = HeldBlock.__new__(HeldBlock), len(self.entries)
        node = entry.node = sighting.node
        entry.block, entry.seen, entry.size = block.copy_to(self.store), sighting, sighting.size
        entry.link_size = min(sighting.link_size, entry.size)
        unlinked = entry.size - max(entry.link_size, sighting.image_size)
        entry.prose = unlinked if unlinked >= PROSE_SIZE and unlinked > entry.link_size else 0
        entry.size_before, entry.links_before, entry.prose_before = self.size, self.link_size, self.prose
        entry.odds = 0
        self.entries.append(entry)
        self.link_weight += block.link_weight()
        self.size += entry.size
        self.link_size += entry.link_size
        self.prose += entry.prose
        self.code += block.kind in (kinds.CODE, kinds.TERM)
        self._enrol(node, index)
        node.size += entry.size
        node.link_size += entry.link_size
        node.prose += entry.prose
        node.count += 1
        node.last = index
        if entry.prose:
            _credit(node, min(entry.prose, 400))

    def _enrol(self, node: Node, index: int) -> None:
        """Add an element and its ancestors to this window, with totals of zero, unless they are in it already."""
        if node.window == self.number:
            return
        if node.parent is not None:
            self._enrol(node.parent, index)
        node.enter(self.number, len(self.nodes), index)
        self.nodes.append(node)

    def add_up(self) -> None:
        """Give each element the totals of all that it holds, and find the page's title and best container."""
        best_score = -1
        for index in range(len(self.nodes) - 1, -1, -1):
            node = self.nodes[index]
            parent = node.parent
            if parent is not None:
                parent.size += node.size
                parent.link_size += node.link_size
                parent.prose += node.prose
                parent.count += node.count
                parent.last = max(parent.last, node.last)
            score = node.density
            score = score * (node.size - node.link_size) // max(node.size, 1)
            if score > best_score:
                self.best, best_score = node, score
            if node.region == regions.MAIN:
                self.main_prose = max(self.main_prose, node.prose + 1)
        self._find_title()

    def _find_title(self) -> None:
        """The headline is the heading that has the most of the page's title, and best a large one by the main text."""
        best, highest = self.best, 0
        assert best is not None
        for index in range(len(self.entries)):
            entry = self.entries[index]
            if entry.block.kind != kinds.HEADING:
                continue
            seen, is_early = entry.seen, index <= best.first + 8
            agrees = 3 * seen.in_title >= 2 * seen.count > 0
            if agrees or entry.block.level == 1:
                # An earlier heading, or one that is a link, is often the site's name.
                score = 2 * agrees * min(seen.in_title, 8) + 6 * (entry.block.level == 1) + 3 * is_early
                score += 2 * (entry.link_size == 0)
                if score > highest or (score == highest and is_early):
                    self.title, highest = index, score


def _credit(node: Node, amount: int) -> None:
    """Add prose to the density of the three nearest ancestors: all of it, a half and a third, as Readability does."""
    parent = node.parent
    for divisor in range(1, 4):
        if parent is not None:
            parent.density += amount // divisor
            parent = parent.parent
