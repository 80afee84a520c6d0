"""Character references: `&amp;`, `&#38;`, `&#x26;` and the old names that need no semicolon."""

from html.entities import html5

from ragparse.core import characters, codes, native, words
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import names
from ragparse.core.markup.names import NameTable

# Returned in place of a position when the answer depends on bytes that have not arrived.
WAIT = -1
NAMED = {name.encode(): text.encode() for name, text in html5.items()}
# Nearly all references are these, and finding them makes no Python object.
COMMON = NameTable({name: ord(html5[f"{name};"]) for name in ("amp", "gt", "lt", "nbsp", "quot", "rsquo")})
LONGEST_NAME = 32
LONGEST_BARE_NAME = 6  # the longest of the names that need no semicolon
# Numbers in the C1 range mean what the byte means in windows-1252.
WINDOWS_1252 = [ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)) for byte in range(0x80, 0xA0)]


def marks_to_decode(word: int) -> int:
    """Mark the bytes of text or of a value that are not simply copied: `&`, CR, NUL and all that are not ASCII."""
    marks = word | words.ascii_equal(word, codes.AMPERSAND)
    return marks | words.ascii_equal(word, codes.CARRIAGE_RETURN) | words.ascii_equal(word, codes.NULL_BYTE)


class ReferenceReader:
    """Appends what a reference stands for to `output`.

    A number can have any length, so its digits are consumed as they arrive, and `read_digits` carries on with it.
    """

    def __init__(self, output: Buffer, in_attribute: bool) -> None:
        self.output = output
        self.in_attribute = in_attribute
        self.base = 0  # not 0 while a number is unfinished
        self.number = 0

    def read(self, data: Bytes, at: int, end: int, final: bool) -> int:
        """Read from the `&` at `at`, and return the position after the reference, or WAIT."""
        if at + 1 < end and data[at + 1] == codes.HASH:
            return self._numeric(data, at, end, final)
        stop, key = at + 1, 0
        while stop < end and stop - at <= LONGEST_NAME and characters.is_alphanumeric(data[stop]):
            key = names.extend_key(key, data[stop])
            stop += 1
        if stop == end and not final:
            return WAIT
        if stop < end and data[stop] == codes.SEMICOLON:
            if COMMON.get(key):
                self.output.push_code_point(COMMON.get(key))
                return stop + 1
            if self._named(data, at + 1, stop + 1):
                return stop + 1
        stop = min(stop, at + 1 + LONGEST_BARE_NAME)
        while stop > at + 2:
            # In an attribute, such as a URL with a query, "&copy=1" is not a reference.
            continues = stop < end and (data[stop] == codes.EQUALS or characters.is_alphanumeric(data[stop]))
            if not (self.in_attribute and continues) and self._named(data, at + 1, stop):
                return stop
            stop -= 1
        self.output.push(codes.AMPERSAND)
        return at + 1

    def _named(self, data: Bytes, start: int, end: int) -> bool:
        text = NAMED.get(native.bytes_of(data, start, end))
        if text is not None:
            self.output.write(text)
        return text is not None

    def _numeric(self, data: Bytes, at: int, end: int, final: bool) -> int:
        hexadecimal = at + 2 < end and characters.lower(data[at + 2]) == codes.LOWER_X
        first = at + 3 if hexadecimal else at + 2
        if first >= end and not final:
            return WAIT
        base = 16 if hexadecimal else 10
        if first >= end or _digit(data[first]) >= base:
            self.output.push(codes.AMPERSAND)
            return at + 1
        self.base, self.number = base, 0
        return self.read_digits(data, first, end, final)

    def read_digits(self, data: Bytes, at: int, end: int, final: bool) -> int:
        while at < end and _digit(data[at]) < self.base:
            self.number = min(self.number * self.base + _digit(data[at]), codes.LAST_CODE_POINT + 1)
            at += 1
        if at == end and not final:
            return at
        point, self.base = self.number, 0
        if not 0 < point <= codes.LAST_CODE_POINT or 0xD800 <= point <= 0xDFFF:
            point = codes.REPLACEMENT
        elif 0x80 <= point < 0xA0:
            point = WINDOWS_1252[point - 0x80]
        self.output.push_code_point(point)
        return at + 1 if at < end and data[at] == codes.SEMICOLON else at


def _digit(byte: int) -> int:
    """A hexadecimal digit's value, or 16."""
    if characters.is_digit(byte):
        return byte - codes.ZERO
    letter = characters.lower(byte)
    return letter - codes.LOWER_A + 10 if codes.LOWER_A <= letter <= codes.LOWER_F else 16
