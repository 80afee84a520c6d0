"""Reads the margin of each line: its indentation, and the markers of its quotes and list items.

The parser has the last word on those. This need only know enough to tell code from prose. It also takes off the
indentation that generators allow inside their tags, which CommonMark would read as code.
"""

from ragparse.core import characters, codes, limits, native
from ragparse.stages.formats.markdown.cursor import Cursor

CODE_INDENT = 4


class Margins:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.items = self.bodies = 0  # how many list items are open, and how many indented bodies
        if native.NEEDS_LISTS:
            self.item_columns = native.zeros(limits.MARKDOWN_DEPTH)  # where each item's content starts
            # For each body: the least indentation of its lines, and how much is taken off them in all.
            self.least, self.shifts = native.zeros(limits.MARKDOWN_DEPTH), native.zeros(limits.MARKDOWN_DEPTH)
        self.tag_indent = -1  # the indentation of the tag whose body may start on the next line
        # Of the line: its indentation as written, and the columns of its content and of its innermost container's.
        self.indent = self.column = self.base = 0
        self.quotes = 0
        self.starts_item = False

    def read(self, at: int, in_code: bool, most_quotes: int) -> int:
        """Write the margin of the line that starts here, and return where its content starts."""
        cursor, start = self.cursor, at
        self.column = self.base = self.quotes = 0
        self.starts_item = False
        at = self._past_spaces(at)
        self.indent = self.column
        if not in_code and cursor.byte(at) != codes.NEWLINE:
            self._follow_bodies()
        cursor.line_start = cursor.output.size
        shift = self.shifts[self.bodies - 1] if self.bodies else 0
        if shift:
            self.column, start = max(self.column - shift, 0), at
            cursor.output.repeat(codes.SPACE, self.column)
        at = self._past_quotes(at, most_quotes) if in_code else self._past_markers(at)
        cursor.copy(start, at)
        cursor.content_start = cursor.output.size
        return at

    def _past_spaces(self, at: int) -> int:
        end = at + limits.MARKDOWN_INDENT
        while at < end and (byte := self.cursor.byte(at)) in (codes.SPACE, codes.TAB):
            self.column += 1 if byte == codes.SPACE else CODE_INDENT - self.column % CODE_INDENT
            at += 1
        return at

    def _follow_bodies(self) -> None:
        cursor, count = self.cursor, self.bodies
        while self.bodies and self.indent < self.least[self.bodies - 1]:
            self.bodies -= 1
        if self.bodies < count and cursor.in_paragraph:
            cursor.output.push(codes.NEWLINE)
            cursor.in_paragraph = False
        if 0 <= self.tag_indent < self.indent and self.bodies < limits.MARKDOWN_DEPTH:
            shift = self.indent - self.tag_indent
            shift = shift if cursor.is_mdx else min(shift, CODE_INDENT)
            self.least[self.bodies] = self.tag_indent + shift
            self.shifts[self.bodies] = shift + (self.shifts[self.bodies - 1] if self.bodies else 0)
            self.bodies += 1
        self.tag_indent = -1

    def _past_quotes(self, at: int, most: int) -> int:
        while self.quotes < most and self.cursor.byte(at) == codes.GREATER_THAN:
            self.quotes, self.column = self.quotes + 1, self.column + 1
            at = self._past_spaces(at + 1)
        return at

    def _past_markers(self, at: int) -> int:
        cursor, passed = self.cursor, 0  # how many of the open items the line is known to be in
        for _ in range(limits.MARKDOWN_DEPTH):
            while passed < self.items and self.item_columns[passed] <= self.column:
                self.base, passed = max(self.base, self.item_columns[passed]), passed + 1
            size = 0 if self.is_indented() else self._marker_size(at)
            if not size:
                break
            is_quote = cursor.byte(at) == codes.GREATER_THAN
            self.column += size
            self.base, at = self.column + 1, self._past_spaces(at + size)
            if is_quote:
                self.quotes += 1
            elif passed < limits.MARKDOWN_DEPTH:
                self.base = self.column if self.base <= self.column < self.base + CODE_INDENT else self.base
                self.item_columns[passed], self.items, self.starts_item = self.base, passed + 1, True
                passed += 1
        if cursor.byte(at) != codes.NEWLINE and not cursor.in_paragraph:
            self.items = passed
        return at

    def _marker_size(self, at: int) -> int:
        cursor, end = self.cursor, at
        if cursor.byte(at) == codes.GREATER_THAN:
            return 1
        while end < at + 9 and characters.is_digit(cursor.byte(end)):
            end += 1
        is_marker = cursor.byte(end) in b".)" if end > at else cursor.byte(at) in b"-+*:"
        return end + 1 - at if is_marker and characters.is_blank(cursor.byte(end + 1)) else 0

    def is_indented(self) -> bool:
        return self.column - self.base >= CODE_INDENT
