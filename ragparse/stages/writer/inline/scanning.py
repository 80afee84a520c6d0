"""Finds the next byte of prose that needs a closer look, eight bytes at a time."""

from ragparse.core import codes, native, words
from ragparse.core.characters import Bytes
from ragparse.stages.writer.inline import hazards

# The class in `hazards` of each byte, or 0 for an ordinary one.
CLASSES = [0] * 256
for _class, _members in {
    hazards.UNUSUAL: bytes([*range(0x20), codes.DELETE, 0xC2, 0xCD, 0xE1, 0xE2, 0xE3, 0xEF]),
    hazards.BLANK: b" \t\n\v\f\r\x1c\x1d\x1e\x1f",
    hazards.ASTERISK: b"*",
    hazards.UNDERSCORE: b"_",
    hazards.TILDE: b"~",
    hazards.DOLLAR: b"$",
    hazards.OTHER: b"\\`[]<&!",
}.items():
    for _member in _members:
        CLASSES[_member] = _class


def _markup_marks(word: int) -> int:
    """Mark the bytes that may be read as Markdown. A few ordinary ones that lie between them are marked too."""
    marks = words.ascii_between(word, codes.EXCLAMATION, codes.AMPERSAND) | words.ascii_equal(word, codes.ASTERISK)
    marks |= words.ascii_equal(word, codes.LESS_THAN) | words.ascii_between(word, codes.LEFT_BRACKET, codes.BACKTICK)
    return (marks | words.ascii_between(word, codes.TILDE, codes.DELETE)) & ~word


def _class_marks(word: int) -> int:
    """Mark at least every byte that has a class, other than a space."""
    marks = _markup_marks(word) | words.ascii_between(word, 0, codes.SPACE - 1) & ~word
    if words.has_marks(word):
        leads = words.ascii_equal(word, 0xC2 - 0x80) | words.ascii_between(word, 0xE1 - 0x80, 0xE3 - 0x80)
        marks |= (leads | words.ascii_equal(word, 0xCD - 0x80) | words.ascii_equal(word, 0xEF - 0x80)) & word
    return marks


for _member in range(256):
    assert _member == codes.SPACE or not CLASSES[_member] or _class_marks(_member) & 0x80, "a class needs a mark"


def copy_ordinary(data: Bytes, start: int, end: int, output: bytearray, to: int) -> int:
    """Copy ordinary bytes and single spaces, and return how many. It may write eight bytes more than that."""
    at, previous_space = start, 0
    while True:
        word = native.load_word(data, at)
        native.move(data, at, output, to + at - start, 8)
        spaces = words.ascii_equal(word, codes.SPACE) & ~word
        marks = _class_marks(word) | spaces & (spaces << 8 | previous_space)
        if words.has_marks(marks) | (at + 8 >= end):
            return min(at + words.first_marked(marks), end) - start
        at, previous_space = at + 8, spaces >> 56 & 0x80


def skip_blanks(data: Bytes, at: int, end: int) -> int:
    """The first byte that is not of the class BLANK, or `end`."""
    while True:
        word = native.load_word(data, at)
        blanks = words.ascii_between(word, codes.TAB, codes.CARRIAGE_RETURN) | words.ascii_between(word, 0x1C, 0x20)
        if words.has_marks(~blanks | word) | (at + 8 >= end):
            return min(at + words.first_marked(~blanks | word), end)
        at += 8


def find_markup(data: Bytes, at: int, end: int) -> int:
    """The first byte that may be read as Markdown, or `end`."""
    while at < end:
        marks = _markup_marks(native.load_word(data, at))
        if not words.has_marks(marks):
            at += 8
            continue
        at += words.first_marked(marks)
        if at >= end or CLASSES[data[at]] & hazards.ANY:
            break
        at += 1
    return min(at, end)
