"""Turns a gathered run into inline Markdown, now that both ends of every span are known."""

from ragparse.core import characters, codes, kinds, native
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.settings import Settings
from ragparse.stages.writer.inline import emphasis, hazards, spans
from ragparse.stages.writer.inline.escaper import Escaper
from ragparse.stages.writer.inline.run import Run
from ragparse.stages.writer.math import tex

# How a superscript or subscript is written: as plain text, as the top of a fraction, as `^2` or as `^(n+1)`. These are
# stored in `forms` beside the delimiter bytes of emphasis, so they must differ from all of those.
UNMARKED, NUMERATOR, MARKED, BRACKETED = range(1, 5)
FRACTION_SLASH = 0x2044
ORDINALS = frozenset([b"st", b"nd", b"rd", b"th", b"er", b"re", b"TM", b"SM"])


def write_code_span(output: Buffer, source: Buffer, start: int, end: int) -> None:
    """Write a code span, with more backticks round it than any run of them inside."""
    data, opening = source.data, output.size
    fence = characters.longest_run(data, start, end, codes.BACKTICK) + 1
    padding = codes.BACKTICK in (data[start], data[end - 1])
    output.repeat(codes.BACKTICK, fence)
    output.repeat(codes.SPACE, padding)
    output.copy(source, start, end)
    output.repeat(codes.SPACE, padding)
    output.repeat(codes.BACKTICK, fence)
    output.flag(opening + 1, output.size, kinds.GLUED)


class InlineRenderer:
    def __init__(self, run: Run, settings: Settings) -> None:
        self.run = run
        self.settings = settings
        self.output = Buffer()
        self.escaper = Escaper(run, self.output, settings.escapes)
        if native.NEEDS_LISTS:
            self.forms = native.zeros(spans.EDGE_ROOM)  # for each opening edge, how its span is written
            self.starts = native.zeros(spans.DELIMITED)  # by span, where in the output the open emphasis starts
        self.link_start = self.image_start = -1

    def render(self, omitted: int, has_other_text: bool) -> Buffer:
        """The run's Markdown, without the `omitted` spans, in a buffer that the next call reuses.

        `has_other_text` says that other text will join the run in one Markdown paragraph or cell.
        """
        run = self.run
        if not run.edge_count and not run.seen:
            return run.text
        self.output.truncate(0)
        self.escaper.has_other_text, self.escaper.has_bare_opener = has_other_text, False
        at = 0
        for edge in range(run.edge_count):
            span, place, partner = run.edge_spans[edge], run.places[edge], run.partners[edge]
            if partner < edge and span & spans.VERBATIM:
                self._verbatim(span, at, place)
            elif place > at:
                self.escaper.write(at, place)
            at = place
            self.forms[edge] = 0
            if not span & (omitted | spans.VERBATIM):
                self._edge(span, min(edge, partner), partner > edge)
        self.escaper.write(at, run.text.size)
        return self.output

    def _verbatim(self, span: int, start: int, end: int) -> None:
        text, output, opening = self.run.text, self.output, self.output.size
        # A span is empty if it only stood round a link with no text.
        if span == spans.RAW or start == end:
            output.copy(text, start, end)
        elif span == spans.CODE and self._would_define_link(start, end):
            self.run.seen = self.run.repeated = hazards.ANY
            output.write(b"<code>")
            self.escaper.write(start, end)
            output.write(b"</code>")
        elif span == spans.CODE:
            write_code_span(output, text, start, end)
        else:
            tex.write_formula(output, text.data, start, end, span == spans.DISPLAY_MATH)
            if self.settings.markdown:
                output.flag(opening + 1, output.size, kinds.GLUED)

    def _would_define_link(self, start: int, end: int) -> bool:
        """Whether this code would make the paragraph start "[...]:", which Markdown reads as a link definition.

        The paragraph would vanish, and a backslash cannot prevent that inside a code span.
        """
        if not self.output.size or self.output.data[0] != codes.LEFT_BRACKET:
            return False
        return characters.search(self.run.text.data, start, end, b"]:") >= 0

    def _edge(self, span: int, opening: int, opens: bool) -> None:
        if span & spans.DELIMITED:
            self._delimiter(span, opening, opens)
        elif span & (spans.LINK | spans.IMAGE):
            self._link(span, opening, opens)
        elif span == spans.RUBY:
            self._parenthesis(opens)
        else:
            self._script(span, opening, opens)

    def _parenthesis(self, opens: bool) -> None:
        output = self.output
        # Straight after a `]`, an unescaped `(` would make a link.
        if opens and self.settings.escapes and output.size and output.data[output.size - 1] == codes.RIGHT_BRACKET:
            output.push(codes.BACKSLASH)
        output.push(codes.LEFT_PARENTHESIS if opens else codes.RIGHT_PARENTHESIS)

    def _delimiter(self, span: int, opening: int, opens: bool) -> None:
        settings = self.settings
        if opens:
            byte = settings.emphasis if span == spans.EMPHASIS else settings.strong
            byte = codes.TILDE if span == spans.STRIKE else byte
            self.forms[opening] = emphasis.choose_delimiter(self.run, opening, byte, self.forms)
            self.starts[span] = self.output.size
        if self.forms[opening] != emphasis.AS_HTML:
            self.output.repeat(self.forms[opening], 1 if span == spans.EMPHASIS else 2)
        else:
            self.output.write(b"<" if opens else b"</")
            self.output.write(b"em>" if span == spans.EMPHASIS else b"strong>" if span == spans.STRONG else b"del>")
        start, end = self.starts[span], self.output.size
        if not opens and (end - start <= settings.longest_emphasis or self._fits(start, end)):
            self.output.flag(start + 1, end, kinds.GLUED)

    def _fits(self, start: int, end: int) -> bool:
        return characters.count(self.output.data, start, end) <= self.settings.longest_emphasis

    def _link(self, span: int, opening: int, opens: bool) -> None:
        run, output = self.run, self.output
        if opens:
            self.image_start = output.size
            if span == spans.LINK:
                self.link_start = output.size
            else:
                output.push(codes.EXCLAMATION)
            output.push(codes.LEFT_BRACKET)
            self.escaper.in_link = True
            return
        output.append(run.tails.data, run.tail_ends[opening - 1] if opening else 0, run.tail_ends[opening])
        if span == spans.LINK:
            output.flag(self.link_start + 1, output.size, kinds.GLUED)
            self.link_start = -1
        else:
            output.flag(self.image_start + 1, output.size, kinds.GLUED)
        self.escaper.in_link = self.link_start >= 0

    def _script(self, span: int, opening: int, opens: bool) -> None:
        """Write an edge of a superscript or subscript, as in `10^6`, `x_i` or `e^(n+1)`."""
        run, output = self.run, self.output
        if opens:
            start = run.places[opening]
            self.forms[opening] = _script_form(run.text, start, run.places[run.partners[opening]], span)
            if self.forms[opening] == NUMERATOR and start and characters.is_digit(run.text.data[start - 1]):
                output.push(codes.SPACE)
            if self.forms[opening] in (UNMARKED, NUMERATOR):
                return
            if span == spans.SUBSCRIPT and self.settings.escapes and not self._is_inside_word(opening):
                output.push(codes.BACKSLASH)
            output.push(codes.CARET if span == spans.SUPERSCRIPT else codes.UNDERSCORE)
        if self.forms[opening] == BRACKETED:
            self._parenthesis(opens)

    def _is_inside_word(self, opening: int) -> bool:
        """Whether a subscript's `_` has a letter or digit on both sides, and so cannot be read as emphasis."""
        run, output = self.run, self.output
        place = run.places[opening]
        if self.forms[opening] != MARKED or run.places[opening + 1] == place or not output.size:
            return False
        before = output.data[output.size - 1]
        return characters.is_alphanumeric(before) and characters.is_alphanumeric(run.text.data[place])


