"""Reads what the start of a line opens: code, raw HTML, a directive, a note, or something that shows nothing."""

from ragparse.core import characters, codes, limits
from ragparse.stages.formats.markdown import constructs, dialects, elements, grids, javascript, states
from ragparse.stages.formats.markdown.cursor import Cursor
from ragparse.stages.formats.markdown.dialects import Meaning

MAY_OPEN = [byte in b"`~:/!?=<[(%ie-+" for byte in range(256)]
# The HTML that goes on through blank lines, with what ends it.
RAW_BLOCKS = [
    (b"<!--", b"-->"),
    *((b"<%b" % name, b"</%b>" % name) for name in (b"pre", b"script", b"style", b"textarea")),
]


class Openers:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.state = states.PROSE  # what the rest of the line, and the lines after it, are
        self.mark = self.length = 0  # of the fence that opened the code
        self.closing = b""  # what ends raw HTML, or the line that is written to end code
        self.opening = b""  # the line that opened the code, to open it again in another window
        self.directives: list[int] = []  # the length of each open directive's fence of backticks
        self.expects_options = False  # the line before opened a directive
        self.has_blocks = False  # a line has opened a block with slashes
        self.next_id = ""  # a MyST target, for the next heading

    def read(self, at: int, end: int) -> int:
        """`end` is that of the line. Return where the scanner goes on, which is `at` if nothing opens here."""
        cursor, byte = self.cursor, self.cursor.byte(at)
        expects_options, self.expects_options = self.expects_options, False
        if not MAY_OPEN[byte]:
            return at
        run = characters.skip_run(cursor.source.data, at, end, byte) - at
        if expects_options and (stop := self.past_option(at, end)) > at:
            return stop
        if run >= 3 and byte in b"`~:":
            return self._fence(at, run, end)
        if byte == codes.SLASH:
            return self._block(at, run, end) if run >= 3 else at
        if run == 3 and byte in b"!?=" and (cursor.byte(at + 3) in b" +!" or cursor.has(end + 1, b"    ")):
            return self._admonition(at, end)
        if byte == codes.LESS_THAN and run == 1:
            return self._raw_html(at)
        if byte == codes.PERCENT and run == 2:
            closing = cursor.find(at + 2, b"%%", False)
            return closing + 2 if closing > 0 and cursor.ends_line(closing + 2) else at
        if byte in b"ie":
            return self._module(at, end)
        if byte == codes.LEFT_PARENTHESIS and end - at > 3 and cursor.has(end - 2, b")="):
            self.next_id = cursor.text(at + 1, end - 2)
            return end
        if byte == codes.PLUS and cursor.byte(at + 1) in b"-:=":
            return self._grid(at, end)
        if byte == codes.PLUS:
            return end if run == 3 and cursor.ends_line(at + 3) and not cursor.in_paragraph and self.directives else at
        return self._bracket(at, end) if byte == codes.LEFT_BRACKET or run > 1 else at

    def past_option(self, at: int, end: int) -> int:
        """Pass over a directive's `:name: value`. Only a caption is shown."""
        cursor = self.cursor
        is_marked = cursor.byte(at) == codes.COLON and characters.is_letter(cursor.byte(at + 1))
        if not is_marked or not self._show_option(at + 1, end):
            return at
        self.expects_options = cursor.is_dropped = True
        return end

    def _show_option(self, at: int, end: int) -> bool:
        label = constructs.of_option(self.cursor.text(at, end))
        if label:
            self.cursor.write_label(label)
        return label is not None

    def _past_yaml(self, at: int) -> int:
        """Pass over the options of a directive whose line ends here, if they stand between two lines of hyphens."""
        cursor = self.cursor
        start = cursor.skip_spaces(at + 1)
        stop = cursor.find(start + 3, b"---\n", False) if cursor.has(start, b"---\n") else -1
        if stop < 0 or characters.search(cursor.source.data, start, stop, b"\n\n") >= 0:
            return at
        labels = constructs.of_yaml_options(cursor.text(start + 4, stop))
        if labels is None:
            return at
        for label in labels:
            cursor.write_label(label)
        return stop + 3

    def _fence(self, at: int, run: int, end: int) -> int:
        cursor, mark = self.cursor, self.cursor.byte(at)
        is_bare = cursor.ends_line(at + run)
        if is_bare and (mark == codes.COLON or (self.directives and run >= self.directives[len(self.directives) - 1])):
            if mark != codes.COLON:
                self.directives.pop()
            cursor.separate()
            return end
        start = cursor.skip_spaces(at + run)
        may_be_directive = cursor.byte(start) == codes.LEFT_BRACE or cursor.has(start, b"mdx-code-block")
        stop = self._directive(at, run, end) if may_be_directive or mark == codes.COLON else at
        if stop > at or mark == codes.COLON:
            return stop
        if mark == codes.BACKTICK and characters.find(cursor.source.data, start, end, codes.BACKTICK) < end:
            return at
        if characters.find(cursor.source.data, start, end, codes.SPACE) < end and (
            name := constructs.file_name(cursor.text(start, end))
        ):
            cursor.write_label(name)
        self.open_code(mark, run, cursor.source.extract(at, at + run), cursor.source.extract(at + run, end))
        return end

    def open_code(self, mark: int, length: int, fence: bytes, info: bytes) -> None:
        self.state, self.mark, self.length, self.closing, self.opening = states.CODE, mark, length, fence, fence + info
        self.cursor.output.write(self.opening)

    def _directive(self, at: int, run: int, end: int) -> int:
        cursor, mark, text = self.cursor, self.cursor.byte(at), self.cursor.text(at + run, end)
        if mark == codes.COLON and text.partition('":::')[2].strip(": "):
            return at
        # Docusaurus runs what is in such a fence.
        is_mdx = text.strip() == "mdx-code-block"
        shown = constructs.of_directive(text, mark == codes.COLON or is_mdx)
        if shown is None:
            return at
        cursor.is_mdx |= is_mdx
        cursor.separate()
        elements.write_shown(cursor, shown.label, shown.text)
        cursor.separate()
        if shown.meaning is Meaning.HIDDEN:
            stop = cursor.find(end, cursor.source.extract(at, at + run), False)
            if stop > 0 and cursor.ends_line(stop + run):
                return stop + run
        end = self._past_yaml(end) if cursor.byte(cursor.skip_spaces(at + run)) == codes.LEFT_BRACE else end
        if shown.meaning is Meaning.CODE and not text.rstrip().endswith(":::"):
            # Its options come before its fence, since one may be a caption.
            while (stop := self._option_after(end)) > end:
                end = stop
            self.open_code(mark, run, b"`" * states.WIDE_FENCE, shown.language.encode())
            self.expects_options = False
            return end + 1 if cursor.byte(end + 1) == codes.NEWLINE and end + 1 < cursor.source.size else end
        if mark != codes.COLON and len(self.directives) < limits.MARKDOWN_DEPTH:
            self.directives.append(run)
        self.expects_options = cursor.opens_body = True
        return end

    def _option_after(self, at: int) -> int:
        cursor = self.cursor
        start = cursor.skip_spaces(min(at + 1, cursor.source.size))
        end = cursor.find(start, b"\n", False)
        return end if end > start and end - at < limits.MARKDOWN_INDENT and self.past_option(start, end) > start else at

    def _admonition(self, at: int, end: int) -> int:
        cursor = self.cursor
        text = cursor.text(at + 3, end)
        label = constructs.of_admonition(text) if cursor.byte(at) != codes.EQUALS or '"' in text else None
        if label is None:
            return at
        cursor.separate()
        if label:
            cursor.write_label(label)
        cursor.opens_body = True
        return end

    def _block(self, at: int, run: int, end: int) -> int:
        """Material's `/// note | Title`, with any options that are indented under it."""
        cursor, text = self.cursor, self.cursor.text(at + run, end)
        label = constructs.of_block(text, self.has_blocks)
        if label is None:
            return at
        self.has_blocks = True
        cursor.separate()
        elements.write_shown(cursor, label, "")
        indent = cursor.content_start - cursor.line_start + 4
        while text.strip() and (start := cursor.skip_spaces(end + 1)) > end + indent:
            stop = cursor.find(start, b"\n", False)
            if not 0 < stop < at + limits.MARKDOWN_STEP or not self._show_option(start, stop):
                break
            end = stop
        return end

    def _grid(self, at: int, end: int) -> int:
        cursor, lines = self.cursor, [self.cursor.text(at, end).rstrip()]
        if cursor.in_html or not grids.is_border(lines[0]):
            return at
        while cursor.byte(start := cursor.skip_spaces(end + 1)) in b"+|" and start < at + limits.MARKDOWN_LOOK_AHEAD:
            stop = cursor.find(start, b"\n", False)
            stop = cursor.source.size if stop < 0 and cursor.horizon(start) == cursor.source.size else stop
            # A line that is indented less has left the table's list item or quote.
            if stop < 0 or start - end <= cursor.content_start - cursor.line_start or cursor.has(start, b"+ "):
                break
            lines.append(cursor.text(start, stop).rstrip())
            end = stop
        if len(lines) == 1:
            return at
        cursor.write_lines(grids.as_markdown(lines))
        return end

    def _raw_html(self, at: int) -> int:
        cursor = self.cursor
        for opening, closing in RAW_BLOCKS:
            if cursor.has(at, opening) and (opening == b"<!--" or cursor.byte(at + len(opening)) in b" \t\n>"):
                # A sentence may start with the name of an element.
                is_open = cursor.horizon(at) < cursor.source.size and cursor.ends_line(cursor.find(at, b">", True) + 1)
                if opening == b"<!--" or is_open or cursor.find(at, closing, False) >= 0:
                    self.state, self.closing = states.RAW, closing
        return at

    def _module(self, at: int, end: int) -> int:
        cursor = self.cursor
        if cursor.in_paragraph or cursor.content_start > cursor.line_start:
            return at
        if not (cursor.has(at, b"import ") or cursor.has(at, b"export ")) or not constructs.is_module(
            cursor.text(at, end)
        ):
            return at
        horizon = cursor.horizon(at)
        stop = javascript.script_end(cursor.source.data, at, horizon, True)
        cursor.spend((stop if stop > 0 else horizon) - at)
        if stop < 0 or stop == horizon < cursor.source.size:
            return at
        cursor.is_mdx = True
        return stop

    def _bracket(self, at: int, end: int) -> int:
        cursor = self.cursor
        for start in dialects.UNSHOWN_LINES:
            if cursor.has(at, start) and (not start.endswith(b"]") or cursor.ends_line(at + len(start))):
                return end
        if (
            not cursor.has(at, b"[!")
            or not characters.is_letter(cursor.byte(at + 2))
            or cursor.content_start == cursor.line_start
        ):
            return at
        kind, bracket, title = cursor.text(at + 2, end).partition("]")
        if not bracket or not kind.replace("-", "").isalpha() or title.startswith(("(", "[")):
            return at
        label = ": ".join(filter(None, [kind.capitalize(), constructs.plain(title.lstrip("+-"))]))
        cursor.output.write_text(f"**{label}**  ")
        return end
