"""Reading UTF-8 in place, and the classes of ASCII bytes."""

from ragparse.core import codes, native

Bytes = bytes | bytearray


def is_blank(byte: int) -> bool:
    """HTML's white space."""
    return byte in (codes.SPACE, codes.NEWLINE, codes.TAB, codes.CARRIAGE_RETURN, codes.FORM_FEED)


def is_digit(byte: int) -> bool:
    return codes.ZERO <= byte <= codes.NINE


def is_letter(byte: int) -> bool:
    return codes.LOWER_A <= byte | codes.CASE_BIT <= codes.LOWER_Z


def is_alphanumeric(byte: int) -> bool:
    return is_letter(byte) or is_digit(byte)


def is_punctuation(byte: int) -> bool:
    return codes.SPACE < byte < codes.DELETE and not is_alphanumeric(byte)


def is_continuation(byte: int) -> bool:
    return byte & 0xC0 == 0x80


def lower(byte: int) -> int:
    return byte | codes.CASE_BIT if codes.UPPER_A <= byte <= codes.UPPER_Z else byte


def width(lead: int) -> int:
    """The length of the valid sequence that starts with this byte."""
    return 1 if lead < 0x80 else 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4


def validate(data: Bytes, at: int, end: int) -> int:
    """The length of the non-ASCII sequence at `at`. It is negated if invalid, and 0 if `end` cuts it short."""
    lead = data[at]
    if not 0xC2 <= lead <= 0xF4:
        return -1
    # The second byte's range excludes overlong forms, surrogates and code points past the last.
    lowest = 0xA0 if lead == 0xE0 else 0x90 if lead == 0xF0 else 0x80
    highest = 0x9F if lead == 0xED else 0x8F if lead == 0xF4 else 0xBF
    length = width(lead)
    for offset in range(1, length):
        if at + offset >= end:
            return 0
        if not lowest <= data[at + offset] <= highest:
            return -offset
        lowest, highest = 0x80, 0xBF
    return length


def code_point(data: Bytes, at: int) -> int:
    length = width(data[at])
    if length == 1:
        return data[at]
    value = data[at] & (0x7F >> length)
    for offset in range(1, length):
        value = value << 6 | data[at + offset] & 0x3F
    return value


def previous(data: Bytes, at: int) -> int:
    """Where the character before `at` starts."""
    at -= 1
    while is_continuation(data[at]):
        at -= 1
    return at


def count(data: Bytes, start: int, end: int) -> int:
    """The number of characters that start in the range."""
    total = 0
    # Sums that fit in a byte let the C compiler count a whole vector at a time.
    while start < end:
        batch, stop = 0, min(start + 240, end)
        for at in range(start, stop):
            batch += not is_continuation(data[at])
        total += batch
        start = stop
    return total


def is_ascii(data: Bytes, start: int, end: int) -> bool:
    # With no early exit, the C compiler tests a whole vector at a time.
    union = 0
    for at in range(start, end):
        union |= data[at]
    return union < codes.NON_ASCII


def is_wide_space(point: int) -> bool:
    """White space outside ASCII."""
    return 0x2000 <= point <= 0x200A or point in (0x85, 0xA0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000)


def is_cjk(point: int) -> bool:
    """Whether this is Han, kana or a Hangul syllable, any of which is treated as the start of a word."""
    if point < 0x3041 or point in (0x3099, 0x309A):
        return False
    return point <= 0x9FFF or 0xAC00 <= point <= 0xD7A3 or 0xF900 <= point <= 0xFAFF or 0x20000 <= point <= 0x3FFFF


def skip_blanks(data: Bytes, at: int, end: int) -> int:
    while at < end and is_blank(data[at]):
        at += 1
    return at


def trim_blanks(data: Bytes, start: int, end: int) -> int:
    while end > start and is_blank(data[end - 1]):
        end -= 1
    return end


def skip_run(data: Bytes, at: int, end: int, byte: int) -> int:
    while at < end and data[at] == byte:
        at += 1
    return at


def find(data: Bytes, at: int, end: int, byte: int) -> int:
    """The first place of `byte` in the range, or `end`."""
    return native.find(data, at, end, byte)


def longest_run(data: Bytes, at: int, end: int, byte: int) -> int:
    longest = 0
    while at < end:
        start = find(data, at, end, byte)
        at = skip_run(data, start, end, byte)
        longest = max(longest, at - start)
    return longest


def starts_with(data: Bytes, at: int, end: int, word: bytes) -> bool:
    """Whether the range starts with the lower-case `word`, in either case."""
    letters, length = word, len(word)
    if end - at < length:
        return False
    offset = 0
    while offset < length and lower(data[at + offset]) == letters[offset]:
        offset += 1
    return offset == length


def search(data: Bytes, at: int, end: int, word: bytes) -> int:
    """The first place of the lower-case `word` in the range, in either case, or -1."""
    letters, length = word, len(word)
    first = letters[0] | codes.CASE_BIT
    for place in range(at, end - length + 1):
        if data[place] | codes.CASE_BIT == first and starts_with(data, place, end, word):
            return place
    return -1
