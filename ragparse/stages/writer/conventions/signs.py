"""The signs by which an element shows that it follows a convention. Names and values match in either case."""

from typing import Literal, NamedTuple


class Sign(NamedTuple):
    kind: Literal[
        "name", "class", "first class", "present", "equals", "starts", "contains", "style", "level", "pattern"
    ]
    value: str = ""
    attribute: str = ""
    detail: str = ""  # the CSS property, for a sign in an inline style
    first_level: int = 1


class Convention(NamedTuple):
    """One row of the table: in pages made by `generator`, an element that shows `sign` has `meaning`."""

    generator: str
    meaning: int
    sign: Sign
    on: str = ""
    """The space-separated names of the elements that it applies to. The default is all, which is slower to look up."""


def any_element() -> Sign:
    """Its name, which the row gives in `on`, is enough."""
    return Sign("name")


def has_class(names: str) -> Sign:
    """The element has any of these space-separated classes. One that ends in `*` needs only to start so."""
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
    """Its inline style gives a property, one of `core/markup/properties.py`, a value that starts with `value`."""
    return Sign("style", value, "style", name)


def level_in_class(start: str, first_level: int) -> Sign:
    """A class that begins with `start` ends in a digit: the list level, which is `first_level` for the outermost."""
    return Sign("level", start, "class", "", first_level)


def level_in_style(name: str, start: str, first_level: int) -> Sign:
    """As `level_in_class`, for a word in the value of a style's property."""
    return Sign("level", start, "style", name, first_level)


def pattern(expression: str) -> Sign:
    """A regular expression with no capturing group. The meaning says what it is matched against."""
    return Sign("pattern", expression)
