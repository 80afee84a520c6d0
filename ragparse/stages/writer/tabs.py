"""Moves each tab's label to the start of its panel.

Labels are held until their panels come. If other text comes first they are written where they stood, so none is lost.
"""

from ragparse.core import limits
from ragparse.core.blocks import Block, Container
from ragparse.core.markup import attributes, styles
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer.held import Held
from ragparse.stages.writer.tables.held_table import HeldTable


class Tab:
    def __init__(self, level: int) -> None:
        self.level = level  # how many panels are open round it
        self.id = self.target = ""  # its own id, and its panel's
        self.is_selected = False
        self.blocks: list[Block] = []


class Tabs:
    def __init__(self, table: HeldTable) -> None:
        self.table = table
        self.held = Held(limits.TAB_BLOCKS)
        self.waiting: list[Tab] = []
        self.current: Tab | None = None  # the tab whose label is being written
        self.panels = 0

    def open_tab(self, tag: Tag) -> bool:
        """Return whether it is a new tab, and not the link inside one."""
        is_new = self.current is None
        if self.current is None:
            if len(self.waiting) >= limits.TAB_BLOCKS:
                self.release(0)
            self.current = Tab(self.panels)
            self.waiting.append(self.current)
        self.current.id = self.current.id or tag.string(attributes.ID)
        self.current.is_selected |= tag.equals(attributes.ARIA_SELECTED, b"true")
        target = (tag.string(attributes.ARIA_CONTROLS) or tag.string(attributes.HREF)).rpartition("#")[2]
        self.current.target = self.current.target or target
        return is_new

    def takes(self, block: Block) -> bool:
        """Whether the block is part of a label, and so is held. Call this for each block while a tab is waiting."""
        if self.current is None or self.held.is_full():
            self.release(0 if self.current is not None else self.panels)
            return False
        block.guess = None
        self.current.blocks.append(self.held.add(block))
        return True

    def open_panel(self, tag: Tag, container: Container, number: int) -> None:
        """Write the panel's label, as if it had been made here."""
        if (tab := self._tab_for(tag)) is not None:
            self.waiting.remove(tab)
            for block in tab.blocks:
                block.container, block.number, block.leads = container, number, True
                self.table.add(block)
            self._tidy()
        self.panels += 1

    def _tab_for(self, panel: Tag) -> Tab | None:
        """The tab that names the panel or that it names. If they use no names, it is the next in order.

        But a page may have only the panel of the selected tab, and then does not hide it.
        """
        is_shown = not styles.is_hidden(panel) and not panel.contains(attributes.CLASS, b"tab-pane")
        id, label = panel.string(attributes.ID), panel.string(attributes.ARIA_LABELLEDBY)
        first = None
        for tab in self.waiting:
            if tab.level == self.panels and tab is not self.current:
                if (id and tab.target == id) or (label and tab.id == label):
                    return tab
                if (
                    (first is None or (is_shown and tab.is_selected))
                    and not (id and tab.target)
                    and not (label and tab.id)
                ):
                    first = tab
        return first

    def close_panel(self) -> None:
        self.release(self.panels)
        self.panels -= 1

    def release(self, level: int) -> None:
        """Write the labels that are inside at least so many panels, and stop waiting for their own."""
        start = len(self.waiting)
        while start:
            tab = self.waiting[start - 1]
            if tab.level < level:
                break
            start -= 1
        for tab in self.waiting[start:]:
            for block in tab.blocks:
                self.table.add(block)
            self.current = None if tab is self.current else self.current
        del self.waiting[start:]
        self._tidy()

    def _tidy(self) -> None:
        if not self.waiting:
            self.held.take()
