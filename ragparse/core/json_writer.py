"""Writes chunks as lines of JSON, byte for byte as pydantic does, in about half the time."""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from ragparse.core import codes, native, words
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.models import Chunk, Link, Metadata

ESCAPES = [to_json(chr(byte))[1:-1] for byte in range(128)]
_BEFORE_ID = b'{"id":"'


def json_lines(chunks: list[Chunk]) -> bytes:
    """One chunk a line."""
    writer = _Writer()
    for chunk in chunks:
        writer.write_object(chunk.__dict__)
        writer.output.push(codes.NEWLINE)
    return writer.output.extract(0, writer.output.size)


def with_ids(lines: bytes, change: Callable[[str], str]) -> bytes:
    """The lines with each id changed, to one that needs no escaping."""
    changed, start = [], 0
    while start < len(lines):
        start += len(_BEFORE_ID)
        quote = lines.index(b'"', start)
        end = lines.index(b"\n", quote) + 1
        changed += [_BEFORE_ID, change(lines[start:quote].decode()).encode(), lines[quote:end]]
        start = end
    return b"".join(changed)


class _Writer:
    def __init__(self) -> None:
        self.output = Buffer()
        self.text = Buffer()

    def write(self, value: Any) -> None:
        if value is None:
            self.output.append(b"null", 0, 4)
        elif type(value) is str:
            self.write_string(value)
        elif type(value) is int and 0 <= value < 2**31:
            self.write_number(value)
        elif type(value) is dict:
            self.write_object(value)
        elif type(value) is list:
            self.write_array(value)
        elif type(value) is Metadata or type(value) is Link:
            self.write_object(value.__dict__)
        else:
            self.output.write(to_json(value, inf_nan_mode="null"))

    def write_number(self, number: int) -> None:
        if number >= 10:
            self.write_number(number // 10)
        self.output.push(codes.ZERO + number % 10)

    def write_array(self, items: list[Any]) -> None:
        separator = codes.LEFT_BRACKET
        for item in items:
            self.output.push(separator)
            self.write(item)
            separator = codes.COMMA
        self.output.repeat(codes.LEFT_BRACKET, not items)
        self.output.push(codes.RIGHT_BRACKET)

    def write_object(self, fields: dict[str, Any]) -> None:
        separator = codes.LEFT_BRACE
        for name, value in fields.items():
            self.output.push(separator)
            self.write_string(name)
            self.output.push(codes.COLON)
            self.write(value)
            separator = codes.COMMA
        self.output.repeat(codes.LEFT_BRACE, not fields)
        self.output.push(codes.RIGHT_BRACE)

    def write_string(self, text: str) -> None:
        # Words may be loaded only from a buffer.
        source, output = self.text, self.output
        source.truncate(0)
        source.write_text(text)
        data, at, end = source.data, 0, source.size
        output.push(codes.DOUBLE_QUOTE)
        while True:
            stop = _find_escape(data, at, end)
            output.append(data, at, stop)
            if stop == end:
                break
            output.write(ESCAPES[data[stop]])
            at = stop + 1
        output.push(codes.DOUBLE_QUOTE)


def _find_escape(data: Bytes, at: int, end: int) -> int:
    while True:
        word = native.load_word(data, at)
        marks = words.ascii_equal(word, codes.DOUBLE_QUOTE) | words.ascii_equal(word, codes.BACKSLASH)
        marks = (marks | words.ascii_between(word, 0, codes.SPACE - 1)) & ~word
        if words.has_marks(marks) | (at + 8 >= end):
            return min(at + words.first_marked(marks), end)
        at += 8
