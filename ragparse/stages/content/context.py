"""The features for the second forest: what the first made of the blocks round each block.

A short note amid the main text is then seen to belong to it, and a long teaser among links not to.
"""

from ragparse.core import kinds, native
from ragparse.stages.content import columns, scales, shape
from ragparse.stages.content.features import Features
from ragparse.stages.content.nodes import Node
from ragparse.stages.content.window import HeldBlock, Window

NEAR, FAR = 2, 8
LIKELY = 180
# The core is the smallest element that holds so many hundredths of the likely main text.
CORE_SHARE = 85


class Context:
    def __init__(self, window: Window, features: Features) -> None:
        self.window, self.features = window, features
        self.total = 0  # of each block's size times its chance
        if native.NEEDS_LISTS:
            self.path_main = native.zeros(shape.PATH_SLOTS)

    def compute(self) -> None:
        window = self.window
        for entry in window.entries:
            entry.main_before, entry.main = self.total, (entry.size * entry.chance + scales.MIDDLE) >> 8
            self.total += entry.main
            self.path_main[entry.node.path % shape.PATH_SLOTS] += entry.main
        core = window.nodes[0]
        for node in window.nodes:
            node.main = self._main_in(node.first, node.last)
            if node.count > 1 and 100 * node.main >= CORE_SHARE * self.total:
                core = node
        heading, latest = scales.MIDDLE, -1000
        for row in range(len(window.entries)):
            entry = window.entries[row]
            self._describe(row, entry, core)
            self.features.put(columns.HEADING_CHANCE, row, heading)
            self.features.put(columns.SINCE_MAIN, row, min(row - latest, 255))
            heading = entry.chance if entry.block.kind == kinds.HEADING else heading
            latest = row if entry.chance > LIKELY else latest
        latest = len(window.entries) + 1000
        for row in range(len(window.entries) - 1, -1, -1):
            self.features.put(columns.UNTIL_MAIN, row, min(latest - row, 255))
            latest = row if window.entry(row).chance > LIKELY else latest

    def _describe(self, row: int, entry: HeldBlock, core: Node) -> None:
        window, features, end = self.window, self.features, len(self.window.entries) - 1
        group, outer = window.nodes[entry.node.group], window.nodes[entry.node.outer]
        path = entry.node.path % shape.PATH_SLOTS
        features.put(columns.CHANCE, row, entry.chance)
        features.put(columns.PREVIOUS_CHANCE, row, window.entry(max(row - 1, 0)).chance)
        features.put(columns.NEXT_CHANCE, row, window.entry(min(row + 1, end)).chance)
        features.put(columns.NEAR_CHANCE, row, self._mean(max(row - NEAR, 0), min(row + NEAR, end)))
        features.put(columns.FAR_CHANCE, row, self._mean(max(row - FAR, 0), min(row + FAR, end)))
        features.put(columns.PATH_CHANCE, row, scales.share(self.path_main[path], features.path_size[path]))
        features.put(columns.GROUP_CHANCE, row, scales.share(group.main, group.size))
        features.put(columns.OUTER_CHANCE, row, scales.share(outer.main, outer.size))
        features.put(columns.GROUP_SHARE, row, scales.share(group.main, self.total))
        features.put(columns.OUTER_SHARE, row, scales.share(outer.main, self.total))
        features.put(columns.CORE_CHANCE, row, scales.share(core.main, core.size))
        features.put(columns.IN_CORE, row, core.first <= row <= core.last)
        features.put(columns.MAIN_BEFORE, row, scales.magnitude(entry.main_before))
        features.put(columns.MAIN_AFTER, row, scales.magnitude(self.total - entry.main_before - entry.main))

    def _main_in(self, first: int, last: int) -> int:
        entry = self.window.entry(last)
        return entry.main_before + entry.main - self.window.entry(first).main_before

    def _mean(self, first: int, last: int) -> int:
        entry = self.window.entry(last)
        size = entry.size_before + entry.size - self.window.entry(first).size_before
        return scales.share(self._main_in(first, last), size)