class PlainText:
    """Writes text that has no markup, such as a heading path, as the writer would write it in a paragraph."""

    def __init__(self, settings: Settings) -> None:
        self.run = Run(0)
        self.renderer = InlineRenderer(self.run, settings)

    def escape(self, text: str) -> bytes:
        source = Buffer()
        source.write(text.encode())
        self.run.clear()
        self.run.add(source, 0, source.size)
        written = self.renderer.render(0, False)
        return written.extract(0, written.size)


def _script_form(text: Buffer, start: int, end: int, span: int) -> int:
    """Choose how the superscript or subscript `text[start:end]` is written."""
    data = text.data
    plain = _count_alphanumeric(data, start, end)
    # Citation marks such as [1] and signs such as ® mean the same when they are not raised.
    if start == end or data[start] == codes.LEFT_BRACKET or (not plain and _is_sign(text, start, end)):
        return UNMARKED
    # After a space, a subscript or a superscript of several words is only small print.
    is_apart = start == 0 or characters.is_blank(data[start - 1])
    if is_apart and (span == spans.SUBSCRIPT or characters.find(data, start, end, codes.SPACE) < end):
        return UNMARKED
    if span == spans.SUPERSCRIPT and end - start == 2 and text.extract(start, end) in ORDINALS:
        after_digit = start > 0 and characters.is_digit(data[start - 1])
        if after_digit or data[start] < codes.LOWER_A:
            return UNMARKED
    following = characters.code_point(data, end) if end < text.size else codes.SPACE
    if following == FRACTION_SLASH:
        return NUMERATOR
    if start and characters.code_point(data, characters.previous(data, start)) == FRACTION_SLASH:
        return UNMARKED
    # Brackets go round anything but one number or one word, and wherever the next text would seem to be part of it. A
    # chemical formula such as `H_2O` is clear without them.
    first, digits = start + characters.width(data[start]), 0
    for at in range(start, end):
        digits += characters.is_digit(data[at])
    is_simple = _count_alphanumeric(data, first, end) == end - first and digits in (0, plain)
    is_chemical = span == spans.SUBSCRIPT and digits > 0 and characters.is_letter(following)
    runs_on = following < codes.NON_ASCII and characters.is_alphanumeric(following) and not is_chemical
    is_enclosed = (
        data[start] == codes.LEFT_PARENTHESIS and plain == end - start - 2 and data[end - 1] == codes.RIGHT_PARENTHESIS
    )
    return MARKED if is_enclosed or (is_simple and not runs_on) else BRACKETED


def _is_sign(text: Buffer, start: int, end: int) -> bool:
    return not any(character.isalnum() or character in "+-−" for character in text.decode(start, end))


def _count_alphanumeric(data: Bytes, start: int, end: int) -> int:
    count = 0
    for at in range(start, end):
        count += characters.is_alphanumeric(data[at])
    return count
