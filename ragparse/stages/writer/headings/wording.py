"""Tells from its words whether a line could be a title. A line is a range of UTF-8, with single spaces."""

from ragparse.core import characters, codes
from ragparse.core.characters import Bytes

# A line with more digits than two years have is a telephone number, an address or a blank to fill in.
DATE_DIGITS = 8
# Beside ASCII's: the Chinese full stop, comma, semicolon, colon and exclamation mark.
WIDE_STOPS = (0x3002, 0xFF0C, 0xFF1B, 0xFF1A, 0xFF01)


def is_title(data: Bytes, start: int, end: int, most_words: int) -> bool:
    """Whether the line is a few words that make no sentence, and has no mark of an address or a page's footer.

    If most of its words have capitals, it may have twice as many.
    """
    if start >= end or not (
        characters.is_alphanumeric(data[start]) or data[start] > codes.DELETE or data[start] == codes.DOUBLE_QUOTE
    ):
        return False
    if chr(characters.code_point(data, start)).islower() or _ends_sentence(data, start, end):
        return False
    words, capitals, letters, digits = 1, 1, 0, 0
    for at in range(start, end):
        byte = data[at]
        if byte in (codes.PIPE, codes.AT_SIGN) or (
            byte == codes.COLON and characters.starts_with(data, at, end, b"://")
        ):
            return False
        if byte <= codes.SPACE and at + 1 < end:
            words, capitals = words + 1, capitals + _is_capital(data[at + 1])
        digits += characters.is_digit(byte) or byte == codes.UNDERSCORE or (byte == codes.HYPHEN and digits > 2)
        # The bytes that start with 0xE2 are signs, and any others outside ASCII count as letters.
        letters += characters.is_letter(byte) or (byte >= 0xC3 and byte != 0xE2)
    is_mostly_words = letters >= 2 and digits <= DATE_DIGITS and 4 * letters > end - start > 2
    return is_mostly_words and words <= (2 * most_words if 2 * capitals > words else most_words)


def _is_capital(byte: int) -> bool:
    return codes.UPPER_A <= byte <= codes.UPPER_Z


def _ends_sentence(data: Bytes, start: int, end: int) -> bool:
    at = characters.previous(data, end)
    while at > start and characters.code_point(data, at) in (
        codes.DOUBLE_QUOTE,
        codes.RIGHT_PARENTHESIS,
        0x2019,
        0x201D,
    ):
        at = characters.previous(data, at)
    point = characters.code_point(data, at)
    return point in b".,;:!" if point < codes.NON_ASCII else point in WIDE_STOPS


def is_in_capitals(data: Bytes, start: int, end: int, may_be_one_word: bool) -> bool:
    """One word may be an abbreviation, which is in capitals whatever its style. With a digit, it surely is."""
    capitals = digits = spaces = 0
    for at in range(start, end):
        byte = data[at]
        if codes.LOWER_A <= byte <= codes.LOWER_Z:
            return False
        capitals += _is_capital(byte) or (byte >= 0xC3 and chr(characters.code_point(data, at)).isupper())
        digits, spaces = digits + characters.is_digit(byte), spaces + (byte == codes.SPACE)
        if byte >= 0xC3 and chr(characters.code_point(data, at)).islower():
            return False
    return capitals > 3 and (spaces > 0 or (may_be_one_word and not digits))


def ends_with_page(data: Bytes, start: int, end: int, needs_dots: bool) -> bool:
    """Whether the line ends with a page's number, as an entry in a table of contents does."""
    at = end
    while at > start and characters.is_digit(data[at - 1]):
        at -= 1
    if not 0 < end - at <= 2 + needs_dots:
        return False
    before = characters.trim_blanks(data, start, at)
    if before - start < 3:
        return False
    has_dots = data[before - 1] == codes.PERIOD and data[before - 2] in b". "
    return (
        has_dots or characters.starts_with(data, before - 3, end, b"\xe2\x80\xa6") or (before < at and not needs_dots)
    )


def is_continued(data: Bytes, start: int, end: int) -> bool:
    if characters.search(data, max(start, end - 12), end, b"(cont") >= 0:
        return True
    at = end - len(b"continued")
    return at > start and not characters.is_letter(data[at - 1]) and characters.starts_with(data, at, end, b"continued")
