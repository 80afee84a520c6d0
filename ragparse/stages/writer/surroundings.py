"""What any element may do beside its role: change its text's look, stand apart, end headings, or be a tab or an icon.

Each of those adds an extra to the element's role, so that it can be undone when the element ends.
"""

from ragparse.core import kinds
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.appearance import looks, reading
from ragparse.stages.writer.appearance.spacer import Spacer
from ragparse.stages.writer.appearance.typesetter import Typesetter
from ragparse.stages.writer.controls import HeldControl
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.inline import spans


class Surroundings:
    def __init__(self, flow: Flow, control: HeldControl) -> None:
        self.flow = flow
        self.spacer = Spacer(self.flow.run, control)
        self.typesetter = Typesetter(flow, control)
        self.panels_depth = -1  # the depth of the element whose children are panels

    def open(self, tag: Tag, depth: int, role: int, found: int) -> int:
        """Take an element with its role and its meanings, before its role is acted on. Return its extras."""
        extras = self.spacer.open(tag, depth, role, found)
        if reading.changes_look(tag) or found & meanings.KEEPS_LINES:
            extras |= self._change_look(tag, depth, role, found)
        if found & (meanings.SECTION | meanings.ASIDE | meanings.NOTE) or role == roles.ITEM:
            self.flow.boxes.open(self._box_kind(found), depth)
            extras |= roles.ENDS_HEADINGS
        if self.flow.table.cell is not None:
            self._note_icon(tag, found)
        elif found & (meanings.TAB | meanings.PANEL | meanings.PANELS) or depth == self.panels_depth + 1:
            extras |= self._open_tab_part(tag, depth, found)
        return extras

    def _change_look(self, tag: Tag, depth: int, role: int, found: int) -> int:
        flow = self.flow
        if role & roles.IS_BOX or role == roles.BREAK:
            if reading.breaks_page(tag):
                flow.soft_boundary()
                flow.break_page()
            # A paragraph is given a symbol font for the sake of its bullet.
            look = reading.look_of(tag, flow.run.look) & ~looks.FONTS
        else:
            look = reading.look_of(tag, flow.run.look)
        look |= looks.KEEPS_LINES if found & meanings.KEEPS_LINES else 0
        if look == flow.run.look:
            return 0
        self.typesetter.open(look, depth)
        return roles.HAS_LOOK

    def _box_kind(self, found: int) -> int:
        if found & (meanings.NOTE | meanings.ASIDE | meanings.SECTION):
            return kinds.NOTE if found & meanings.NOTE else kinds.ASIDE if found & meanings.ASIDE else kinds.SECTION
        # An item of a numbered list may be there only to number a heading.
        return kinds.SECTION if self.flow.containers.current.number >= 0 else kinds.NOTE

    def _note_icon(self, tag: Tag, found: int) -> None:
        flow = self.flow
        if flow.run.visible or tag.id in (tags.TD, tags.TH, tags.TR, tags.INPUT):
            return
        if tag.has(attributes.ARIA_LABEL) or tag.has(attributes.TITLE):
            flow.icon_label = flow.icon_label or tag.string(attributes.ARIA_LABEL) or tag.string(attributes.TITLE)
        elif found & (meanings.TICK_ICON | meanings.CROSS_ICON):
            flow.icon_label = flow.icon_label or ("✓" if found & meanings.TICK_ICON else "✗")

    def _open_tab_part(self, tag: Tag, depth: int, found: int) -> int:
        flow = self.flow
        if flow.level or (tag.id == tags.LABEL and flow.run.visible):
            return 0
        if found & meanings.PANELS:
            self.panels_depth = depth if flow.tabs.waiting else -1
            return roles.ENDS_PANELS
        if not found & meanings.TAB:
            flow.end_block()
            flow.tabs.open_panel(tag, flow.containers.current, flow.count)
            return roles.ENDS_PANEL
        if flow.tabs.current is None:
            flow.end_block()
        if not flow.tabs.open_tab(tag):
            return 0
        flow.run.want(spans.STRONG)
        return roles.ENDS_TAB

    def close(self, extras: int, depth: int) -> None:
        """Call this after the element's own role has been closed."""
        flow = self.flow
        if extras & roles.HAS_LOOK:
            self.typesetter.close(depth)
        if extras & (roles.ENDS_WORD | roles.ENDS_LINE):
            self.spacer.close(extras, depth)
        if extras & (roles.ENDS_TAB | roles.ENDS_PANEL | roles.ENDS_PANELS):
            self._close_tab_part(extras)
        if extras & roles.ENDS_HEADINGS:
            flow.boxes.close(depth, flow.count)

    def _close_tab_part(self, extras: int) -> None:
        flow = self.flow
        flow.soft_boundary()
        if extras & roles.ENDS_TAB:
            flow.run.release(spans.STRONG)
            flow.tabs.current = None
        elif extras & roles.ENDS_PANEL:
            flow.tabs.close_panel()
        else:
            self.panels_depth = -1
