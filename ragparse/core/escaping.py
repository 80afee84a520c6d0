"""The checks on what Markdown would misread that several stages share, such as at a line's start or after a fence."""

import re

from ragparse.core import characters, codes
from ragparse.core.characters import Bytes

# In TeX, a percent sign makes the rest of its line a comment.
TEX_COMMENT = re.compile(r"(?<!\\)%.*")
LANGUAGE_NAME = r"([\w+#.-]{1,32})(?![^\s;:,{])"
_IS_LANGUAGE = re.compile(LANGUAGE_NAME)
_NO_LANGUAGE = frozenset(
    "auto default highlight hljs nohighlight none notranslate null plain undefined wrapper".split()
)


def fence_language(name: str) -> str:
    """The name if it names a language and is safe after a fence, or else nothing."""
    name = name.strip()
    return name if _IS_LANGUAGE.fullmatch(name) and name.lower() not in _NO_LANGUAGE else ""


def is_reference(data: Bytes, at: int, end: int) -> bool:
    """Whether what follows a `&` makes it a character reference."""
    if at < end and data[at] == codes.HASH:
        at += 1
    start = at
    while at < end and characters.is_alphanumeric(data[at]):
        at += 1
    return start < at < end and data[at] == codes.SEMICOLON


def line_hazard(data: Bytes, start: int, end: int, opens_item: bool) -> int:
    """Where a backslash must go to keep this line from starting a block, or -1.

    `opens_item` says that the line is the first of a list item, where "[ ] " would be read as a checkbox.
    """
    byte = data[start]
    if characters.is_digit(byte):
        at = start
        while at < end and characters.is_digit(data[at]):
            at += 1
        is_marker = at < end and data[at] in (codes.PERIOD, codes.RIGHT_PARENTHESIS) and _ends_word(data, at + 1, end)
        return at if is_marker and at - start <= 9 else -1
    if byte == codes.HASH:
        starts_block = _ends_word(data, characters.skip_run(data, start, end, byte), end)
    elif byte in (codes.HYPHEN, codes.PLUS, codes.ASTERISK, codes.UNDERSCORE, codes.EQUALS, codes.PIPE, codes.COLON):
        is_bullet = byte in (codes.HYPHEN, codes.PLUS, codes.ASTERISK) and _ends_word(data, start + 1, end)
        starts_block = is_bullet or _is_ruling(data, start, end)
    elif byte == codes.TILDE:
        starts_block = characters.starts_with(data, start, end, b"~~~")
    elif byte == codes.LEFT_BRACKET:
        is_box = characters.starts_with(data, start, end, b"[ ] ") or characters.starts_with(data, start, end, b"[x] ")
        starts_block = opens_item and is_box
    else:
        starts_block = byte == codes.GREATER_THAN
    return start if starts_block else -1


def _ends_word(data: Bytes, at: int, end: int) -> bool:
    return at == end or data[at] == codes.SPACE


def _is_ruling(data: Bytes, start: int, end: int) -> bool:
    """Whether the line could be a rule, a heading's underline or a table's delimiter row."""
    first, has_hyphen = data[start], False
    in_table = first in (codes.HYPHEN, codes.PIPE, codes.COLON)
    for at in range(start, end):
        has_hyphen |= data[at] == codes.HYPHEN
        if data[at] not in (first, codes.SPACE) and not (
            in_table and data[at] in (codes.HYPHEN, codes.PIPE, codes.COLON)
        ):
            return False
    return has_hyphen or not in_table


def heading_hazard(data: Bytes, start: int, end: int) -> int:
    """Where a backslash must go to keep final hashes from closing the heading, or -1."""
    at = end
    while at > start and data[at - 1] == codes.HASH:
        at -= 1
    return at if at < end and (at == start or data[at - 1] == codes.SPACE) else -1
