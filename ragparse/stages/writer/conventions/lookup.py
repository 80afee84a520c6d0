"""Compiles the table of conventions into look-ups that cost almost nothing for an element that matches no row."""

import re

from ragparse.core import characters, codes, limits, native
from ragparse.core.markup import attributes, names, styles, tags
from ragparse.core.markup.names import ATTRIBUTE_IDS, NameTable
from ragparse.core.markup.tag import Tag, make_tag
from ragparse.stages.writer.conventions import table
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


def _element_ids(row: Convention) -> list[int]:
    """The ids of the elements that a row applies to. Unknown names share ids, so a row may match a few others too."""
    return [make_tag(name, {}, False, False).id for name in row.on.split()] or list(range(tags.COUNT))


class ClassRow:
    """One class name from a row of the table. Rows that name the same class are chained by `following`."""

    def __init__(self, row: Convention, following: "ClassRow | None") -> None:
        self.meaning = row.meaning
        self.must_be_first = row.sign.kind == "first class"
        self.following = following
        if native.NEEDS_LISTS:
            self.holds_for = native.zeros(tags.COUNT)
        for id in _element_ids(row):
            self.holds_for[id] = True


class AttributeRow:
    """A row of the table that tests an attribute."""

    def __init__(self, row: Convention) -> None:
        self.meaning, self.kind, self.first_level = row.meaning, _KINDS[row.sign.kind], row.sign.first_level
        self.key = names.key_of(row.sign.attribute)
        self.known = ATTRIBUTE_IDS.get(row.sign.attribute, 0)  # 0 unless the attribute has an id of its own
        self.value, self.style_name = row.sign.value.lower().encode(), row.sign.detail.lower().encode()

    def holds(self, tag: Tag) -> bool:
        entry = tag.known_entry(self.known) if self.known else tag.entry_of(self.key)
        if not entry:
            return False
        data, start, end = tag.source.data, tag.starts[entry], tag.end_of(entry)
        if self.kind == STARTS or (self.kind == EQUALS and end - start == len(self.value)):
            return characters.starts_with(data, start, end, self.value)
        if self.kind == CONTAINS:
            return characters.search(data, start, end, self.value) >= 0
        if self.kind == STYLE:
            return styles.has_style(tag, self.style_name, self.value)
        return self.kind == PRESENT or (self.kind == LEVEL and self.level(tag) > 0)

    def level(self, tag: Tag) -> int:
        """The list level, counted from 1, that the last digit of the matching word gives, or 0."""
        data, end = tag.source.data, tag.end(self.known)
        at = styles.style_value(tag, self.style_name) if self.style_name else tag.start(self.known)
        at = characters.search(data, at, end, self.value) if at >= 0 else -1
        if at < 0:
            return 0
        while at < end and data[at] > codes.SPACE and data[at] != codes.SEMICOLON:
            at += 1
        return data[at - 1] - codes.ZERO + 1 - self.first_level if characters.is_digit(data[at - 1]) else 0


class Finder:
    """Finds which of the `wanted` meanings an element has. It is slow to build, so make each one at import."""

    def __init__(self, wanted: int) -> None:
        self.class_rows: list[ClassRow | None] = [None]
        self.attribute_rows: list[list[AttributeRow]] = [[] for _ in range(tags.COUNT)]
        if native.NEEDS_LISTS:
            # For each element: a bit for each attribute that a row looks at, and how many of its classes are read.
            self.tested = native.zeros(tags.COUNT)
            self.classes_read = native.zeros(tags.COUNT)
            self.has_prefix_rows = native.zeros(tags.COUNT)  # whether a row tests what its `class` starts with
            self.openings = native.zeros(256)  # by `_opening`, whether a class or prefix in some row may start so
        numbers: dict[str, int] = {}
        for row in _rows(wanted):
            if row.sign.kind in _KINDS:
                self._add_attribute_row(row)
            elif row.sign.kind in ("class", "first class"):
                self._add_class_rows(row, numbers)
            else:
                raise ValueError(f"this meaning is not found by a pattern: {row}")
        self.classes = NameTable(numbers)

    def _add_attribute_row(self, row: Convention) -> None:
        compiled = AttributeRow(row)
        for id in _element_ids(row):
            self.attribute_rows[id].append(compiled)
            if compiled.known == attributes.CLASS and compiled.kind == STARTS:
                self.has_prefix_rows[id], self.classes_read[id] = True, max(self.classes_read[id], 1)
                self._add_opening(compiled.value)
            else:
                self.tested[id] |= ONE << compiled.known

    def _add_opening(self, name: bytes) -> None:
        for second in name[1:2] or range(256):
            self.openings[_opening(name[0], second)] = True

    def _add_class_rows(self, row: Convention, numbers: dict[str, int]) -> None:
        for name in row.sign.value.lower().split():
            self.class_rows.append(ClassRow(row, self.class_rows[numbers.get(name, 0)]))
            numbers[name] = len(self.class_rows) - 1
            self._add_opening(name.encode())
        for id in _element_ids(row):
            self.classes_read[id] = max(self.classes_read[id], limits.ATTRIBUTE_SIZE if row.sign.kind == "class" else 1)

    def find(self, tag: Tag) -> int:
        if self.classes_read[tag.id] and tag.has(attributes.CLASS) and self._may_match_class(tag):
            is_tested = self.has_prefix_rows[tag.id] or tag.present & self.tested[tag.id] != 0
            return self._by_class(tag) | (self._by_attribute(tag) if is_tested else 0)
        return self._by_attribute(tag) if tag.present & self.tested[tag.id] else 0

    def _may_match_class(self, tag: Tag) -> bool:
        """Where only the first class counts, its first two bytes rule out most elements."""
        data, at = tag.source.data, tag.start(attributes.CLASS)
        return (
            self.classes_read[tag.id] > 1
            or data[at] <= codes.SPACE
            or self.openings[_opening(data[at], data[at + 1])] != 0
        )

    def _by_class(self, tag: Tag) -> int:
        data, at, end, found = tag.source.data, tag.start(attributes.CLASS), tag.end(attributes.CLASS), 0
        for number in range(self.classes_read[tag.id]):
            at = characters.skip_blanks(data, at, end)
            if at == end:
                break
            key = 0
            while at < end and not characters.is_blank(data[at]):
                key = names.extend_key(key, characters.lower(data[at]))
                at += 1
            if self.classes.get(key):
                found |= _meanings_of(self.class_rows[self.classes.get(key)], tag.id, number == 0)
        return found

    def _by_attribute(self, tag: Tag) -> int:
        found, rows = 0, self.attribute_rows[tag.id]
        for row in rows:
            if row.holds(tag):
                found |= row.meaning
        return found

    def level(self, tag: Tag) -> int:
        """The level of a list or an item, from 1, or 0 if it does not say."""
        rows = self.attribute_rows[tag.id]
        for row in rows:
            if row.kind == LEVEL and row.holds(tag):
                return row.level(tag)
        return 0


def _opening(first: int, second: int) -> int:
    """A hash of two bytes that ignores their case."""
    return ((first | codes.CASE_BIT) * 37 + (second | codes.CASE_BIT)) & 255


def _meanings_of(row: ClassRow | None, id: int, is_first: bool) -> int:
    """The meanings of all the rows in a chain that apply to this element."""
    found = 0
    while row is not None:
        if row.holds_for[id] and (is_first or not row.must_be_first):
            found |= row.meaning
        row = row.following
    return found
