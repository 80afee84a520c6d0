"""Reads TeX between dollars or escaped brackets. A price is no formula, and nor is an escaped `\\[1\\]`."""

from ragparse.core import characters, codes, limits
from ragparse.stages.formats.markdown import constructs
from ragparse.stages.formats.markdown.cursor import Cursor


def read_dollars(cursor: Cursor, at: int) -> int:
    """As in Pandoc, no space may be just inside single dollars, and no digit straight after them."""
    if cursor.byte(at + 1) == codes.DOLLAR:
        end = cursor.find(at + 2, b"$$", not (cursor.is_at_start() and cursor.ends_line(at + 2)))
        if (
            not at + 2 < end < at + limits.MARKDOWN_FORMULA_SIZE
            or characters.search(cursor.source.data, at, end, b"\n\n") >= 0
        ):
            return cursor.copy(at, at + 2)
        write(cursor, at + 2, end, True)
        return end + 2
    end = -1 if characters.is_blank(cursor.byte(at + 1)) else cursor.find(at + 1, b"$", True)
    while end > 0 and cursor.byte(end - 1) == codes.BACKSLASH and end < at + limits.TEXT_FORMULA_SIZE:
        end = cursor.find(end + 1, b"$", True)
    if not 0 < end < at + limits.TEXT_FORMULA_SIZE or characters.is_blank(cursor.byte(end - 1)):
        return cursor.copy(at, at + 1)
    has_code = characters.find(cursor.source.data, at, end, codes.BACKTICK) < end
    if (
        characters.is_alphanumeric(cursor.byte(end + 1))
        and (characters.is_digit(cursor.byte(end + 1)) or cursor.byte(end - 1) in b"/:-_")
    ) or has_code:
        return cursor.copy(at, at + 1)
    write(cursor, at + 1, end, False)
    return end + 1


def read_brackets(cursor: Cursor, at: int) -> int:
    is_display = cursor.byte(at + 1) == codes.LEFT_BRACKET
    end = cursor.find(at + 2, b"\\]" if is_display else b"\\)", True)
    if not 0 < end < at + limits.MARKDOWN_FORMULA_SIZE or not _is_tex(cursor, at + 2, end, is_display):
        return cursor.copy(at, at + 2)
    write(cursor, at + 2, end, is_display)
    return end + 2


def _is_tex(cursor: Cursor, at: int, end: int, is_display: bool) -> bool:
    data, has_sign, has_operand = cursor.source.data, False, False
    if end == at + 1:
        return characters.is_letter(data[at]) and not is_display and cursor.last_byte() in b" ("
    # Converters escape every bracket, as in `array\[i+1\]`, so inside a line those need a surer sign.
    is_doubted = is_display and not (cursor.is_at_start() and cursor.ends_line(end + 2))
    while at < end:
        if data[at] == codes.BACKSLASH:
            at += 1
            has_sign |= characters.is_letter(data[at]) or data[at] in b"%,;"
        else:
            has_sign |= data[at] in b"^{" or (data[at] in b"_=+" and not is_doubted)
            has_sign |= data[at] == codes.EQUALS and data[at - 1] == codes.SPACE
        has_operand |= characters.is_alphanumeric(data[at])
        at += 1
    return has_sign and has_operand


def write(cursor: Cursor, start: int, end: int, is_display: bool) -> None:
    """Write the formula as an element, on one line. A comment would then swallow the rest, and so goes."""
    lines = cursor.text(start, end).split("\n")
    is_quoted = (
        characters.find(cursor.output.data, cursor.line_start, cursor.content_start, codes.GREATER_THAN)
        < cursor.content_start
    )
    tex = constructs.literal(
        " ".join(
            filter(None, [_without_comment(line.lstrip(" >") if is_quoted else line, len(lines)) for line in lines])
        )
    )
    if cursor.for_display:
        cursor.output.write_text(f'<span class="math math-{"display" if is_display else "inline"}">{tex}</span>')
    else:
        cursor.output.write_text(f'<span data-tex="{tex}"{" display=block" if is_display else ""}></span>')


def _without_comment(line: str, count: int) -> str:
    """A percent sign straight after a digit is meant as one."""
    at = line.find("%") if count > 1 else -1
    while at > 0 and (line[at - 1] == "\\" or line[at - 1].isdigit()):
        at = line.find("%", at + 1)
    return line.strip() if at < 0 else line[:at].strip()
