"""The elements of lists, quotes and definition lists."""

from ragparse.core import kinds
from ragparse.core.blocks import Section
from ragparse.core.markup import attributes, properties, styles, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.conventions import lookup, meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.flow import Flow

TICKS = Finder(meanings.TICKED)
_COUNTERS = {
    b"lower-alpha": "a", b"lower-latin": "a", b"lower-roman": "i",
    b"upper-alpha": "A", b"upper-latin": "A", b"upper-roman": "I",
}  # fmt: skip


class Lists:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.containers = self.flow.containers
        self.outer_terms: list[Section | None] = []  # for each open definition list, the term that was current before
        self.term_is_defined = True  # false between a term and its definition
        # The flow's count of blocks when the last flat list or item ended. If it is unchanged, the next continues it.
        self.flat_end = -1

    def open(self, role: int, tag: Tag, found: int) -> int:
        containers = self.containers
        if role == roles.ITEM:
            containers.enter_item(tag.integer(attributes.VALUE, -1))
        elif role == roles.LIST:
            containers.enter_list(_first_number(tag))
            if tag.id == tags.OL and tag.count:
                containers.letter_list(_counter(tag))
        elif role == roles.FLAT_LIST:
            containers.enter_flat_list(lookup.level_of(tag), _first_number(tag), self.flow.count == self.flat_end)
        elif role == roles.FLAT_ITEM and containers.current.kind == kinds.LIST:
            is_bullet = found & meanings.BULLET != 0
            containers.enter_indented_item(lookup.level_of(tag), is_bullet, self.flow.count == self.flat_end)
        elif role == roles.FLAT_ITEM:
            containers.enter_flat_item(lookup.level_of(tag), self.flow.count == self.flat_end)
        elif role != roles.QUOTE:
            self._open_definition_part(role, tag)
        elif self.flow.settings.markdown:
            containers.enter_quote()
        else:
            return roles.BLOCK
        if found & meanings.CHECKBOX:
            containers.tick_item(is_ticked(tag))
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


def is_ticked(tag: Tag) -> bool:
    return TICKS.find(tag) != 0


def _counter(tag: Tag) -> str:
    """How a list counts, as its `type` would say: "a", "A", "i" or "I". For numbers it is nothing."""
    for name in (properties.LIST_STYLE_TYPE, properties.LIST_STYLE):
        if styles.declares(tag, name):
            value = tag.source.extract(tag.style_starts[name], styles.value_end(tag, name)).lower()
            return "".join([counter for word, counter in _COUNTERS.items() if word in value][:1])
    return kind if (kind := tag.string(attributes.TYPE)) in ("a", "A", "i", "I") else ""
