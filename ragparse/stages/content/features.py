"""Works out a window's features. Training uses this same code."""

from ragparse.core import kinds, native
from ragparse.core.buffer import Buffer
from ragparse.stages.content import columns, scales, shape, siblings
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.window import HeldBlock, Window

# How many blocks on each side make up a block's near and far neighbourhoods.
NEAR, FAR = 3, 15
# What a page may say that it is. Any other word is 1.
PAGE_KINDS = {"": 0, "listing": 2, "product": 3, "forum": 4, "article": 5}


class Features:
    """The features of one window's blocks. A feature of a block is the byte `matrix[column * stride + row]`."""

    def __init__(self) -> None:
        self.matrix = Buffer()
        self.stride = 0
        self.ancestry = Buffer()  # for each element, the features from `columns.NAMES` on, which its blocks share
        self.row = 0  # the index of the block being described
        if native.NEEDS_LISTS:
            # Totals for the blocks that have the same path of elements, by its hash. A collision only blurs a feature.
            self.path_size = native.zeros(shape.PATH_SLOTS)
            self.path_links = native.zeros(shape.PATH_SLOTS)
            self.path_prose = native.zeros(shape.PATH_SLOTS)
            self.path_count = native.zeros(shape.PATH_SLOTS)
            # A hash table from a digest to the last block that had it. Blocks count from 1, and 0 is a free slot.
            self.latest = native.zeros(shape.TWIN_SLOTS)

    def compute(self, window: Window) -> None:
        window.add_up()
        siblings.compare(window)
        # The stride must not be a multiple of a large power of two, or all the features of a block would compete for
        # the same few lines of the processor's cache.
        self.stride = len(window.entries) | 64
        self.matrix.reserve(self.stride * columns.COUNT)
        self.matrix.size = self.stride * columns.COUNT
        self.ancestry.reserve(len(window.nodes) * columns.OF_ANCESTORS)
        for node in window.nodes:
            self._describe_element(window, node)
        names = words = 0
        for entry in window.entries:
            entry.names_before, entry.words_before = names, words
            words += scales.centred(entry.seen.score)
            names += scales.centred(entry.node.inherited >> 8)
            path = entry.node.path % shape.PATH_SLOTS
            self.path_size[path] += entry.size
            self.path_links[path] += entry.link_size
            self.path_prose[path] += entry.prose
            self.path_count[path] += 1
        self._find_twins(window.entries)
        for row in range(len(window.entries)):
            self.row = row
            entry = window.entries[self.row]
            self._describe_block(entry)
            self._describe_neighbours(window, entry)
            self._describe_place(window, entry)
        self._describe_order(window)
        self._describe_page(window)

    def _find_twins(self, entries: list[HeldBlock]) -> None:
        """Link up blocks with the same text, such as a menu repeated for small screens or a title used as alt text."""
        for row in range(len(entries)):
            entry = entries[row]
            entry.repeats = entry.since_twin = entry.until_twin = 0
            slot = entry.seen.digest % shape.TWIN_SLOTS
            while self.latest[slot]:
                twin = entries[self.latest[slot] - 1]
                if twin.seen.digest == entry.seen.digest:
                    entry.repeats = twin.repeats + 1
                    entry.since_twin = twin.until_twin = row + 1 - self.latest[slot]
                    break
                slot = (slot + 1) % shape.TWIN_SLOTS
            self.latest[slot] = row + 1

    def _set(self, column: int, value: int) -> None:
        self.put(column, self.row, value)

    def _describe_block(self, entry: HeldBlock) -> None:
        block, seen, path = entry.block, entry.seen, entry.node.path % shape.PATH_SLOTS
        self._set(columns.SIZE, scales.magnitude(entry.size))
        self._set(columns.LINKS, scales.share(entry.link_size, entry.size))
        self._set(columns.IMAGES, scales.share(seen.image_size, entry.size))
        self._set(columns.STOPS, seen.stops)
        self._set(columns.ENDS_SENTENCE, seen.ends_sentence)
        self._set(columns.KIND, 16 - block.level if block.kind == kinds.HEADING else block.kind)
        self._set(columns.TAG, scales.centred(entry.node.score))
        self._set(columns.IS_BOLD, block.bold)
        self._set(columns.NESTING, block.container.depth)
        self._set(columns.REPEATS, min(entry.repeats, 255))
        self._set(columns.SINCE_TWIN, scales.magnitude(entry.since_twin))
        self._set(columns.UNTIL_TWIN, scales.magnitude(entry.until_twin))
        self._set(columns.WORDS, scales.centred(seen.score))
        self._set(columns.DIGITS, scales.share(seen.digits, seen.digits + 4 * seen.count))
        self._set(columns.IN_TITLE, scales.share(seen.in_title, seen.count + 1))
        self._set(columns.IN_DESCRIPTION, scales.share(seen.in_description, seen.count + 1))
        self._set(columns.IN_ARTICLE, max(scales.share(seen.in_article, seen.count), 32) if block.page.article else 0)
        self._set(columns.PATH_COUNT, scales.magnitude(self.path_count[path]))
        self._set(columns.PATH_SIZE, scales.magnitude(self.path_size[path] // self.path_count[path]))
        self._set(columns.PATH_LINKS, scales.share(self.path_links[path], self.path_size[path]))
        ancestry, start = self.ancestry.data, entry.node.row * columns.OF_ANCESTORS
        matrix, stride, at = self.matrix.data, self.stride, columns.NAMES * self.stride + self.row
        for offset in range(columns.OF_ANCESTORS):
            matrix[at + offset * stride] = ancestry[start + offset]

    def _describe_neighbours(self, window: Window, entry: HeldBlock) -> None:
        entries, row, end = window.entries, self.row, len(window.entries) - 1
        first, last = entries[max(row - 1, 0)], entries[min(row + 1, end)]
        self._set(columns.PREVIOUS_SIZE, scales.magnitude(first.size))
        self._set(columns.NEXT_SIZE, scales.magnitude(last.size))
        self._set(columns.PREVIOUS_LINKS, scales.share(first.link_size, first.size))
        self._set(columns.NEXT_LINKS, scales.share(last.link_size, last.size))
        first, last = entries[max(row - NEAR, 0)], entries[min(row + NEAR + 1, end)]
        count = max(min(row + NEAR + 1, end) - max(row - NEAR, 0), 1)
        self._set(columns.NEAR_PROSE, scales.magnitude(last.prose_before - first.prose_before))
        self._set(columns.NEAR_LINKS, _link_share(first, last))
        self._set(columns.NEAR_NAMES, (last.names_before - first.names_before) // count)
        self._set(columns.NEAR_WORDS, (last.words_before - first.words_before) // count)
        first, last = entries[max(row - FAR, 0)], entries[min(row + FAR + 1, end)]
        self._set(columns.FAR_PROSE, scales.share(last.prose_before - first.prose_before, window.prose))
        self._set(columns.FAR_LINKS, _link_share(first, last))

    def _describe_place(self, window: Window, entry: HeldBlock) -> None:
        row, best = self.row, window.best
        assert best is not None
        self._set(columns.PLACE, scales.share(entry.size_before, window.size))
        self._set(columns.PROSE_BEFORE, scales.share(entry.prose_before, window.prose))
        self._set(columns.FROM_BEST, scales.signed_magnitude(min(row - best.first, 0) + max(row - best.last, 0)))
        title = window.entries[max(window.title, 0)]
        self._set(columns.FROM_TITLE, scales.signed_magnitude(row - window.title) if window.title >= 0 else 255)
        self._set(columns.PROSE_FROM_TITLE, scales.signed_magnitude(entry.prose_before - title.prose_before))
        self._set(columns.PATH_PROSE, scales.share(self.path_prose[entry.node.path % shape.PATH_SLOTS], window.prose))

    def _describe_page(self, window: Window) -> None:
        best = window.best
        assert best is not None
        self._fill(columns.PAGE_PROSE, scales.magnitude(window.prose))
        self._fill(columns.PAGE_LINKS, scales.share(window.link_size, window.size))
        self._fill(columns.PAGE_MAIN, scales.share(window.main_prose, window.prose + 1))
        self._fill(columns.PAGE_BEST, scales.share(best.prose, window.prose))
        self._fill(columns.PAGE_NAMES, scales.centred(best.inherited >> 8))
        page = window.entry(len(window.entries) - 1).block.page
        self._fill(columns.PAGE_KIND, PAGE_KINDS.get(page.kind, 1))
        self._fill(columns.PAGE_FIELDS, len(page.fields))
        self._fill(columns.PAGE_CODE, scales.share(window.code, len(window.entries)))
        self._fill(columns.PAGE_SERIES, scales.share(window.series_prose, window.prose))
        self._fill(columns.TITLE_TO_BEST, scales.signed_magnitude(best.first - window.title))

    def _fill(self, column: int, value: int) -> None:
        matrix = self.matrix.data
        for at in range(column * self.stride, (column + 1) * self.stride):
            matrix[at] = value

    def _describe_order(self, window: Window) -> None:
        """Set each block's distances from prose and from a heading, and count the major headings since the title."""
        count = len(window.entries)
        prose = heading = -1000
        headings, words, links = 0, scales.MIDDLE, 0
        for row in range(count):
            self.row = row
            entry = window.entries[self.row]
            if entry.block.kind == kinds.HEADING:
                heading, words, links = row, scales.centred(entry.seen.score), scales.share(entry.link_size, entry.size)
                headings += row > window.title and entry.block.level <= 2
            self._set(columns.SINCE_PROSE, min(self.row - prose, 255))
            self._set(columns.SINCE_HEADING, min(self.row - heading, 255))
            self._set(columns.HEADING_WORDS, words)
            self._set(columns.HEADING_LINKS, links)
            self._set(columns.HEADINGS_FROM_TITLE, min(headings, 255))
            prose = self.row if entry.prose else prose
        prose = count + 1000
        for row in range(count - 1, -1, -1):
            self.row = row
            entry = window.entries[self.row]
            self._set(columns.UNTIL_PROSE, min(prose - self.row, 255))
            prose = self.row if entry.prose else prose

    def _describe_element(self, window: Window, node: Node) -> None:
        """Fill in the element's row of `ancestry`, starting from a copy of its parent's, which must be done already."""
        row, parent, best = self.ancestry.data, node.parent, window.best
        assert best is not None
        # This is offset so that `at + column` is the place of a column in the element's row.
        at = node.row * columns.OF_ANCESTORS - columns.NAMES
        prose = scales.share(node.prose + node.size // 8, window.prose + window.size // 8)
        # The more of the page an element holds, the less its name says about any one block.
        node.scale = 255 - prose
        if parent is None:
            node.inherited = node.lowest = node.highest = node.group = node.outer = 0
            for column in range(columns.NAMES, columns.COUNT):
                row[at + column] = 0
        else:
            node.group, node.outer = parent.group, parent.outer
            node.inherited = parent.inherited + node.score * node.scale
            node.lowest, node.highest = (
                min(parent.lowest, node.score * node.scale >> 8),
                max(parent.highest, node.score),
            )
            self.ancestry.move_down(parent.row * columns.OF_ANCESTORS, at + columns.NAMES, columns.OF_ANCESTORS)
        row[at + columns.NAMES] = scales.centred(node.inherited >> 8)
        row[at + columns.WORST_NAME] = scales.centred(node.lowest)
        row[at + columns.BEST_NAME] = scales.centred(node.highest)
        row[at + columns.DEPTH] = min(row[at + columns.DEPTH] + 1, 255)
        # These two compare sizes with the smallest element that holds both this one and the best container, or the
        # title. Deeper elements overwrite the value, so the smallest wins.
        if node.first <= best.first and best.last <= node.last:
            row[at + columns.WITH_BEST] = scales.share(best.size, node.size)
        if node.first <= window.title <= node.last:
            row[at + columns.WITH_TITLE] = 1 + scales.share(node.size, window.size) * 254 // 255
        if node.region:
            row[at + columns.FIRST_REGION + node.region - 1] = max(prose, 1)
        if node.count > 1 and (parent is None or parent.count > node.count):
            self._describe_group(window, node, at)
            self._describe_series(window, node, at)

    def _describe_group(self, window: Window, node: Node, at: int) -> None:
        """Make this element the innermost group, which is an element with several blocks and fewer than its parent.

        The features cover the three nearest groups, so the inherited GROUP becomes OUTER, and OUTER becomes OUTERMOST.
        """
        row, node.outer, node.group = self.ancestry.data, node.group, node.row
        row[at + columns.OUTERMOST_LINKS] = row[at + columns.OUTER_LINKS]
        row[at + columns.OUTERMOST_PROSE] = row[at + columns.OUTER_PROSE]
        for offset in range(columns.OUTER_SIZE - columns.GROUP_SIZE):
            row[at + columns.OUTER_SIZE + offset] = row[at + columns.GROUP_SIZE + offset]
        row[at + columns.GROUP_SIZE] = scales.magnitude(node.size)
        row[at + columns.GROUP_LINKS] = scales.share(node.link_size, node.size)
        row[at + columns.GROUP_PROSE] = scales.share(node.prose, window.prose)
        row[at + columns.GROUP_COUNT] = scales.magnitude(node.count)
        first, last = window.entry(node.first), window.entry(node.last)
        row[at + columns.GROUP_WORDS] = scales.centred(min(first.seen.score, last.seen.score))

    def _describe_series(self, window: Window, card: Node, at: int) -> None:
        """Teasers start with a link. Comments follow an article's prose, where a forum's posts follow its title."""
        row, first = self.ancestry.data, window.nodes[card.series]
        if first.series_count < (3 if row[at + columns.SERIES_COUNT] else 2):
            return
        lead, second = window.entry(card.first), window.entry(card.first + 1)
        prose = window.entry(first.first).prose_before - window.entry(max(window.title, 0)).prose_before
        row[at + columns.SERIES_COUNT] = scales.magnitude(first.series_count)
        row[at + columns.SERIES_PROSE] = scales.share(first.series_prose, window.prose)
        row[at + columns.SERIES_FROM_TITLE] = scales.signed_magnitude(prose)
        row[at + columns.CARD_SIZE] = scales.magnitude(card.size)
        links = scales.share(lead.link_size + second.link_size, lead.size + second.size)
        row[at + columns.CARD_LEAD] = 0 if card.level else max(links, 8)

    def put(self, column: int, row: int, value: int) -> None:
        self.matrix.data[column * self.stride + row] = value

    def value(self, column: int, row: int) -> int:
        return self.matrix.data[column * self.stride + row]


def _link_share(first: HeldBlock, last: HeldBlock) -> int:
    return scales.share(last.links_before - first.links_before, last.size_before - first.size_before)
