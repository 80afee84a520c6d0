"""Finds where MDX's JavaScript ends, without parsing it."""

from ragparse.core import characters, codes
from ragparse.core.characters import Bytes


def script_end(data: Bytes, at: int, end: int, is_module: bool) -> int:
    """The end of the `{…}` at `at`, or of the import or export there, which a blank line ends. With none, -1."""
    depth = 0
    while at < end:
        byte = data[at]
        if byte == codes.LEFT_BRACE or (is_module and byte in b"(["):
            depth += 1
        elif byte == codes.RIGHT_BRACE or (is_module and byte in b")]"):
            depth -= 1
            if depth <= 0 and not is_module:
                return at + 1
        elif byte == codes.NEWLINE and is_module and depth <= 0 and (at + 1 == end or data[at + 1] == codes.NEWLINE):
            return at
        elif byte == codes.SLASH and at + 1 < end and data[at + 1] == codes.ASTERISK:
            at = characters.search(data, at + 2, end, b"*/") + 1
            if not at:
                return -1
        elif byte in b'"`' or (byte == codes.SINGLE_QUOTE and not characters.is_alphanumeric(data[at - 1])):
            at = _string_end(data, at, end)
        at += 1
    return end if is_module and depth <= 0 else -1


def _string_end(data: Bytes, at: int, end: int) -> int:
    """The place of the closing quote. A quote with none on its line is in JSX text, and ends with that line."""
    quote = data[at]
    at += 1
    while at < end and data[at] != quote:
        if data[at] == codes.NEWLINE and quote != codes.BACKTICK:
            return at - 1
        at += 2 if data[at] == codes.BACKSLASH else 1
    return at


def tag_end(data: Bytes, at: int, end: int) -> int:
    """The place after the `>` of a tag whose name ends at `at`. If it is no tag, the place reached, negated."""
    while at < end:
        byte = data[at]
        if byte == codes.GREATER_THAN:
            return at + 1
        if byte == codes.LEFT_BRACE:
            at = script_end(data, at, end, False) - 1
            at = at if at >= 0 else end
        elif byte in b"\"'" and data[at - 1] in b"= ":
            at = characters.find(data, at + 1, end, byte)
        elif byte in b"<`":
            break
        elif byte == codes.NEWLINE and at + 1 < end and data[at + 1] == codes.NEWLINE:
            # A blank line may stand in JSX. Before anything but an attribute, this was prose such as "a<b".
            at = characters.skip_blanks(data, at, end) - 1
            if not _goes_on(data, at + 1, end):
                break
        at += 1
    return -min(at, end)


def _goes_on(data: Bytes, at: int, end: int) -> bool:
    start = at
    while at < end and (characters.is_alphanumeric(data[at]) or data[at] in b"-_:"):
        at += 1
    return characters.starts_with(data, at, end, b"=" if at > start else b"/>")
