"""The tag being read. Its name and attributes are offsets into the input, decoded only when asked for.

One `Tag` is reused for a whole document, so a sink must take what it needs before it returns.
"""

import html

from ragparse.core import characters, codes, limits, native, words
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes, properties, references, tags
from ragparse.core.markup.names import ATTRIBUTE_IDS, TAG_IDS, VOID_ELEMENTS, NameTable, key_of
from ragparse.core.markup.references import ReferenceReader

NAMES = {number: name for name, number in TAG_IDS.items()}
KEYS = [key_of(NAMES.get(id, "")) for id in range(tags.COUNT)]
KNOWN_TAGS = NameTable(TAG_IDS)
KNOWN_ATTRIBUTES = NameTable(ATTRIBUTE_IDS)
# Compiled, this is a 64-bit integer. A literal 1 would be too narrow to shift by up to 63.
ONE = 1


def _skip_verbatim(data: Bytes, at: int, end: int) -> int:
    """The first byte that decoding must check, or `end`."""
    while True:
        marks = references.marks_to_decode(native.load_word(data, at))
        if words.has_marks(marks) | (at + 8 >= end):
            return min(at + words.first_marked(marks), end)
        at += 8


class Tag:
    def __init__(self, source: Buffer) -> None:
        self.source = source
        self.decoded = Buffer()
        self.references = ReferenceReader(self.decoded, True)
        if native.NEEDS_LISTS:
            # Each entry is a range of `source`. Entry 0 is the tag's name, and attribute n has its name in entry 2n + 1
            # and its value in entry 2n + 2.
            self.starts, self.ends = native.zeros(limits.TAG_ENTRIES), native.zeros(limits.TAG_ENTRIES)
            self.keys = native.zeros(limits.ATTRIBUTE_ROOM)  # the key of each attribute's name
            self.slots = native.zeros(attributes.COUNT)  # for each known attribute that is present, its number
            self.style_starts = native.zeros(properties.COUNT)
        self.reset(0)

    def reset(self, id: int) -> None:
        self.id = id
        self.key = KEYS[id]
        self.count = 0
        self.present = 0  # a bit for each known attribute
        self.declared = 0  # a bit for each property of its style. `styles` fills this and `style_starts` when asked
        self.is_adjacent = False  # whether an element ended just before it; the stack of open elements sets this
        self.self_closing = False
        self.foreign = False  # whether it is in SVG or MathML; the stack of open elements sets this

    def identify(self, key: int) -> None:
        """The tag's name has been read, and has this key."""
        self.key = key
        self.id = KNOWN_TAGS.get(key) or tags.FIRST_UNKNOWN + key % tags.UNKNOWN_COUNT

    def attribute_id(self, key: int) -> int:
        """The id of the attribute whose name has this key, or 0 if it is not a known one."""
        return KNOWN_ATTRIBUTES.get(key)

    def add_attribute(self, key: int, known: int) -> int:
        """Count the attribute whose name has just been read, and return the entry for its value."""
        number = self.count
        # Past the limit only new known attributes count. Any other is read into entries that the next one overwrites.
        if number < limits.ATTRIBUTE_COUNT or (known and not self.has(known)):
            self.count += 1
            self.keys[number] = key
            if not self.has(known):
                self.present |= ONE << known
                self.slots[known] = number
        return 2 * number + 2

    def squeeze(self, last_entry: int) -> None:
        """Shrink `source` to this unfinished tag's entries, so that a huge tag takes bounded memory.

        The entry being read, `last_entry`, ends up last, so that more input extends it.
        """
        size = 0
        for entry in range(last_entry + 1):
            length = self.end_of(entry) - self.starts[entry]
            self.source.move_down(self.starts[entry], size, length)
            self.starts[entry], self.ends[entry] = size, size + length
            size += length
        self.source.truncate(size)

    def end_of(self, entry: int) -> int:
        """Where an entry ends, once it is cut to the longest size allowed."""
        return min(self.ends[entry], self.starts[entry] + limits.ATTRIBUTE_SIZE)

    def has(self, attribute: int) -> bool:
        return self.present >> attribute & 1 != 0

    def start(self, attribute: int) -> int:
        """Where a present attribute's undecoded value starts in `source`."""
        return self.starts[2 * self.slots[attribute] + 2]

    def end(self, attribute: int) -> int:
        return self.end_of(2 * self.slots[attribute] + 2)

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
        """The number that an attribute starts with, capped at the nine digits that a Markdown list allows."""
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
        end = self.end_of(0)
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

    def known_entry(self, attribute: int) -> int:
        """The entry for a known attribute's value, or 0 if it is absent."""
        return 2 * self.slots[attribute] + 2 if self.has(attribute) else 0

    def entry_of(self, key: int) -> int:
        """The entry for the value of any attribute, known or not, or 0 if it is absent."""
        for number in range(self.count):
            if self.keys[number] == key:
                return 2 * number + 2
        return 0

    def value_by_key(self, key: int) -> Buffer | None:
        entry = self.entry_of(key)
        return self._decode(entry, True) if entry else None

    def is_void(self) -> bool:
        return not self.foreign and self.name() in VOID_ELEMENTS

    def name(self) -> str:
        return NAMES.get(self.id) or self._name_at(0)

    def pairs(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for number in range(self.count):
            name, value = self._name_at(2 * number + 1), self._decode(2 * number + 2, True)
            found.setdefault(name, value.decode(0, value.size))
        return found

    def markup(self) -> str:
        """The start tag, written so that it reads back the same."""
        written = "".join([f' {name}="{html.escape(value)}"' for name, value in self.pairs().items()])
        return f"<{self.name()}{written}>"

    def _name_at(self, entry: int) -> str:
        name = self._decode(entry, False)
        return name.extract(0, name.size).lower().decode()

    def _decode(self, entry: int, with_references: bool) -> Buffer:
        data, at, end, output = self.source.data, self.starts[entry], self.end_of(entry), self.decoded
        output.truncate(0)
        while at < end:
            start = at
            at = _skip_verbatim(data, at, end)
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


def make_tag(name: str, pairs: dict[str, str], self_closing: bool, foreign: bool) -> Tag:
    """Build a tag with its own source buffer, for a stage that has recorded an element and now replays it."""
    tag = Tag(Buffer())
    _write_entry(tag, 0, name)
    tag.identify(key_of(name))
    for attribute, value in pairs.items():
        _write_entry(tag, 2 * tag.count + 1, attribute)
        key = key_of(attribute)
        _write_entry(tag, tag.add_attribute(key, tag.attribute_id(key)), html.escape(value))
    tag.self_closing, tag.foreign = self_closing, foreign
    return tag


def _write_entry(tag: Tag, entry: int, text: str) -> None:
    tag.starts[entry] = tag.source.size
    tag.source.write(text.encode())
    tag.ends[entry] = tag.source.size
