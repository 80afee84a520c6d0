"""Copies the content of a line, and stops only at the few bytes that can start something other than CommonMark."""

import html
from urllib.parse import quote

from ragparse.core import characters, codes, limits
from ragparse.stages.formats.markdown import constructs, dialects, formulas
from ragparse.stages.formats.markdown.cursor import Cursor
from ragparse.stages.formats.markdown.elements import Elements
from ragparse.stages.formats.markdown.templates import Templates

# A full stop matters only for display, where it may be that of a bare "www." address.
ALWAYS, FOR_DISPLAY = 1, 2
STOPS = [ALWAYS if byte in b"\n`\\<{$[:^\x1b" else FOR_DISPLAY * (byte == codes.PERIOD) for byte in range(256)]
# No wiki link, icon, colour code or type of a `data:` URL is longer.
NAME_SIZE = 256


class Inline:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.elements = Elements(cursor)
        self.templates = Templates(cursor, self.elements)
        self.in_data = False  # in the base64 of a URL that is too long to keep

    def read(self, at: int, end: int) -> int:
        """Go on to the end of the line or to `end`, or past that to finish a construct. Return the place reached."""
        cursor, data = self.cursor, self.cursor.source.data
        wanted = ALWAYS | FOR_DISPLAY if cursor.for_display else ALWAYS
        while at < end:
            if self.in_data:
                at = self._past_data(at, end)
            start = at
            while at < end and not STOPS[data[at]] & wanted:
                at += 1
            cursor.copy(start, at)
            if at == end or data[at] == codes.NEWLINE:
                break
            at = self._construct(at, data[at])
        return at

    def _construct(self, at: int, byte: int) -> int:
        cursor = self.cursor
        if byte == codes.LESS_THAN:
            return self.elements.read(at)
        if byte == codes.LEFT_BRACE:
            return self.templates.read(at)
        if byte == codes.COLON:
            return self._colon(at)
        if byte == codes.ESCAPE:
            return past_colour(cursor, at)
        if cursor.in_html:
            return cursor.copy(at, at + 1)
        if byte == codes.PERIOD:
            return self._bare_address(at)
        if byte == codes.BACKTICK:
            return self._code(at)
        if byte == codes.BACKSLASH:
            if cursor.byte(at + 1) in b"([":
                return formulas.read_brackets(cursor, at)
            return cursor.copy(at, at + 1 + characters.is_punctuation(cursor.byte(at + 1)))
        if byte == codes.DOLLAR:
            return formulas.read_dollars(cursor, at)
        return self._wiki_link(at) if byte == codes.LEFT_BRACKET else self._block_id(at)

    def _code(self, at: int) -> int:
        cursor, data = self.cursor, self.cursor.source.data
        limit = min(cursor.source.size, at + limits.MARKDOWN_LOOK_AHEAD)
        start = end = characters.skip_run(data, at, limit, codes.BACKTICK)
        while end < limit and (closing := cursor.find(end, b"`", True)) >= 0:
            end = characters.skip_run(data, closing, min(cursor.source.size, limit + NAME_SIZE), codes.BACKTICK)
            if end - closing == start - at:
                return cursor.copy(at, end)
            end = max(end, closing + 1)
        return cursor.copy(at, start)

    def _colon(self, at: int) -> int:
        cursor, following = self.cursor, self.cursor.byte(at + 1)
        output = cursor.output
        if following == codes.COLON and not cursor.in_html and (end := self._directive(at)):
            return end
        if characters.is_letter(following) and not characters.is_alphanumeric(cursor.last_byte()):
            end = self._icon_end(at)
            if end:
                cursor.is_dropped = True
                name = cursor.text(at + 1, end).partition(":")[0]
                if name not in dialects.ICON_MARKS:
                    return end
                output.write_text(dialects.ICON_MARKS[name])
                return at + len(name) + 2
        elif characters.is_letter(following) and characters.starts_with(
            output.data, max(output.size - 4, 0), output.size, b"data"
        ):
            return self._data(at)
        elif following == codes.SLASH and cursor.for_display and not cursor.in_html:
            return self._bare_address(at)
        if cursor.is_at_start() and not cursor.in_html and following not in b" \t":
            # The parser would take any colon here for the start of a definition.
            output.push(codes.BACKSLASH)
        return cursor.copy(at, at + 1)

    def _directive(self, at: int) -> int:
        """Microsoft Learn has `:::name key="value":::` inside a line. Return its end, or 0."""
        cursor = self.cursor
        end = cursor.find(at + 3, b":::", True) if cursor.has(at, b":::") else -1
        if end < 0 or not characters.is_letter(cursor.byte(at + 3)) or cursor.byte(end - 1) != codes.DOUBLE_QUOTE:
            return 0
        shown = constructs.of_directive(cursor.text(at + 3, end), True)
        if shown is None:
            return 0
        cursor.output.write_text(shown.label + shown.text)
        return end + 3

    def _icon_end(self, at: int) -> int:
        cursor = self.cursor
        for name in dialects.ICON_SETS:
            if cursor.has(at + 1, name):
                end = at + 1
                while end < at + NAME_SIZE and (
                    characters.is_alphanumeric(cursor.byte(end)) or cursor.byte(end) in b"-_"
                ):
                    end += 1
                if cursor.byte(end) == codes.COLON:
                    return cursor.skip_spaces(end + 1) if cursor.last_byte() in b" [*" else end + 1
        return 0

    def _data(self, at: int) -> int:
        cursor = self.cursor
        mark = characters.search(cursor.source.data, at, min(at + NAME_SIZE, cursor.source.size), b";base64,")
        if mark < 0:
            return cursor.copy(at, at + 1)
        start = cursor.copy(at, mark + len(b";base64,"))
        limit = min(start + limits.MARKDOWN_LOOK_AHEAD, cursor.source.size)
        end = self._past_data(start, limit)
        return cursor.copy(start, end) if end < start + limits.MARKDOWN_LOOK_AHEAD else end

    def _past_data(self, at: int, end: int) -> int:
        data = self.cursor.source.data
        while at < end and (characters.is_alphanumeric(data[at]) or data[at] in b"+/="):
            at += 1
        self.in_data = at == end
        return at

    def _bare_address(self, at: int) -> int:
        """Make a link of a URL, as GitHub does. `at` is the colon after its scheme, or the full stop after "www"."""
        cursor, output = self.cursor, self.cursor.output
        word = b"www" if cursor.byte(at) == codes.PERIOD else b"https" if cursor.last_byte() == ord("s") else b"http"
        start = output.size - len(word)
        if start < cursor.content_start or output.extract(start, output.size) != word or self.elements.in_link:
            return cursor.copy(at, at + 1)
        before = output.extract(max(cursor.content_start, start - 3), start)
        end = at
        while end < at + limits.URL_SIZE and cursor.byte(end) > codes.SPACE and cursor.byte(end) not in b"<>|":
            end += 1
        address = cursor.text(at, end).rstrip("?!.,:*_~'\"")
        while address.endswith(")") and address.count(")") > address.count("("):
            address = address[:-1].rstrip("?!.,:*_~")
        is_linked = before.endswith((b"](", b"]: ")) or "](" in address or self._is_link_text(start)
        if is_linked or before[-1:] not in b" (*_~" or len(address) < 4 or "\ufffd" in address:
            return cursor.copy(at, end)
        output.truncate(start)
        text = constructs.literal(word.decode() + address)
        scheme = "http://" if word == b"www" else ""
        output.write_text(f'<a href="{scheme}{text}">{text}</a>')
        return at + len(address.encode())

    def _is_link_text(self, at: int) -> bool:
        before = self.cursor.output.extract(max(self.cursor.content_start, at - NAME_SIZE), at)
        return before.rfind(b"[") > before.rfind(b"]")

    def _wiki_link(self, at: int) -> int:
        cursor = self.cursor
        is_double = cursor.byte(at + 1) == codes.LEFT_BRACKET and cursor.last_byte() != codes.LEFT_BRACKET
        limit = min(at + NAME_SIZE, cursor.source.size)
        end = characters.search(cursor.source.data, at, limit, b"]]") if is_double else -1
        if end < 0 or cursor.byte(end + 2) in b"]([" or cursor.byte(at + 2) == codes.SPACE:
            return cursor.copy(at, at + 1)
        written = cursor.text(at + 2, end)
        target, _, label = written.replace("\\|", "|").partition("|")
        # [[1, 2]] is no link.
        if not set(written).isdisjoint("[]<>\n") or "*" in target or not any(map(str.isalpha, target)):
            return cursor.copy(at, at + 1)
        is_embedded = cursor.last_byte() == codes.EXCLAMATION
        cursor.output.truncate(cursor.output.size - is_embedded)
        address = quote(html.unescape(target).replace(":", " "), safe="/#")
        text = constructs.literal(target) if is_embedded or not label else label
        cursor.output.write_text(f'<a href="{address}">{text}</a>')
        return end + 2

    def _block_id(self, at: int) -> int:
        """Obsidian ends a line with `^` and six letters and digits, for links to point at."""
        cursor, digits = self.cursor, 0
        for place in range(at + 1, at + 7):
            if not characters.is_alphanumeric(cursor.byte(place)):
                return cursor.copy(at, at + 1)
            digits += characters.is_digit(cursor.byte(place))
        is_id = digits > 0 and cursor.last_byte() == codes.SPACE and cursor.ends_line(at + 7)
        return at + 7 if is_id else cursor.copy(at, at + 1)


def past_colour(cursor: Cursor, at: int) -> int:
    """Pass over an escape, and the colour code that it starts in text pasted from a terminal."""
    end = at + 2
    while end < at + NAME_SIZE and cursor.byte(end) in b"0123456789;":
        end += 1
    return end + 1 if cursor.byte(at + 1) == codes.LEFT_BRACKET and cursor.byte(end) == ord("m") else at + 1
