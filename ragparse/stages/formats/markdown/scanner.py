"""Makes plain CommonMark of any dialect in one pass, and cuts it into windows that parse as they would in the whole.

It works in steps, each of a line or a part of a long one. A step is taken only when all that it may look at has
arrived, so nothing depends on how the input was cut into pieces.
"""

from ragparse.core import characters, codes, limits
from ragparse.core.characters import Bytes
from ragparse.stages.formats.markdown import inline, states, templates
from ragparse.stages.formats.markdown.cursor import Cursor
from ragparse.stages.formats.markdown.inline import Inline
from ragparse.stages.formats.markdown.margins import Margins
from ragparse.stages.formats.markdown.openers import Openers

# Each byte that is read pays for this many that are searched.
CREDIT = 32
# The parser pads a table's short rows, so each column counts as so many bytes of a window, whatever is written.
CELL_WEIGHT = 4
# Its tree has a node or more for each line of text, so a shorter line counts as so many bytes.
LINE_WEIGHT = 24


class Scanner:
    def __init__(self, is_mdx: bool, for_display: bool, window: int) -> None:
        self.cursor = Cursor(is_mdx, for_display)
        self.margins, self.openers, self.content = Margins(self.cursor), Openers(self.cursor), Inline(self.cursor)
        self.window = window
        self.position = 0
        self.in_line = False  # whether the last step ended inside a line
        self.follows_blank = False
        self.previous_start = -1  # where in the output the line before starts, if it is in this window
        self.code_base = self.code_quotes = 0  # the margin of the fence that opened the code
        self.table_head = b""  # the first two lines of the open table
        self.columns = self.padding = 0  # that table's width, and the weight of this window's cells and lines
        self.is_html = False  # whether the output is the rest of some raw HTML, and so not for the parser
        # Each finished window: its text, whether it is HTML, and the lines in it that may define links.
        self.windows: list[tuple[bytes, bool, list[bytes]]] = []
        self.definitions: list[bytes] = []

    def feed(self, piece: bytes, final: bool) -> list[tuple[bytes, bool, list[bytes]]]:
        """Take text whose lines end with a newline alone, and return the windows that it completes."""
        source = self.cursor.source
        if 2 * self.position > source.size:
            source.discard(self.position)
            self.position = 0
        source.write(piece)
        # A construct may start at a step's end, and one search may follow another.
        limit = source.size if final else source.size - limits.MARKDOWN_STEP - 3 * limits.MARKDOWN_LOOK_AHEAD
        while self.position < limit:
            end = min(self._step(self.position), source.size)
            self.cursor.credit = min(
                self.cursor.credit + CREDIT * (end - self.position), 16 * limits.MARKDOWN_LOOK_AHEAD
            )
            self.position = end
        if final:
            self._cut(False)
        windows, self.windows = self.windows, []
        return windows

    def _step(self, at: int) -> int:
        cursor, openers = self.cursor, self.openers
        limit = min(at + limits.MARKDOWN_STEP, cursor.source.size)
        end = characters.find(cursor.source.data, at, limit, codes.NEWLINE)
        if cursor.output.size + self.padding >= self.window - self.window // 4:
            self._consider_cut(at)
        if not self.in_line:
            at = self._begin_line(at, end)
        at = self.content.read(at, limit) if openers.state == states.PROSE else self._copy_code(at, end)
        self.in_line = cursor.byte(at) != codes.NEWLINE
        if self.in_line:
            return at
        self._end_line()
        return at + 1

    def _begin_line(self, at: int, end: int) -> int:
        cursor, margins, openers = self.cursor, self.margins, self.openers
        cursor.is_dropped = cursor.opens_body = False
        if openers.state == states.RAW:
            cursor.line_start = cursor.content_start = cursor.output.size
            return at
        if openers.state == states.CODE:
            content = margins.read(at, True, self.code_quotes)
            is_blank = cursor.byte(content) == codes.NEWLINE
            if margins.quotes == self.code_quotes and (is_blank or margins.column >= self.code_base or cursor.code_end):
                return self._code_line(content, end)
            # Its quote or list item has ended.
            cursor.output.truncate(cursor.line_start)
            openers.state, cursor.code_end = states.PROSE, b""
        at = margins.read(at, False, 0)
        if cursor.byte(at) == codes.NEWLINE or at > end:
            return at
        if margins.starts_item:
            cursor.in_paragraph = cursor.in_html = False
        if margins.is_indented() and cursor.is_mdx and not cursor.in_paragraph and not margins.quotes:
            # MDX has no indented code.
            cursor.output.truncate(max(cursor.output.size - margins.column + margins.base, cursor.line_start))
            cursor.content_start = cursor.output.size
        elif margins.is_indented():
            openers.state = states.PROSE if cursor.in_paragraph or cursor.in_html else states.INDENTED
            return at
        if cursor.byte(at) == codes.GREATER_THAN:
            # Quotes that are nested deeper than any that was meant are text.
            cursor.output.push(codes.BACKSLASH)
        self.code_base, self.code_quotes = margins.base, margins.quotes
        return openers.read(at, end) if cursor.byte(end) == codes.NEWLINE or cursor.byte(at) == codes.LESS_THAN else at

    def _code_line(self, at: int, end: int) -> int:
        cursor, openers = self.cursor, self.openers
        if cursor.code_end:
            is_last = (
                cursor.byte(at) == codes.LEFT_BRACE
                and characters.search(cursor.source.data, at, end, cursor.code_end) >= 0
            )
        else:
            run = characters.skip_run(cursor.source.data, at, end, openers.mark)
            is_near = self.margins.column - self.code_base < 4 or cursor.is_mdx
            is_last = run - at >= openers.length and is_near and cursor.ends_line(run)
        if not is_last:
            return at
        if self.margins.column > self.code_base and not self.code_quotes:
            cursor.output.truncate(cursor.line_start)
            cursor.output.repeat(codes.SPACE, self.code_base)
        cursor.output.write(openers.closing)
        openers.state, cursor.code_end = states.INDENTED, b""
        return end

    def _copy_code(self, at: int, end: int) -> int:
        cursor, openers, data = self.cursor, self.openers, self.cursor.source.data
        if (
            openers.state == states.RAW
            and characters.search(
                data,
                at,
                min(end + 16, characters.find(data, end, min(end + 16, cursor.source.size), codes.NEWLINE)),
                openers.closing,
            )
            >= 0
        ):
            openers.state = states.INDENTED
        while (escape := characters.find(data, at, end, codes.ESCAPE)) < end:
            cursor.copy(at, escape)
            at = inline.past_colour(cursor, escape)
        return cursor.copy(at, max(at, end))

    def _end_line(self) -> None:
        cursor, openers, output = self.cursor, self.openers, self.cursor.output
        is_blank, is_prose = cursor.is_at_start(), openers.state == states.PROSE
        if cursor.opens_body:
            self.margins.tag_indent = (
                self.margins.indent if not self.margins.starts_item and not self.margins.quotes else -1
            )
        if is_blank and cursor.is_dropped and not self.margins.starts_item:
            output.truncate(cursor.line_start)
            self._give_id_to_heading()
            return
        if is_prose and cursor.code_end:
            # The tag has written the fence.
            openers.state, openers.closing = (
                states.CODE,
                output.extract(cursor.content_start, cursor.content_start + states.WIDE_FENCE),
            )
            openers.opening = output.extract(cursor.content_start, output.size)
        elif is_prose and not is_blank:
            self._note_prose()
        cursor.in_paragraph = (
            openers.state == states.PROSE
            and not is_blank
            and not cursor.in_html
            and not self._is_heading(cursor.content_start)
        )
        if is_blank:
            cursor.in_html, self.table_head = False, b""
        self.padding += 0 if is_blank else max(LINE_WEIGHT - (output.size - cursor.line_start), 0)
        self.follows_blank, self.previous_start = is_blank, cursor.line_start
        output.push(codes.NEWLINE)
        if openers.state == states.INDENTED:
            openers.state = states.PROSE
            if self.is_html:
                self._cut(False)

    def _is_heading(self, at: int) -> bool:
        output = self.cursor.output
        end = characters.skip_run(output.data, at, output.size, codes.HASH)
        return at < end < output.size and output.data[end] == codes.SPACE

    def _give_id_to_heading(self) -> None:
        """kramdown has a heading's id on the line after it."""
        cursor, id = self.cursor, self.content.templates.line_id
        self.content.templates.line_id = ""
        if id and 0 <= self.previous_start < cursor.output.size and self._is_heading(self.previous_start):
            cursor.output.truncate(cursor.output.size - 1)
            templates.write_id(cursor, id)
            cursor.output.push(codes.NEWLINE)

    def _note_prose(self) -> None:
        cursor, output, start = self.cursor, self.cursor.output, self.cursor.content_start
        first = output.data[start]
        if self.openers.next_id:
            if self._is_heading(start):
                templates.write_id(cursor, self.openers.next_id)
            self.openers.next_id = ""
        if self.table_head:
            self.padding += CELL_WEIGHT * self.columns
        elif (
            first == codes.LEFT_BRACKET
            and start == cursor.line_start
            and characters.search(output.data, start, output.size, b"]:") > 0
        ):
            self.definitions.append(output.extract(start, output.size))
        elif cursor.in_paragraph and self.previous_start >= 0 and first in b"|-:\\":
            self.columns = _count_columns(output.data, start, output.size)
            self.table_head = output.extract(self.previous_start, output.size) + b"\n" if self.columns else b""

    def _consider_cut(self, at: int) -> None:
        """The fuller the window, the worse a place will do: a top-level block, then an item, a line, and anywhere."""
        cursor, state = self.cursor, self.openers.state
        size, byte = cursor.output.size + self.padding, cursor.byte(at)
        if size >= self.window + limits.MARKDOWN_STEP or (size >= self.window and not self.in_line):
            self._cut_inside()
        elif state == states.PROSE and not self.in_line and byte > codes.SPACE and byte != codes.COLON:
            is_item = characters.is_digit(byte) or (byte in b"-+*" and cursor.byte(at + 1) == codes.SPACE)
            if size >= self.window - self.window // 8 if is_item else self.follows_blank or byte == codes.HASH:
                self._cut(False)

    def _cut_inside(self) -> None:
        """Cut a block, and give the next window what the rest of it needs."""
        cursor, output, state = self.cursor, self.cursor.output, self.openers.state
        end = output.size
        while (
            self.in_line
            and end > output.size - limits.MARKDOWN_INDENT
            and end > 0
            and output.data[end - 1] != codes.SPACE
        ):
            end -= 1
        while self.in_line and end > 0 and (end == output.size or characters.is_continuation(output.data[end])):
            end -= 1
        rest = output.extract(end, output.size)
        output.truncate(end)
        self._cut(state == states.RAW or (self.is_html and state == states.INDENTED))
        if state == states.CODE:
            output.repeat(codes.SPACE, self.code_base if self.code_base < 4 and not self.code_quotes else 0)
            output.write(b"> " * self.code_quotes + self.openers.opening + b"\n")
        elif state == states.PROSE and not self.in_line and len(self.table_head) + 2 * LINE_WEIGHT < self.window // 4:
            output.write(self.table_head)
        cursor.line_start = cursor.content_start = output.size
        output.write(rest)

    def _cut(self, goes_on_as_html: bool) -> None:
        output = self.cursor.output
        self.windows.append((output.extract(0, output.size), self.is_html, self.definitions))
        output.truncate(0)
        self.definitions, self.is_html, self.padding, self.previous_start = [], goes_on_as_html, 0, -1


def _count_columns(data: Bytes, at: int, end: int) -> int:
    """How many columns a table has if this is the line under its header, and else 0."""
    pipes = 0
    for place in range(at, end):
        if data[place] not in b"|-: \t":
            return 0
        pipes += data[place] == codes.PIPE
    return pipes + 1 if pipes else 0
