"""Keeps text from being read as Markdown or HTML, with a backslash only where a reader could be misled."""

from ragparse import characters, codes, kinds
from ragparse.buffer import Buffer
from ragparse.characters import Bytes
from ragparse.writer import hazards, spans, tex
from ragparse.writer import run as runs
from ragparse.writer.run import Run

# A neighbour that is markup, or in another part of the block.
UNKNOWN = 0


class Escaper:
    """Copies a run's text to `output`, between one edge of a span and the next."""

    def __init__(self, run: Run, output: Buffer, escapes: bool) -> None:
        self.run = run
        self.output = output
        self.escapes = escapes
        self.expects_tex = False
        self.has_company = False  # other text will join the run in one Markdown paragraph or cell
        self.in_link = False
        self.has_bare_opener = False  # a delimiter in a URL was left unescaped
        self.start = self.end = 0

    def write(self, start: int, end: int) -> None:
        text, output = self.run.text, self.output
        data, at = text.data, start if self.run.seen else end
        self.start, self.end = start, end
        while at < end:
            byte = data[at]
            if not runs.CLASSES[byte] & hazards.ANY:
                at += 1
                continue
            closing = tex.find_closing(data, at, end, self.expects_tex)
            if closing > 0:
                output.copy(text, start, at)
                start = at = self._formula(at, closing)
                continue
            stop = at + 1 if runs.CLASSES[byte] == hazards.OTHER else characters.skip_run(data, at, end, byte)
            if self.escapes and self._is_hazard(at, stop):
                for position in range(at, stop):
                    output.copy(text, start, position)
                    output.push(codes.BACKSLASH)
                    start = position
            at = stop
        output.copy(text, start, end)

    def _formula(self, at: int, closing: int) -> int:
        data, output = self.run.text.data, self.output
        length, start = tex.delimiter_length(data, at, self.end), output.size
        display = length == 2 and data[at + 1] != codes.LEFT_PARENTHESIS
        tex.write_formula(output, data, at + length, closing, display)
        output.flag(start + 1, output.size, kinds.GLUED)
        self.run.used |= spans.MATH
        self.expects_tex = True
        return closing + length

    def _neighbour(self, at: int) -> int:
        run = self.run
        if self.start <= at < self.end:
            return run.text.data[at]
        if at < 0:
            has_edge = run.edge_count > 0 and run.places[0] == 0
        else:
            has_edge = at != run.text.size or (run.edge_count > 0 and run.places[run.edge_count - 1] == at)
        return UNKNOWN if has_edge or self.has_company else codes.SPACE

    def _is_hazard(self, at: int, stop: int) -> bool:
        text = self.run.text
        data, before, after = text.data, self._neighbour(at - 1), self._neighbour(stop)
        byte = data[at]
        if byte == codes.BACKSLASH:
            return after in (UNKNOWN, codes.NEWLINE) or characters.is_punctuation(after)
        if byte == codes.EXCLAMATION:
            return after == UNKNOWN and self._link_opens_at(stop)
        if byte == codes.LEFT_BRACKET:
            return self.in_link
        if byte == codes.RIGHT_BRACKET:
            # The output defines no link labels, so only "](" and a leading "[label]:" mean anything.
            following = data[stop] if stop < text.size else codes.SPACE
            is_label = following == codes.COLON and data[0] == codes.LEFT_BRACKET
            return self.in_link or following == codes.LEFT_PARENTHESIS or is_label
        if byte == codes.LESS_THAN:
            return after == UNKNOWN or _opens_tag(data, stop, text.size)
        if byte == codes.AMPERSAND:
            return is_reference(data, stop, text.size)
        if byte == codes.BACKTICK:
            return True
        if byte != codes.DOLLAR and characters.is_blank(before) and characters.is_blank(after):
            return False
        if byte == codes.UNDERSCORE and characters.is_alphanumeric(before) and characters.is_alphanumeric(after):
            return False
        if byte in (codes.UNDERSCORE, codes.TILDE) and not self.run.used and _is_in_url(data, at):
            # GitHub shows a backslash in a URL, so one goes there only to keep a delimiter from closing another.
            may_close = characters.is_alphanumeric(before) or not characters.is_alphanumeric(after)
            if not (self.has_bare_opener and may_close) and not self.has_company:
                self.has_bare_opener |= byte == codes.TILDE or not characters.is_alphanumeric(before)
                return False
        return self._may_pair(byte)

    def _may_pair(self, byte: int) -> bool:
        if self.has_company or self.run.repeated & runs.CLASSES[byte]:
            return True
        if byte == codes.DOLLAR:
            return self.run.used & (spans.MATH | spans.DISPLAY_MATH) != 0
        return self.run.used & (spans.DELIMITED | spans.SUBSCRIPT | spans.LEAVES) != 0

    def _link_opens_at(self, place: int) -> bool:
        run = self.run
        for edge in range(run.edge_count):
            if run.places[edge] == place and run.spans[edge] & (spans.LINK | spans.RAW) and run.partners[edge] > edge:
                return True
        return False


def _opens_tag(data: Bytes, at: int, end: int) -> bool:
    """Whether what follows a `<` makes it a tag or an autolink."""
    if at < end and (characters.is_letter(data[at]) or data[at] in (codes.SLASH, codes.EXCLAMATION, codes.QUESTION)):
        return True
    while at < end and data[at] not in (codes.SPACE, codes.LESS_THAN, codes.AT_SIGN):
        at += 1
    return at < end and data[at] == codes.AT_SIGN


def _is_in_url(data: Bytes, at: int) -> bool:
    start = at
    while start > 0 and at - start < 256 and not characters.is_blank(data[start - 1]):
        start -= 1
    return characters.search(data, start, at, b"://") >= 0


def is_reference(data: Bytes, at: int, end: int) -> bool:
    """Whether what follows a `&` makes it a character reference."""
    if at < end and data[at] == codes.HASH:
        at += 1
    start = at
    while at < end and characters.is_alphanumeric(data[at]):
        at += 1
    return start < at < end and data[at] == codes.SEMICOLON


def line_hazard(data: Bytes, start: int, end: int, opens_item: bool) -> int:
    """Where a backslash must go to keep this line from starting a block, or -1."""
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
