"""The ways in which markup can show a convention. Names and values match in either case."""

from typing import Literal, NamedTuple


class Sign(NamedTuple):
    kind: Literal["class", "first class", "present", "equals", "starts", "contains", "style", "level", "pattern"]
    value: str = ""
    attribute: str = ""
    detail: str = ""  # the property of a style
    first_level: int = 1


class Convention(NamedTuple):
    generator: str
    meaning: int
    sign: Sign
    on: str = ""
    """The elements that it holds for, apart by spaces. By default it holds for all, which takes longer to look up."""


def has_class(names: str) -> Sign:
    """The element has any of these classes, which are apart by spaces."""
    return Sign("class", names)


def first_class(names: str) -> Sign:
    """As `has_class`, but only its first class is read. That is faster, and safer for a common word."""
    return Sign("first class", names)


def attribute(name: str) -> Sign:
    return Sign("present", "", name)


def attribute_is(name: str, value: str) -> Sign:
    return Sign("equals", value, name)


def attribute_starts(name: str, value: str) -> Sign:
    return Sign("starts", value, name)


def attribute_contains(name: str, value: str) -> Sign:
    return Sign("contains", value, name)


def style(name: str, value: str) -> Sign:
    """Its inline style gives this property a value that starts so."""
    return Sign("style", value, "style", name)


def level_in_class(start: str, first_level: int) -> Sign:
    """A class that starts so ends with the digit of a list's level, which is `first_level` for the outermost."""
    return Sign("level", start, "class", "", first_level)


def level_in_style(name: str, start: str, first_level: int) -> Sign:
    """As `level_in_class`, for a word in the value of a style's property."""
    return Sign("level", start, "style", name, first_level)


def pattern(expression: str) -> Sign:
    """A regular expression with no capturing group, for the meanings that say what they match it against."""
    return Sign("pattern", expression)
