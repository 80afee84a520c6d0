"""The elements that give a page its shape. Handles headings and paragraphs, and passes lists and tables on."""

from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.lists.elements import Lists


class Structure:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.lists = Lists(flow)

    def open(self, role: int, tag: Tag, depth: int, id: int, found: int) -> int:
        """`id` is what the element is treated as, and `found` is its meanings."""
        flow = self.flow
        if role == roles.HEADING:
            level = id - tags.H1 + 1 if tags.H1 <= id <= tags.H6 else 2
            if found & meanings.HEADING:
                level = max(min(tag.integer(attributes.ARIA_LEVEL, level), 6), 1)
            flow.begin_heading(level, tags.H1 <= id <= tags.H6)
            return role
        # A heading that was never closed ends at the first real block after its text.
        flow.end_block()
        if role == roles.PARAGRAPH:
            return role
        flow.level = 0
        if role & roles.IS_TABLE_PART:
            if flow.tabs.waiting:
                flow.tabs.release(0 if flow.tabs.current is not None else flow.tabs.panels)
            return flow.table.open_part(role, tag, depth, flow.containers.current)
        return self.lists.open(role, tag, found)

    def close(self, role: int, depth: int) -> None:
        if role == roles.PARAGRAPH:
            self.flow.end_block()
            return
        if role == roles.CELL and depth == self.flow.table.cell_depth:
            self.flow.end_cell()
        self.flow.end_heading()
        if role & roles.IS_TABLE_PART:
            self.flow.table.close_part(role, depth)
        elif role & roles.IS_LIST_PART:
            self.lists.close(role)
