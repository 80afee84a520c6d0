"""The elements that give a page its shape: headings, quotes, lists, definitions and tables."""

from ragparse import kinds
from ragparse.blocks import Section
from ragparse.html import attributes, tags
from ragparse.html.tag import Tag
from ragparse.writer import cells, hints, roles
from ragparse.writer.flow import Flow


class Structure:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.containers = self.flow.containers
        self.table = self.flow.table
        self.outer_terms: list[Section | None] = []  # for each open definition list, the term that it stands under
        self.term_is_defined = True
        self.flat_end = -1  # the flow's count after the last flat list or item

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
        if role == roles.QUOTE and not flow.settings.markdown:
            return roles.BLOCK
        if role == roles.ITEM:
            self.containers.enter_item(tag.integer(attributes.VALUE, -1))
            if tag.has(attributes.DATA_INLINE_TASK_ID):
                self.containers.tick_item(tag.contains(attributes.CLASS, b"checked"))
        elif role == roles.LIST:
            self.containers.enter_list(_first_number(tag))
        elif role == roles.FLAT_LIST:
            self.containers.enter_flat_list(hints.docs_list_level(tag), _first_number(tag), flow.count == self.flat_end)
        elif role == roles.QUOTE:
            self.containers.enter_quote()
        elif role == roles.FLAT_ITEM:
            self.containers.enter_flat_item(hints.word_list_level(tag), flow.count == self.flat_end)
        elif role >= roles.TABLE:
            return self._open_table_part(role, tag, depth)
        else:
            self._open_definition_part(role, tag)
        return role

    def close(self, role: int, depth: int) -> None:
        flow = self.flow
        if role == roles.PARAGRAPH:
            flow.end_block()
            return
        flow.end_heading()
        if role in (roles.ITEM, roles.LIST, roles.QUOTE):
            self.containers.leave()
        elif role in (roles.FLAT_LIST, roles.FLAT_ITEM):
            self.containers.leave_flat()
            self.flat_end = flow.count
        elif role == roles.DEFINITIONS:
            flow.term = self.outer_terms.pop()
            self.term_is_defined = True
        elif role == roles.CELL:
            self.table.close_cell(depth)
        elif role == roles.TABLE:
            self.table.close(depth)

    def _open_definition_part(self, role: int, tag: Tag) -> None:
        flow = self.flow
        if role == roles.DEFINITIONS:
            self.outer_terms.append(flow.term)
            self.term_is_defined = True
        elif role == roles.DEFINITION:
            self.term_is_defined = True
        elif self.outer_terms:
            # A term with no id that follows another is a second signature of the same thing.
            if self.term_is_defined or tag.has(attributes.ID):
                flow.term = self.outer_terms[len(self.outer_terms) - 1]
            self.term_is_defined = False
            if tag.has(attributes.ID):
                flow.level = kinds.TERM_LEVEL

    def _open_table_part(self, role: int, tag: Tag, depth: int) -> int:
        table = self.table
        if role == roles.TABLE:
            is_layout = tag.equals(attributes.ROLE, b"presentation") or tag.equals(attributes.ROLE, b"none")
            table.open(depth, self.containers.current, is_layout or not self.flow.settings.tables)
        elif not table.holds_cells():
            return roles.BLOCK
        elif role == roles.TABLE_SECTION:
            table.open_section(tag.id)
        elif role == roles.ROW:
            table.open_row()
        else:
            table.open_cell(cells.read_cell(tag), depth)
        return role


def _first_number(tag: Tag) -> int:
    return tag.integer(attributes.START, 1) if tag.id == tags.OL else -1
