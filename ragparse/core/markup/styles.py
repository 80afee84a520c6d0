"""Reads an element's inline style directly from the input, without decoding it."""

from ragparse.core import characters, codes, limits
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes
from ragparse.core.markup.tag import Tag

# A property's slot in a tag's index of them depends on this many bytes of its name. Slot 0 marks the index as made.
HASHED_SIZE = 6
ONE = 1


def _slot(data: Bytes, at: int) -> int:
    first, last = data[at] | codes.CASE_BIT, data[at + HASHED_SIZE - 1] | codes.CASE_BIT
    return (first * 5 + last) % limits.STYLE_SLOTS or 1


def _index(tag: Tag) -> None:
    """Note where the first declaration of each slot starts. A style is asked for many properties that it lacks."""
    data, at, end = tag.source.data, tag.start(attributes.STYLE), tag.end(attributes.STYLE)
    tag.style_slots = ONE
    while (at := characters.skip_blanks(data, at, end)) + HASHED_SIZE < end:
        slot = _slot(data, at)
        if not tag.style_slots >> slot & 1:
            tag.style_slots |= ONE << slot
            tag.style_starts[slot] = at
        at = characters.find(data, at, end, codes.SEMICOLON) + 1


def style_value(tag: Tag, name: bytes) -> int:
    """Where the value of an inline style's property starts in the tag's source, or -1."""
    if not tag.has(attributes.STYLE):
        return -1
    data, at, end = tag.source.data, tag.start(attributes.STYLE), tag.end(attributes.STYLE)
    if len(name) >= HASHED_SIZE:
        if not tag.style_slots:
            _index(tag)
        slot = _slot(name, 0)
        if not tag.style_slots >> slot & 1:
            return -1
        at = tag.style_starts[slot]
    while at < end:
        at = characters.skip_blanks(data, at, end)
        if characters.starts_with(data, at, end, name):
            colon = characters.skip_blanks(data, at + len(name), end)
            if colon < end and data[colon] == codes.COLON:
                return characters.skip_blanks(data, colon + 1, end)
        at = characters.find(data, at, end, codes.SEMICOLON) + 1
    return -1


def has_style(tag: Tag, name: bytes, value: bytes) -> bool:
    at = style_value(tag, name)
    return at >= 0 and characters.starts_with(tag.source.data, at, tag.end(attributes.STYLE), value)


def is_hidden(tag: Tag) -> bool:
    if tag.has(attributes.HIDDEN):
        return not tag.equals(attributes.HIDDEN, b"until-found")
    return tag.equals(attributes.ARIA_HIDDEN, b"true") or has_style(tag, b"display", b"none")
