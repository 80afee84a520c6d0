"""The held blocks, with what is measured of each, and the totals of the elements round them."""

from ragparse.core import characters, codes, kinds, limits
from ragparse.core.blocks import Block
from ragparse.core.buffer import Buffer
from ragparse.stages.content import regions
from ragparse.stages.content.survey import Node, Sighting

# A block is prose if it has this many bytes outside links and images, and more outside links than in them. Sizes are in
# bytes so that a CJK character, which says more than a letter does, counts for more.
PROSE_SIZE = 80
# How many bytes at the start of a block are read for its digest, and how many for its punctuation.
DIGEST_SIZE = 24
STOPS_SIZE = 240


class HeldBlock:
    """A block in the window, and what is known about it. Sizes are in bytes of plain text."""

    block: Block
    node: Node  # the innermost block element round it
    size: int
    link_size: int
    image_size: int
    prose: int  # its size outside links and images if it counts as prose, or else 0
    stops: int  # how many full stops, commas and CJK punctuation marks are near its start
    ends_sentence: bool
    digest: int  # a hash of its size and its first bytes; blocks with the same digest are twins
    repeats: int  # how many twins come before it
    since_twin: int  # the distance in blocks to the previous twin, or 0 if there is none
    until_twin: int  # the same for the next twin
    # Totals over the earlier blocks of the window. The total for any run of blocks is then one subtraction.
    size_before: int
    links_before: int
    prose_before: int
    names_before: int
    chance: float  # the probability that it is main content
    is_kept: bool
    kept_before: int  # the total size of the kept blocks before it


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
        self.size = self.link_size = self.prose = self.main_prose = self.link_weight = 0
        self.best: Node | None = None  # the element most likely to hold the main text, by its density of prose
        self.title = -1  # the index of the entry that is the main heading, or -1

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
        entry.block, entry.size, entry.image_size = block.copy_to(self.store), sighting.plain_size, sighting.image_size
        entry.link_size = min(sighting.link_size, entry.size)
        unlinked = entry.size - max(entry.link_size, entry.image_size)
        entry.prose = unlinked if unlinked >= PROSE_SIZE and unlinked > entry.link_size else 0
        entry.size_before, entry.links_before, entry.prose_before = self.size, self.link_size, self.prose
        self._read(entry)
        self.entries.append(entry)
        self.link_weight += block.link_weight()
        self.size += entry.size
        self.link_size += entry.link_size
        self.prose += entry.prose
        self._enrol(node, index)
        node.size += entry.size
        node.link_size += entry.link_size
        node.prose += entry.prose
        node.count += 1
        node.last = index
        if entry.prose:
            _credit(node, min(entry.prose, 400))

    def _read(self, entry: HeldBlock) -> None:
        """Fill in what depends on the block's own bytes: its digest and its punctuation."""
        data, start, end = self.store.data, entry.block.start, entry.block.end
        # A link's opening bracket and URL are left out, so that a linked title is a twin of the plain one.
        digest = entry.size
        start += data[start] == codes.LEFT_BRACKET
        for at in range(start, characters.find(data, start, min(end, start + DIGEST_SIZE), codes.RIGHT_BRACKET)):
            digest = (digest * 33 + data[at]) & 0x1FFFFFF
        entry.digest = digest
        stops = 0
        for at in range(start, min(end, start + STOPS_SIZE) - 1):
            stops += ((data[at] == codes.PERIOD) | (data[at] == codes.COMMA)) & (data[at + 1] == codes.SPACE)
            # These bytes start CJK punctuation (U+3000 to U+303F) and full-width forms (U+FF00 to U+FF3F).
            stops += ((data[at] == 0xE3) & (data[at + 1] == 0x80)) | ((data[at] == 0xEF) & (data[at + 1] == 0xBC))
        last = characters.code_point(data, characters.previous(data, end)) if end > start else 0
        entry.stops = stops
        entry.ends_sentence = last in (codes.PERIOD, codes.EXCLAMATION, codes.QUESTION, 0x201D, 0x3002, 0xFF01, 0xFF1F)

    def _enrol(self, node: Node, index: int) -> None:
        """Add an element and its ancestors to this window, with totals of zero, unless they are in it already."""
        if node.window == self.number:
            return
        if node.parent is not None:
            self._enrol(node.parent, index)
        node.window, node.row, node.first, node.last = self.number, len(self.nodes), index, index
        node.size = node.link_size = node.prose = node.count = node.density = 0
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
        # The title is the last h1 before or near the start of the best container, since an earlier h1 is often the
        # site's name. If there is none so early, it is the first h1.
        last = 0 if self.best is None else self.best.first + 8
        for index, entry in enumerate(self.entries):
            if entry.block.kind == kinds.HEADING and entry.block.level == 1 and (self.title < 0 or index <= last):
                self.title = index


def _credit(node: Node, amount: int) -> None:
    """Add prose to the density of the three nearest ancestors: all of it, a half and a third, as Readability does."""
    parent = node.parent
    for divisor in range(1, 4):
        if parent is not None:
            parent.density += amount // divisor
            parent = parent.parent
