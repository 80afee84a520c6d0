"""TeX between dollars: writing it, and finding it in text that was left for MathJax or KaTeX to render."""

from ragparse.core import characters, codes, limits, native
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes


def write_formula(output: Buffer, data: Bytes, start: int, end: int, display: bool) -> None:
    start = characters.skip_blanks(data, start, end)
    end = characters.trim_blanks(data, start, end)
    output.repeat(codes.DOLLAR, 1 + display)
    for at in range(start, end):
        byte = data[at]
        output.push(codes.SPACE if byte == codes.NEWLINE else byte)
        # Put a space inside `<a` and `](`. TeX ignores it, and a reader without math support then sees no tag or link.
        following = data[at + 1] if at + 1 < end else codes.SPACE
        opens_tag = characters.is_letter(following) or following in (codes.SLASH, codes.EXCLAMATION, codes.QUESTION)
        if (byte == codes.LESS_THAN and opens_tag) or (
            byte == codes.RIGHT_BRACKET and following == codes.LEFT_PARENTHESIS
        ):
            output.push(codes.SPACE)
    output.repeat(codes.DOLLAR, 1 + display)


def delimiter_length(data: Bytes, at: int, end: int) -> int:
    """The length of the opening delimiter at `at`, or 0."""
    following = data[at + 1] if at + 1 < end else codes.SPACE
    if data[at] == codes.BACKSLASH:
        return 2 if following in (codes.LEFT_PARENTHESIS, codes.LEFT_BRACKET) else 0
    return 0 if data[at] != codes.DOLLAR or following == codes.SPACE else 2 if following == codes.DOLLAR else 1


def find_closing(data: Bytes, at: int, end: int, expected: bool) -> int:
    """Where the formula that opens at `at` has its closing delimiter, or -1.

    Unless the page is `expected` to hold TeX, only `\\(`, `\\[` and `$$` open a formula, and its content must look like
    TeX: it needs a `^`, a `_`, an `=` or a command.
    """
    length = delimiter_length(data, at, end)
    if not length or (length == 1 and not expected):
        return -1
    opening, last = data[at + length - 1], min(end, at + limits.TEXT_FORMULA_SIZE) - length
    closing = codes.RIGHT_PARENTHESIS if opening == codes.LEFT_PARENTHESIS else codes.RIGHT_BRACKET
    start = position = at + length
    while position <= last:
        byte, following = data[position], data[position + 1] if position + 1 < end else codes.SPACE
        if byte == codes.DOLLAR and opening == codes.DOLLAR:
            # "$5 and $10" is not a formula.
            is_price = data[position - 1] == codes.SPACE or characters.is_digit(following)
            closes = following == codes.DOLLAR if length == 2 else not is_price
            return position if closes and expected and position > start else -1
        if byte == codes.BACKSLASH and opening != codes.DOLLAR and following in (opening, closing):
            has_content = characters.skip_blanks(data, start, position) < position
            return position if following == closing and expected and has_content else -1
        if byte in (codes.CARET, codes.UNDERSCORE, codes.EQUALS) or (
            byte == codes.BACKSLASH and characters.is_letter(following)
        ):
            expected = True
        position += 2 if byte == codes.BACKSLASH else 1
    return -1


def environment_end(data: Bytes, at: int, end: int) -> int:
    """Where the `\\begin{name}…\\end{name}` at `at` ends, or -1. MathJax renders one with no delimiters round it."""
    if not characters.starts_with(data, at, end, b"\\begin{"):
        return -1
    end = min(end, at + limits.TEXT_FORMULA_SIZE)
    brace = characters.find(data, at, end, codes.RIGHT_BRACE)
    name = native.bytes_of(data, at + len(b"\\begin"), brace).lower() + b"}"
    # A page about LaTeX has this one in its prose.
    if name == b"{document}":
        return -1
    depth = 1
    while depth and (brace := characters.search(data, brace, end, name)) >= 0:
        depth += characters.starts_with(data, brace - len(b"\\begin"), end, b"\\begin")
        depth -= characters.starts_with(data, brace - len(b"\\end"), end, b"\\end")
        brace += len(name)
    return brace
