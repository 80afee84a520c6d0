"""The elements that give a page its shape. Handles headings and paragraphs, and passes lists and tables on."""

from ragparse.core.markup import tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.lists.elements import Lists


class Structure:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.lists = Lists(flow)

    def open(self, role: int, tag: Tag, depth: int) -> int:
        flow = self.flow
        if role == roles.HEADING:
            flow.begin_heading(tag.id - tags.H1 + 1)
            return role
        # A heading that was never closed ends at the first real block after its text.
        flow.end_block()
        if role == roles.PARAGRAPH:
            return role
        flow.level = 0
        if role & roles.IS_TABLE_PART:
            return flow.table.open_part(role, tag, depth, flow.containers.current)
        return self.lists.open(role, tag)

    def close(self, role: int, depth: int) -> None:
        if role == roles.PARAGRAPH:
            self.flow.end_block()
            return
        self.flow.end_heading()
        if role & roles.IS_TABLE_PART:
            self.flow.table.close_part(role, depth)
        elif role & roles.IS_LIST_PART:
            self.lists.close(role)
