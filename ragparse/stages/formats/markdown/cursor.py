"""What the parts of the scanner share: the input, the output, and a look-ahead whose total cost is linear."""

from ragparse.core import characters, codes, limits
from ragparse.core.buffer import Buffer


class Cursor:
    def __init__(self, is_mdx: bool, for_display: bool) -> None:
        self.source, self.output = Buffer(), Buffer()
        self.is_mdx = is_mdx  # a file that calls itself Markdown becomes MDX at its first component
        self.for_display = for_display
        # So many bytes may still be searched. Each byte that is read earns more, so no input can take quadratic time.
        self.credit = 4 * limits.MARKDOWN_LOOK_AHEAD
        # In the output: where the line starts, and where its content does, after the markers of lists and quotes.
        self.line_start = self.content_start = 0
        self.in_paragraph = False  # whether the line before left one open
        self.in_html = False  # whether the parser will take this line as HTML, and not as Markdown
        self.opens_body = False  # whether this line has a tag whose content may be indented
        self.is_dropped = False  # whether this line is to go whole if nothing is written on it
        self.code_end = b""  # a tag on this line has opened code, which goes on up to a line with this in it

    def horizon(self, at: int) -> int:
        """How far a search from here may go. The searcher must `spend` what it reads."""
        return min(self.source.size, at + min(limits.MARKDOWN_LOOK_AHEAD, max(self.credit, 0)))

    def spend(self, count: int) -> None:
        self.credit -= count

    def find(self, at: int, word: bytes, in_paragraph: bool) -> int:
        """Where the lower-case `word` next is, or -1. With `in_paragraph`, the search ends where a paragraph would."""
        data, start, end, letters = self.source.data, at, self.horizon(at), word
        first, found = letters[0], -1
        while at < end:
            if data[at] == first and characters.starts_with(data, at, self.source.size, word):
                found = at
                break
            if in_paragraph and data[at] == codes.NEWLINE and self._ends_paragraph(at + 1):
                break
            at += 1
        self.spend(at - start)
        return found

    def _ends_paragraph(self, at: int) -> bool:
        data, end = self.source.data, min(self.source.size, at + limits.MARKDOWN_INDENT)
        while at < end and data[at] in b" \t>":
            at += 1
        if at >= end or data[at] == codes.NEWLINE or characters.starts_with(data, at, end, b"```"):
            return True
        return at + 1 < end and data[at] in b"#-*" and data[at + 1] == codes.SPACE

    def byte(self, at: int) -> int:
        """The byte at a place. Past the end it is a newline."""
        return self.source.data[at] if at < self.source.size else codes.NEWLINE

    def has(self, at: int, word: bytes) -> bool:
        return characters.starts_with(self.source.data, at, self.source.size, word)

    def skip_spaces(self, at: int) -> int:
        end = min(self.source.size, at + limits.MARKDOWN_INDENT)
        while at < end and self.source.data[at] in b" \t":
            at += 1
        return at

    def ends_line(self, at: int) -> bool:
        return self.byte(self.skip_spaces(at)) == codes.NEWLINE

    def text(self, start: int, end: int) -> str:
        return self.source.extract(start, end).decode(errors="replace")

    def copy(self, start: int, end: int) -> int:
        self.output.append(self.source.data, start, end)
        return end

    def is_at_start(self) -> bool:
        return self.output.size == self.content_start

    def last_byte(self) -> int:
        """The last byte that was written on this line, or a space."""
        return codes.SPACE if self.is_at_start() else self.output.data[self.output.size - 1]

    def new_line(self) -> None:
        """Start another line in the same list item or quote."""
        output, start, end = self.output, self.line_start, self.content_start
        output.push(codes.NEWLINE)
        self.line_start = output.size
        for at in range(start, end):
            output.push(output.data[at] if output.data[at] in b">\t" else codes.SPACE)
        self.content_start = output.size

    def separate(self) -> None:
        """End the paragraph or the HTML that is open."""
        if not self.is_at_start():
            self.new_line()
            self.in_paragraph = True
        if self.in_paragraph or self.in_html:
            self.new_line()
        self.in_paragraph = self.in_html = False

    def write_label(self, label: str) -> None:
        """Write a paragraph in bold."""
        self.separate()
        self.output.write_text(f"**{label}**")
        self.separate()

    def write_lines(self, text: str) -> None:
        """Write Markdown of several lines as blocks of their own."""
        self.separate()
        for line in text.split("\n"):
            self.output.write_text(line)
            self.new_line()
