"""Compiles the table of conventions into look-ups that cost almost nothing for an element that matches no row."""

import re
from functools import cache

from ragparse.core import characters, codes, limits, native, words
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes, names, styles, tags
from ragparse.core.markup.names import ATTRIBUTE_IDS, PROPERTY_IDS
from ragparse.core.markup.tag import Tag, make_tag
from ragparse.stages.writer.conventions import signs, table
from ragparse.stages.writer.conventions.signs import Convention

ONE = 1
PRESENT, EQUALS, STARTS, CONTAINS, STYLE, LEVEL = range(6)
_KINDS = {"present": PRESENT, "equals": EQUALS, "starts": STARTS, "contains": CONTAINS, "style": STYLE, "level": LEVEL}


def _rows(wanted: int) -> list[Convention]:
    return [row for row in table.CONVENTIONS if row.meaning & wanted]


def attribute_keys(meaning: int) -> list[int]:
    """The keys of the attributes that have this meaning, in the table's order."""
    return [names.key_of(row.sign.attribute) for row in _rows(meaning)]


def expression(meaning: int) -> str:
    """One regular expression for all the patterns that have this meaning."""
    return f"(?:{'|'.join([row.sign.value for row in _rows(meaning)])})"


def label_pattern(meaning: int) -> re.Pattern[str]:
    return re.compile(rf"\s*{expression(meaning)}\s*", re.IGNORECASE | re.DOTALL)


@cache
def _element_ids(listed: str) -> list[int]:
    """The ids of the elements that a row applies to. Unknown names share ids, so a row may match a few others too."""
    return [make_tag(name, {}, False, False).id for name in listed.split()] or list(range(tags.COUNT))


class Test:
    """A test from the table. Those that are tried on the same occasion are chained by `following`."""

    def __init__(self, row: Convention, value: str, following: "Test | None") -> None:
        self.meaning, self.following, self.first_level = row.meaning, following, row.sign.first_level
        self.kind = _KINDS.get(row.sign.kind, STARTS if value.endswith("*") else EQUALS)
        self.value = value.lower().removesuffix("*").encode()
        self.must_be_first = row.sign.kind == "first class"
        self.key = names.key_of(row.sign.attribute)
        self.known = ATTRIBUTE_IDS.get(row.sign.attribute, 0)  # 0 unless the attribute has an id of its own
        self.style_name = PROPERTY_IDS[row.sign.detail] if row.sign.detail else 0
        if native.NEEDS_LISTS:
            self.holds_for = native.zeros(tags.COUNT)
        for id in _element_ids(row.on):
            self.holds_for[id] = True

    def matches(self, data: Bytes, start: int, end: int) -> bool:
        is_possible = self.kind == STARTS or end - start == len(self.value)
        return is_possible and characters.starts_with(data, start, end, self.value)

    def holds(self, tag: Tag) -> bool:
        """Whether the element passes a test of an attribute."""
        if self.kind == STYLE:
            return styles.has_style(tag, self.style_name, self.value)
        entry = tag.known_entry(self.known) if self.known else tag.entry_of(self.key)
        if not entry:
            return False
        if self.kind in (EQUALS, STARTS):
            return self.matches(tag.source.data, tag.starts[entry], tag.end_of(entry))
        if self.kind == CONTAINS:
            return characters.search(tag.source.data, tag.starts[entry], tag.end_of(entry), self.value) >= 0
        return self.kind == PRESENT or self.level(tag) > 0

    def level(self, tag: Tag) -> int:
        """The list level, counted from 1, that the last digit of the matching word gives, or 0."""
        if self.style_name and not styles.declares(tag, self.style_name):
            return 0
        data, end = tag.source.data, tag.end(self.known)
        at = tag.style_starts[self.style_name] if self.style_name else tag.start(self.known)
        at = characters.search(data, at, end, self.value)
        if at < 0:
            return 0
        while at < end and data[at] > codes.SPACE and data[at] != codes.SEMICOLON:
            at += 1
        return data[at - 1] - codes.ZERO + 1 - self.first_level if characters.is_digit(data[at - 1]) else 0


