"""The tag being read. Its name and attributes are offsets into the input, decoded only when asked for.

One `Tag` is reused for a whole document, so a sink must take what it needs before it returns.
"""

import html
from typing import Any

from ragparse import characters, codes, limits
from ragparse.buffer import Buffer
from ragparse.html.names import ATTRIBUTE_IDS, TAG_IDS, NameTable, key_of
from ragparse.html.references import ReferenceReader

KEYS = [0] * 256
for _name, _id in TAG_IDS.items():
    KEYS[_id] = key_of(_name)
NAMES = {number: name for name, number in TAG_IDS.items()}
KNOWN_ATTRIBUTES = NameTable(ATTRIBUTE_IDS)
ONE = 1
IS_VERBATIM = [byte < codes.NON_ASCII and byte not in b"&\r\0" for byte in range(256)]


class Tag:
    def __init__(self, source: Buffer) -> None:
        self.source = source
        self.decoded = Buffer()
        self.references = ReferenceReader(self.decoded, True)
        # Entry 0 of the offsets is the tag's name. Attribute n has its name at 2n + 1 and its value at 2n + 2.
        # Past the limit there is room for each known attribute, and for one more, where the surplus ones are read.
        self.starts = [0] * 257
        self.ends = [0] * 257
        self.keys = [0] * 128
        self.slots = [0] * 64  # for each known attribute that is present, its number
        self.rules: list[Any] | None = None  # those whose selectors match, if the parser has any
        self.reset(0)

    def reset(self, id: int) -> None:
        self.id = id
        self.key = KEYS[id]
        self.count = 0
        self.present = 0  # a bit for each known attribute
        self.self_closing = False
        self.foreign = False
        self.forced_role = 0  # set by a rule, for the writer

    def add_attribute(self, key: int) -> int:
        """Count the attribute whose name has just been read, and return the entry for its value."""
        number, known = self.count, KNOWN_ATTRIBUTES.get(key)
        if number < limits.ATTRIBUTE_COUNT or (known and not self.has(known)):
            self.count += 1
            self.keys[number] = key
            if not self.has(known):
                self.present |= ONE << known
                self.slots[known] = number
        return 2 * number + 2

    def squeeze(self, last_entry: int) -> None:
        """Drop all input but what this unfinished tag needs. The entry being read stays at the end."""
        size = 0
        for entry in range(last_entry + 1):
            length = self._end_of(entry) - self.starts[entry]
            self.source.move_down(self.starts[entry], size, length)
            self.starts[entry], self.ends[entry] = size, size + length
            size += length
        self.source.truncate(size)

    def _end_of(self, entry: int) -> int:
        return min(self.ends[entry], self.starts[entry] + limits.ATTRIBUTE_SIZE)

    def has(self, attribute: int) -> bool:
        return self.present >> attribute & 1 != 0

    def start(self, attribute: int) -> int:
        """Where a present attribute's undecoded value starts in `source`."""
        return self.starts[2 * self.slots[attribute] + 2]

    def end(self, attribute: int) -> int:
        return self._end_of(2 * self.slots[attribute] + 2)

    def starts_with(self, attribute: int, word: bytes) -> bool:
        return self.has(attribute) and characters.starts_with(
            self.source.data, self.start(attribute), self.end(attribute), word
        )

    def equals(self, attribute: int, word: bytes) -> bool:
        return self.starts_with(attribute, word) and self.end(attribute) - self.start(attribute) == len(word)

    def contains(self, attribute: int, word: bytes) -> bool:
        if not self.has(attribute):
            return False
        return characters.search(self.source.data, self.start(attribute), self.end(attribute), word) >= 0

    def integer(self, attribute: int, default: int) -> int:
        """The digits that an attribute starts with, up to the nine that a Markdown list can count."""
        if not self.has(attribute):
            return default
        data, end = self.source.data, self.end(attribute)
        start = at = characters.skip_blanks(data, self.start(attribute), end)
        number = 0
        while at < end and characters.is_digit(data[at]):
            number = min(number * 10 + data[at] - codes.ZERO, 999_999_999)
            at += 1
        return number if at > start else default

    def is_prefixed(self) -> bool:
        end = self._end_of(0)
        return characters.find(self.source.data, self.starts[0], end, codes.COLON) < end

    def value(self, attribute: int) -> Buffer:
        """An attribute's value, empty if it is absent. The buffer is reused by the next call."""
        if self.has(attribute):
            return self._decode(2 * self.slots[attribute] + 2, True)
        self.decoded.truncate(0)
        return self.decoded

    def string(self, attribute: int) -> str:
        value = self.value(attribute)
        return value.decode(0, value.size)

    def value_by_key(self, key: int) -> Buffer | None:
        for number in range(self.count):
            if self.keys[number] == key:
                return self._decode(2 * number + 2, True)
        return None

    def name(self) -> str:
        return NAMES.get(self.id) or self._name_at(0)

    def attributes(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for number in range(self.count):
            name, value = self._name_at(2 * number + 1), self._decode(2 * number + 2, True)
            found.setdefault(name, value.decode(0, value.size))
        return found

    def markup(self) -> str:
        """The start tag, written so that it reads back the same."""
        pairs = "".join([f' {name}="{html.escape(value)}"' for name, value in self.attributes().items()])
        return f"<{self.name()}{pairs}>"

    def _name_at(self, entry: int) -> str:
        name = self._decode(entry, False)
        return name.extract(0, name.size).lower().decode()

    def _decode(self, entry: int, with_references: bool) -> Buffer:
        data, at, end, output = self.source.data, self.starts[entry], self._end_of(entry), self.decoded
        output.truncate(0)
        while at < end:
            start = at
            while at < end and IS_VERBATIM[data[at]]:
                at += 1
            output.append(data, start, at)
            if at == end:
                break
            byte = data[at]
            if byte == codes.AMPERSAND and with_references:
                at = self.references.read(data, at, end, True)
            elif byte == codes.CARRIAGE_RETURN:
                at += 1
                if at == end or data[at] != codes.NEWLINE:
                    output.push(codes.NEWLINE)
            else:
                length = characters.validate(data, at, end) if byte != codes.AMPERSAND else 1
                if length > 0:
                    output.append(data, at, at + length)
                else:
                    output.push_code_point(codes.REPLACEMENT)
                at = at + max(length, -length) if length else end
        return output
