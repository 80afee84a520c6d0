"""Keeps text from being read as Markdown or HTML, with a backslash only where a reader could be misled."""

from ragparse.core import characters, codes, escaping, kinds
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.stages.writer.inline import hazards, scanning, spans
from ragparse.stages.writer.inline.run import Run
from ragparse.stages.writer.math import tex

# Stands for a neighbouring byte that cannot be seen from here, because it is markup or in another part of the block.
UNKNOWN = 0


class Escaper:
    """Copies a run's text to `output`, between one edge of a span and the next."""

    def __init__(self, run: Run, output: Buffer, escapes: bool) -> None:
        self.run = run
        self.output = output
        self.escapes = escapes
        self.expects_tex = False  # the page is known to have TeX in its text
        self.has_other_text = False  # other text will join the run in one Markdown paragraph or cell
        self.in_link = False
        self.has_bare_opener = False  # a `_` or `~` in a URL was left unescaped, and could open a span
        self.start = self.end = 0

    def write(self, start: int, end: int) -> None:
        text, output = self.run.text, self.output
        data, at = text.data, start
        self.start, self.end = start, end
        while self.run.seen and (at := scanning.find_markup(data, at, end)) < end:
            byte = data[at]
            if byte in (codes.BACKSLASH, codes.DOLLAR) and (stop := self._formula(start, at)) > at:
                start = at = stop
                continue
            stop = at + 1 if scanning.CLASSES[byte] == hazards.OTHER else characters.skip_run(data, at, end, byte)
            if self.escapes and self._is_hazard(at, stop):
                for position in range(at, stop):
                    output.copy(text, start, position)
                    output.push(codes.BACKSLASH)
                    start = position
            at = stop
        output.copy(text, start, end)

    def _formula(self, unwritten: int, at: int) -> int:
        """If a formula starts at `at`, write the text before it and then it, unescaped. Return where it ends."""
        data, output = self.run.text.data, self.output
        length = tex.delimiter_length(data, at, self.end)
        if length:
            closing = tex.find_closing(data, at, self.end, self.expects_tex)
        else:
            closing = tex.environment_end(data, at, self.end) if self.expects_tex else -1
        if closing < 0:
            return at
        output.copy(self.run.text, unwritten, at)
        start, display = output.size, length != 1 and data[at + 1] != codes.LEFT_PARENTHESIS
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
        return UNKNOWN if has_edge or self.has_other_text else codes.SPACE

    def _is_hazard(self, at: int, stop: int) -> bool:
        """Whether the special character, or run of one character, from `at` to `stop` needs escaping."""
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
            return escaping.is_reference(data, stop, text.size)
        if byte == codes.BACKTICK:
            return True
        if byte != codes.DOLLAR and characters.is_blank(before) and characters.is_blank(after):
            return False
        if byte == codes.UNDERSCORE and characters.is_alphanumeric(before) and characters.is_alphanumeric(after):
            return False
        if byte in (codes.UNDERSCORE, codes.TILDE) and not self.run.used and _is_in_url(data, at):
            # GitHub would show a backslash in a bare URL, so escape there only if this could close an earlier opener.
            may_close = characters.is_alphanumeric(before) or not characters.is_alphanumeric(after)
            if not (self.has_bare_opener and may_close) and not self.has_other_text:
                self.has_bare_opener |= byte == codes.TILDE or not characters.is_alphanumeric(before)
                return False
        return self._may_pair(byte)

    def _may_pair(self, byte: int) -> bool:
        """Whether the block may hold another such delimiter for this one to pair with. One alone is harmless."""
        if self.has_other_text or self.run.repeated & scanning.CLASSES[byte]:
            return True
        if byte == codes.DOLLAR:
            return self.run.used & (spans.MATH | spans.DISPLAY_MATH) != 0
        return self.run.used & (spans.DELIMITED | spans.SUBSCRIPT | spans.LEAVES) != 0

    def _link_opens_at(self, place: int) -> bool:
        run = self.run
        for edge in range(run.edge_count):
            if (
                run.places[edge] == place
                and run.edge_spans[edge] & (spans.LINK | spans.RAW)
                and run.partners[edge] > edge
            ):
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
