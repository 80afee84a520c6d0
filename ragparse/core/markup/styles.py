"""Reads an element's inline style directly from the input, without decoding it."""

from ragparse.core import characters, codes, limits, native, words
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes, properties
from ragparse.core.markup.names import PROPERTY_IDS
from ragparse.core.markup.tag import Tag

ONE = 1


def _letters(word: int) -> int:
    """The word in lower case, up to the first byte that cannot be in a property's name."""
    lower = word | native.EACH_BYTE * codes.CASE_BIT
    others = ~(words.ascii_between(lower, codes.LOWER_A, codes.LOWER_Z) | words.ascii_equal(word, codes.HYPHEN))
    others &= native.EACH_BYTE * 0x80
    return lower & (others ^ (others - 1)) >> 8 if others else lower


def _key(data: Bytes, at: int) -> int:
    """A number for the first sixteen bytes of the name that starts at `at`."""
    first = _letters(native.load_word(data, at))
    return first ^ _letters(native.load_word(data, at + 8)) >> 1 if first >> 56 else first


def _slot(key: int) -> int:
    return key * (native.EACH_BYTE * 0x9D ^ MIXER) >> 48 & 255


def _key_of(name: str) -> int:
    text = Buffer()
    text.write(f"{name}:".encode())
    return _key(text.data, 0)


# A hash table of the known properties. The mixer is the first number that gives each a slot of its own.
MIXER = 0
while len({_slot(_key_of(name)) for name in PROPERTY_IDS}) < len(PROPERTY_IDS):
    MIXER += 0x9E3779B1
KEYS, NUMBERS, SIZES = [0] * 256, [0] * 256, [0] * 256
for _name, _number in PROPERTY_IDS.items():
    _place = _slot(_key_of(_name))
    KEYS[_place], NUMBERS[_place], SIZES[_place] = _key_of(_name), _number, len(_name)


def _index(tag: Tag) -> None:
    """Note where the value of each known property starts. Bit 0 marks the index as made."""
    data, at, end, found = tag.source.data, tag.start(attributes.STYLE), tag.end(attributes.STYLE), ONE
    while (at := characters.skip_blanks(data, at, end)) < end:
        key = _key(data, at)
        slot = _slot(key)
        if KEYS[slot] == key:
            at = characters.skip_blanks(data, at + SIZES[slot], end)
            if at < end and data[at] == codes.COLON:
                at = tag.style_starts[NUMBERS[slot]] = characters.skip_blanks(data, at + 1, end)
                found |= ONE << NUMBERS[slot] if at < end else 0
        at = characters.find(data, at, end, codes.SEMICOLON) + 1
    tag.declared = found


def declares(tag: Tag, name: int) -> bool:
    """Whether the inline style gives one of `properties` a value."""
    if not tag.declared and tag.has(attributes.STYLE):
        _index(tag)
    return tag.declared >> name & 1 != 0


def has_style(tag: Tag, name: int, value: bytes) -> bool:
    """Whether the property's value starts with `value`."""
    return declares(tag, name) and characters.starts_with(
        tag.source.data, tag.style_starts[name], tag.end(attributes.STYLE), value
    )


def value_end(tag: Tag, name: int) -> int:
    """Where a declared property's value ends in the tag's source."""
    return characters.find(tag.source.data, tag.style_starts[name], tag.end(attributes.STYLE), codes.SEMICOLON)


def length(tag: Tag, name: int, font_size: int) -> int:
    """The property's value as a length, or 0."""
    if not declares(tag, name):
        return 0
    return read_length(tag.source.data, tag.style_starts[name], tag.end(attributes.STYLE), font_size)


def read_length(data: Bytes, at: int, end: int, font_size: int) -> int:
    """The length that starts at `at`, in tenths of a point, or 0. `em` and `%` are shares of `font_size`."""
    sign = -1 if data[at] == codes.HYPHEN else 1
    at += sign < 0
    hundredths, weight = 0, 10
    while at < end and characters.is_digit(data[at]):
        hundredths, at = min(hundredths * 10 + (data[at] - codes.ZERO) * 100, 100_000), at + 1
    if at < end and data[at] == codes.PERIOD:
        at += 1
        while at < end and characters.is_digit(data[at]):
            hundredths, weight, at = hundredths + (data[at] - codes.ZERO) * weight, weight // 10, at + 1
    if characters.starts_with(data, at, end, b"pt"):
        tenths = hundredths // 10
    elif characters.starts_with(data, at, end, b"px"):
        tenths = hundredths * 3 // 40
    elif characters.starts_with(data, at, end, b"em"):
        tenths = hundredths * font_size // 100
    elif characters.starts_with(data, at, end, b"%"):
        tenths = hundredths * font_size // 10_000
    elif characters.starts_with(data, at, end, b"rem"):
        tenths = hundredths * 6 // 5
    else:
        tenths = hundredths * 36 // 5 if characters.starts_with(data, at, end, b"in") else 0
    return sign * min(tenths, limits.STYLE_LENGTH)


def is_hidden(tag: Tag) -> bool:
    if tag.has(attributes.HIDDEN):
        return not tag.equals(attributes.HIDDEN, b"until-found")
    return tag.equals(attributes.ARIA_HIDDEN, b"true") or has_style(tag, properties.DISPLAY, b"none")
