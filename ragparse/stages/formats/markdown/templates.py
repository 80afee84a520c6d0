"""Reads a `{`: a Liquid tag, a Hugo shortcode, a list of attributes, a MyST role, or JavaScript in MDX."""

from ragparse.core import characters, codes, limits
from ragparse.stages.formats.markdown import constructs, dialects, elements, formulas, javascript, states
from ragparse.stages.formats.markdown.cursor import Cursor
from ragparse.stages.formats.markdown.dialects import Meaning
from ragparse.stages.formats.markdown.elements import Elements

# A list of attributes or a role's name is no longer than this.
ATTRIBUTES_SIZE = 256


class Templates:
    def __init__(self, cursor: Cursor, components: Elements) -> None:
        self.cursor = cursor
        self.components = components
        self.is_raw = False  # between `{% raw %}` and its end
        self.line_id = ""  # an id that stood on a line of its own, for the heading before it

    def read(self, at: int) -> int:
        """Write what the `{` at this place starts, and return where that ends."""
        cursor, following = self.cursor, self.cursor.byte(at + 1)
        if following == codes.PERCENT:
            end = self._tag(at + 2, b"%}")
        elif following == codes.LEFT_BRACE and cursor.byte(at + 2) in b"<%" and not self.is_raw:
            end = self._tag(at + 3, b">}}" if cursor.byte(at + 2) == codes.LESS_THAN else b"%}}")
        elif following == codes.LEFT_BRACE:
            end = self._output(at)
        elif cursor.has(cursor.skip_spaces(at + 1), b"/*"):
            end = self._comment(at)
        elif cursor.is_mdx and cursor.byte(cursor.skip_spaces(at + 1)) in b"\"'`":
            end = self._string(at)
        else:
            end = self._attributes(at)
        return end if end > 0 else cursor.copy(at, at + 1)

    def _tag(self, start: int, closing: bytes) -> int:
        cursor = self.cursor
        stop = cursor.find(start, closing, False)
        words = cursor.text(start, stop).strip("-/ \t\n").split(None, 1) if stop >= 0 else []
        if not words or not words[0].replace("-", "_").replace("/", "_").replace(".", "_").isidentifier():
            return -1
        name, end = words[0].lower(), stop + len(closing)
        if self.is_raw and name != "endraw":
            return -1
        is_closing = cursor.byte(cursor.skip_spaces(start)) == codes.SLASH or name.startswith("end")
        shown = constructs.of_tag(
            name.removeprefix("end") if is_closing else name, "" if is_closing else "".join(words[1:])
        )
        is_alone = cursor.is_at_start() and cursor.ends_line(end)
        # A sentence would have a hole in it without a tag that it only names.
        is_in_sentence = cursor.last_byte() == cursor.byte(end) == codes.SPACE and not cursor.is_at_start()
        is_bare = len(words) == 1 and not is_closing and len(closing) == 2 and shown.meaning is Meaning.WRAPPER
        if is_in_sentence and is_bare and cursor.find(end, f"end{name}".encode(), False) < 0:
            return -1
        if shown.meaning in (Meaning.LOGIC, Meaning.RAW, Meaning.COMMENT):
            self.is_raw, cursor.is_dropped = name == "raw", True
            return self._past_comment(end) if name == "comment" else end
        if not is_closing:
            elements.write_shown(cursor, shown.label, shown.text)
        if is_alone:
            cursor.separate()
            cursor.opens_body = not is_closing
        if shown.meaning is Meaning.CODE and is_alone and not is_closing:
            self._open_code(name, shown.language, end, len(closing) == 2)
        return cursor.skip_spaces(end) if cursor.is_at_start() else end

    def _past_comment(self, at: int) -> int:
        closing = self.cursor.find(at, b"endcomment", False)
        stop = self.cursor.find(closing, b"%}", False) if closing >= 0 else -1
        return stop + 2 if 0 <= stop < at + limits.MARKDOWN_LOOK_AHEAD else at

    def _open_code(self, name: str, language: str, at: int, is_liquid: bool) -> None:
        """It is code only if it has an end, and no fence of its own."""
        cursor, word = self.cursor, (f"end{name}" if is_liquid else f"/{name}").encode()
        body = characters.skip_blanks(cursor.source.data, at, min(at + ATTRIBUTES_SIZE, cursor.source.size))
        if not cursor.has(body, b"```") and cursor.find(at, word, False) >= 0:
            cursor.output.write_text("`" * states.WIDE_FENCE + language)
            cursor.code_end, cursor.opens_body = word, False

    def _output(self, at: int) -> int:
        """A variable's value is not known, so in prose it stays as it is written."""
        cursor = self.cursor
        is_in_address = (
            cursor.last_byte() in b"(/"
            and characters.search(
                cursor.output.data, max(cursor.content_start, cursor.output.size - 32), cursor.output.size, b"]("
            )
            >= 0
        )
        stop = cursor.find(at, b"}}", True) if is_in_address and not self.is_raw else -1
        if stop < 0:
            return cursor.copy(at, at + 2)
        cursor.output.write_text(constructs.of_output(cursor.text(at + 2, stop)))
        return stop + 2

    def _script_end(self, at: int) -> int:
        horizon = self.cursor.horizon(at)
        end = javascript.script_end(self.cursor.source.data, at, horizon, False)
        self.cursor.spend((end if end > 0 else horizon) - at)
        return end

    def _comment(self, at: int) -> int:
        cursor, end = self.cursor, self._script_end(at)
        comment = cursor.text(at + 1, end - 1).strip() if end > 0 else ""
        if not comment.endswith("*/"):
            return -1
        cursor.is_mdx = True
        if not cursor.is_at_start() and cursor.output.data[cursor.content_start] == codes.HASH:
            write_id(cursor, comment[2:-2].strip().removeprefix("#"))
        return end

    def _string(self, at: int) -> int:
        end = self._script_end(at)
        shown = (
            constructs.of_expression(self.cursor.text(at + 1, end - 1), self.components.language) if end > 0 else None
        )
        if shown is None:
            return -1
        elements.write_shown(self.cursor, "", shown.text)
        return end

    def _attributes(self, at: int) -> int:
        cursor = self.cursor
        limit = min(at + ATTRIBUTES_SIZE, cursor.source.size)
        stop = characters.find(cursor.source.data, at, limit, codes.RIGHT_BRACE)
        if stop == limit or characters.find(cursor.source.data, at + 1, stop, codes.LEFT_BRACE) < stop:
            return -1
        if cursor.byte(stop + 1) == codes.BACKTICK and characters.is_letter(cursor.byte(at + 1)):
            return self._role(at, stop)
        # Such a list touches what it is about, or ends a line. Without a mark to begin with, it must touch a span.
        is_marked = cursor.byte(cursor.skip_spaces(at + 1)) in b":#."
        if not (
            cursor.last_byte() in b")]*`"
            or (is_marked and (cursor.ends_line(stop + 1) or cursor.byte(at + 1) == codes.COLON or cursor.is_dropped))
        ):
            return -1
        id = constructs.explicit_id(cursor.text(at + 1, stop).strip())
        if id is None:
            return -1
        if cursor.is_at_start():
            self.line_id, cursor.is_dropped = id, True
            return cursor.skip_spaces(stop + 1)
        if cursor.last_byte() == codes.RIGHT_BRACKET and cursor.byte(at + 1) != codes.COLON:
            self._unwrap_span()
        if cursor.ends_line(stop + 1):
            write_id(cursor, id)
        return stop + 1

    def _unwrap_span(self) -> None:
        """Take the brackets off Pandoc's `[text]{.class}`. Those of `[text][label]`, of `array[1]` and in code stay."""
        output = self.cursor.output
        written = output.extract(max(self.cursor.content_start, output.size - ATTRIBUTES_SIZE), output.size - 1)
        before, bracket, text = written.rpartition(b"[")
        is_attached = before[-1:].isalnum() or before.endswith((b"]", b"!", b"\\")) or text.count(b"`") % 2
        if bracket and b"]" not in text and not is_attached and not text.startswith(b"^"):
            output.truncate(output.size - len(text) - 2)
            output.write(text)

    def _role(self, at: int, stop: int) -> int:
        cursor, name = self.cursor, self.cursor.text(at + 1, stop)
        end = cursor.find(stop + 2, b"`", True)
        if end < 0 or not name.replace(":", "").replace("-", "").replace("+", "").isalnum():
            return -1
        if name == "math":
            formulas.write(cursor, stop + 2, end, False)
        elif (text := constructs.of_role(name, cursor.text(stop + 2, end))) is not None:
            cursor.output.write_text(text)
        elif end > stop + 3 and cursor.byte(stop + 2) in b"~!" and name.rpartition(":")[2] in dialects.OBJECT_ROLES:
            cursor.output.push(codes.BACKTICK)
            cursor.copy(stop + 3, end + 1)
        else:
            return stop + 1
        return end + 1


def write_id(cursor: Cursor, id: str) -> None:
    """Leave a heading's id in a comment, which `finishing` reads."""
    if id and id.replace("-", "").replace("_", "").replace(".", "").replace(":", "").isalnum() and not id.endswith("-"):
        cursor.output.write_text(f"<!--#{id}-->")
