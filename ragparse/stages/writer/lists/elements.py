"""The elements of lists, quotes and definition lists."""

from ragparse.core import kinds
from ragparse.core.blocks import Section
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.flow import Flow

LEVELS, TASKS, TICKS = Finder(meanings.LIST_LEVEL), Finder(meanings.TASK), Finder(meanings.TICKED)


class Lists:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.containers = self.flow.containers
        self.outer_terms: list[Section | None] = []  # for each open definition list, the term that was current before
        self.term_is_defined = True  # false between a term and its definition
        # The flow's count of blocks when the last flat list or item ended. If it is unchanged, the next continues it.
        self.flat_end = -1

    def open(self, role: int, tag: Tag) -> int:
        containers = self.containers
        if role == roles.ITEM:
            containers.enter_item(tag.integer(attributes.VALUE, -1))
            if TASKS.find(tag):
                containers.tick_item(TICKS.find(tag) != 0)
        elif role == roles.LIST:
            containers.enter_list(_first_number(tag))
        elif role == roles.FLAT_LIST:
            containers.enter_flat_list(LEVELS.level(tag), _first_number(tag), self.flow.count == self.flat_end)
        elif role == roles.FLAT_ITEM:
            containers.enter_flat_item(LEVELS.level(tag), self.flow.count == self.flat_end)
        elif role != roles.QUOTE:
            self._open_definition_part(role, tag)
        elif self.flow.settings.markdown:
            containers.enter_quote()
        else:
            return roles.BLOCK
        return role

    def close(self, role: int) -> None:
        if role in (roles.ITEM, roles.LIST, roles.QUOTE):
            self.containers.leave()
        elif role in (roles.FLAT_LIST, roles.FLAT_ITEM):
            self.containers.leave_flat()
            self.flat_end = self.flow.count
        elif role == roles.DEFINITIONS:
            self.flow.term = self.outer_terms.pop()
            self.term_is_defined = True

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
                # Only a term with an id, as in API documentation, acts as a heading. Others are paragraphs.
                flow.level = kinds.TERM_LEVEL


def _first_number(tag: Tag) -> int:
    return tag.integer(attributes.START, 1) if tag.id == tags.OL else -1