class Finder:
    """Finds which of the `wanted` meanings an element has. It is slow to build, so make each one at import."""

    def __init__(self, wanted: int) -> None:
        # The chains of rows: by the `_opening` of a class, and by the id of an attribute.
        self.class_rows: list[Test | None] = [None] * limits.CLASS_SLOTS
        self.attribute_rows: list[Test | None] = [None] * attributes.COUNT
        if native.NEEDS_LISTS:
            # For each element: what its name means, a bit for each attribute that a row tests, and how many of its
            # classes are read.
            self.inherent, self.tested = native.zeros(tags.COUNT), native.zeros(tags.COUNT)
            self.classes_read = native.zeros(tags.COUNT)
            self.has_rows = native.zeros(limits.CLASS_SLOTS)
        for row in _rows(wanted):
            if row.sign.kind == "level" and row.sign.attribute == "class":
                self._add_class_rows(row._replace(sign=signs.has_class(f"{row.sign.value}*")))
            elif row.sign.kind in _KINDS:
                self._add_attribute_row(row)
            elif row.sign.kind in ("class", "first class"):
                self._add_class_rows(row)
            elif row.sign.kind == "name":
                for id in _element_ids(row.on):
                    self.inherent[id] |= row.meaning
            else:
                raise ValueError(f"this meaning is not found by a pattern: {row}")

    def _add_attribute_row(self, row: Convention) -> None:
        known = ATTRIBUTE_IDS.get(row.sign.attribute, 0)
        self.attribute_rows[known] = Test(row, row.sign.value, self.attribute_rows[known])
        for id in _element_ids(row.on):
            self.tested[id] |= ONE << known

    def _add_class_rows(self, row: Convention) -> None:
        for name in row.sign.value.split():
            letters = name.removesuffix("*").encode()
            slot = _opening(letters + b"  ", 0, len(letters))
            self.class_rows[slot], self.has_rows[slot] = Test(row, name, self.class_rows[slot]), True
        for id in _element_ids(row.on):
            self.classes_read[id] = max(self.classes_read[id], limits.ATTRIBUTE_SIZE if row.sign.kind == "class" else 1)

    def find(self, tag: Tag) -> int:
        found = self.inherent[tag.id]
        if self.classes_read[tag.id] and tag.has(attributes.CLASS):
            found |= self._by_class(tag)
        return found | self._by_attributes(tag) if tag.present & self.tested[tag.id] else found

    def _by_class(self, tag: Tag) -> int:
        data, at, end, found = tag.source.data, tag.start(attributes.CLASS), tag.end(attributes.CLASS), 0
        for number in range(self.classes_read[tag.id]):
            while at < end and data[at] <= codes.SPACE:
                at += 1
            if at == end:
                break
            start, at = at, _class_end(data, at, end)
            if self.has_rows[_opening(data, start, at)]:
                found |= self._of_class(tag, start, at, number == 0)
        return found

    def _of_class(self, tag: Tag, start: int, end: int, is_first: bool) -> int:
        found, row = 0, self.class_rows[_opening(tag.source.data, start, end)]
        while row is not None:
            if (
                row.holds_for[tag.id]
                and (is_first or not row.must_be_first)
                and row.matches(tag.source.data, start, end)
            ):
                found |= row.meaning
            row = row.following
        return found

    def _by_attributes(self, tag: Tag) -> int:
        found, left = 0, tag.present & self.tested[tag.id]
        while left:
            known = words.lowest_bit(left)
            row, left = self.attribute_rows[known], left & (left - 1)
            while row is not None:
                if row.holds_for[tag.id] and row.holds(tag):
                    found |= row.meaning
                row = row.following
        return found


def level_of(tag: Tag) -> int:
    """The level of a list or an item, from 1, which is also that of one that does not say."""
    for row in _LEVELS:
        if row.holds_for[tag.id] and row.holds(tag):
            return row.level(tag)
    return 1


def _class_end(data: Bytes, at: int, end: int) -> int:
    while True:
        word = native.load_word(data, at)
        marks = words.ascii_between(word, 0, codes.SPACE) & ~word
        if words.has_marks(marks) | (at + 8 >= end):
            return min(at + words.first_marked(marks), end)
        at += 8


def _opening(data: Bytes, start: int, end: int) -> int:
    """A hash of a class's first three bytes that ignores their case. So a prefix in a row needs at least three."""
    second = data[start + 1] | codes.CASE_BIT if end - start > 1 else 0
    third = data[start + 2] | codes.CASE_BIT if end - start > 2 else 0
    return ((data[start] | codes.CASE_BIT) * 677 + second * 26 + third) & limits.CLASS_SLOTS - 1


_LEVELS = [Test(row, row.sign.value, None) for row in table.CONVENTIONS if row.sign.kind == "level"]
