"""Reads a `<`: an HTML tag, which stays, a JSX component, which goes, or text such as `List<String>`."""

from ragparse.core import characters, codes, limits
from ragparse.core.markup import names
from ragparse.core.markup.names import VOID_ELEMENTS, NameTable
from ragparse.stages.formats.markdown import constructs, javascript
from ragparse.stages.formats.markdown.cursor import Cursor

# A CERTAIN name is never a placeholder. A BLOCK starts HTML that goes on to a blank line. What follows a SWALLOWING
# element is hidden until its end tag, so that must be near.
CERTAIN, BLOCK, VOID, SWALLOWING = 1, 2, 4, 8
_NAMES = {
    CERTAIN: "a code del em span strong sub sup",
    CERTAIN | VOID: "br img wbr",
    CERTAIN | BLOCK: "blockquote dd div dl dt h1 h2 h3 h4 h5 h6 li ol p pre table tbody td th thead tr ul",
    CERTAIN | BLOCK | VOID: "hr",
    BLOCK: "article aside center details figcaption figure footer form header main nav section summary",
    BLOCK | SWALLOWING: "iframe noframes title",
    SWALLOWING: "audio datalist math noembed plaintext script select style svg template textarea video xmp",
}
TRAITS = NameTable(
    dict.fromkeys(VOID_ELEMENTS, VOID) | {name: bits for bits, listed in _NAMES.items() for name in listed.split()}
)


