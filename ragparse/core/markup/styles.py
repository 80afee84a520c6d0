"""Reads an element's inline style directly from the input, without decoding it."""

from ragparse.core import characters, codes
from ragparse.core.markup import attributes
from ragparse.core.markup.tag import Tag


def style_value(tag: Tag, name: bytes) -> int:
    """Where the value of an inline style's property starts in the tag's source, or -1."""
    if not tag.has(attributes.STYLE):
        return -1
    data, at, end = tag.source.data, tag.start(attributes.STYLE), tag.end(attributes.STYLE)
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