class Elements:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.opened: set[int] = set()  # the keys of the doubtful names whose start tags were taken as tags
        self.tab_labels: list[str] = []
        self.language = ""  # of the latest component
        self.in_link = False

    def read(self, at: int) -> int:
        """Write what the `<` at this place starts, and return where that ends."""
        cursor, data = self.cursor, self.cursor.source.data
        if cursor.has(at, b"<!--"):
            end = cursor.find(at + 2, b"-->", not cursor.in_html)
            return cursor.copy(at, at + 1 if end < 0 else end + 3)
        is_closing = cursor.byte(at + 1) == codes.SLASH
        start = name_end = at + 1 + is_closing
        key, has_lower = 0, False
        while name_end < start + 64 and (characters.is_alphanumeric(byte := cursor.byte(name_end)) or byte in b".-_"):
            key, has_lower = names.extend_key(key, characters.lower(byte)), has_lower or byte >= codes.LOWER_A
            name_end += 1
        following = cursor.byte(name_end)
        if name_end == start and following == codes.GREATER_THAN and cursor.is_mdx:
            return name_end + 1
        if not characters.is_letter(cursor.byte(start)) or not (characters.is_blank(following) or following in b"/>"):
            return self._other(at, following)
        end = javascript.tag_end(data, name_end, cursor.horizon(name_end))
        cursor.spend(abs(end) - name_end)
        if end < 0 or (self._starts_address() and not TRAITS.get(key) and data[start] >= codes.LOWER_A):
            return cursor.copy(at, name_end)
        traits = TRAITS.get(key)
        is_component = data[start] < codes.LOWER_A and (has_lower or not traits & CERTAIN)
        if not (traits & CERTAIN and not is_component) and not self._is_tag(at, start, name_end, end, key, traits):
            cursor.output.write(b"&lt;")
            return at + 1
        if is_component and (has_lower or cursor.is_mdx):
            return self._component(start, name_end, end, is_closing)
        return self._html(at, start, name_end, end, traits)

    def _starts_address(self) -> bool:
        """A link's destination may be written as `<my page>`, after `](` or a definition's `]:`."""
        output = self.cursor.output
        end = characters.trim_blanks(output.data, max(output.size - 8, 0), output.size)
        return end > 1 and output.data[end - 2] == codes.RIGHT_BRACKET and output.data[end - 1] in b"(:"

    def _other(self, at: int, following: int) -> int:
        """An autolink is copied whole, so that nothing in it is rewritten."""
        end = self.cursor.find(at, b">", True) if following in b":@" else -1
        is_link = end > 0 and characters.find(self.cursor.source.data, at, end, codes.SPACE) == end
        return self.cursor.copy(at, end + 1 if is_link else at + 1)

    def _is_tag(self, at: int, start: int, name_end: int, end: int, key: int, traits: int) -> bool:
        """Whether something closes the tag, or it needs nothing to."""
        cursor, data = self.cursor, self.cursor.source.data
        if start > at + 1:
            return key in self.opened
        is_alone = cursor.is_at_start() and cursor.ends_line(end)
        has_attributes = characters.find(data, name_end, end, codes.EQUALS) < end or data[end - 2] == codes.SLASH
        if (
            traits & SWALLOWING
            and data[start] >= codes.LOWER_A
            and not (cursor.is_mdx and data[end - 2] == codes.SLASH)
        ):
            is_tag = self._is_closed(start, name_end, end, not cursor.is_at_start() and not cursor.in_html)
        else:
            is_tag = has_attributes or (is_alone and cursor.is_mdx) or self._is_closed(start, name_end, end, False)
        if is_tag and len(self.opened) < limits.COUNTED_SLUGS:
            self.opened.add(key)
        return is_tag

    def _is_closed(self, start: int, name_end: int, end: int, in_paragraph: bool) -> bool:
        return (
            self.cursor.find(end, b"</" + self.cursor.source.extract(start, name_end).lower() + b">", in_paragraph) >= 0
        )

    def _component(self, start: int, name_end: int, end: int, is_closing: bool) -> int:
        cursor, closes_itself = self.cursor, self.cursor.source.data[end - 2] == codes.SLASH
        is_first, is_last, cursor.is_mdx = cursor.is_at_start(), cursor.ends_line(end), True
        if not is_closing and (end > name_end + 2 or self.tab_labels):
            shown = constructs.of_component(
                cursor.text(start, name_end), cursor.text(name_end, end - 1 - closes_itself), self.tab_labels
            )
            self.language = shown.language
            write_shown(cursor, shown.label, shown.text)
            if shown.text and "\n" not in shown.text and not is_last and not closes_itself:
                cursor.output.write(b". ")
        if is_first and is_last:
            cursor.separate()
            cursor.opens_body = not is_closing and not closes_itself
        return cursor.skip_spaces(end) if cursor.is_at_start() else end

    def _html(self, at: int, start: int, name_end: int, end: int, traits: int) -> int:
        cursor, data = self.cursor, self.cursor.source.data
        is_first, is_closing, closes_itself = cursor.is_at_start(), start > at + 1, data[end - 2] == codes.SLASH
        if name_end == start + 1 and characters.lower(data[start]) == codes.LOWER_A:
            self.in_link = not is_closing
        if cursor.is_mdx and not is_closing and (closes_itself or end > name_end + 1):
            markup = constructs.as_html(
                cursor.text(start, name_end),
                cursor.text(name_end, end - 1 - closes_itself),
                closes_itself and not traits & VOID,
            )
            cursor.output.write_text(markup)
        else:
            cursor.copy(at, end)
        is_alone = is_first and cursor.ends_line(end)
        cursor.in_html |= is_first and (traits & BLOCK != 0 or (is_alone and not cursor.in_paragraph))
        # MDX, MkDocs and Notion read the Markdown inside an element, which CommonMark does only after a blank line.
        holds_markdown = (
            cursor.has(at, b"<aside>") or characters.search(data, name_end, min(end, at + 256), b" markdown") >= 0
        )
        if is_alone and (cursor.is_mdx or holds_markdown) and not traits & SWALLOWING:
            cursor.separate()
            cursor.opens_body = not is_closing and not closes_itself
        elif not is_closing and cursor.has(start, b"code") and name_end == start + 4:
            closing = cursor.find(end, b"</code>", True) if not cursor.is_mdx else -1
            return cursor.copy(end, closing) if closing > 0 else end
        return end


def write_shown(cursor: Cursor, label: str, text: str) -> None:
    """Write what a tag shows. Inside a line, a label is only words."""
    if label and cursor.is_at_start():
        cursor.write_label(label)
    elif label:
        cursor.output.write_text(f"{label} " if cursor.last_byte() == codes.SPACE else f" {label} ")
    if "\n" in text:
        cursor.write_lines(text)
    else:
        cursor.output.write_text(text)
