"""What well-known class names and inline styles say about an element."""

from ragparse import characters, codes
from ragparse.html import attributes, names, tags
from ragparse.html.names import NameTable
from ragparse.html.tag import Tag
from ragparse.writer import clues, spans

WORDS = {
    clues.FORMULA: "katex katex-display mwe-math-element",
    clues.RENDERED_FORMULA: """mathjax mathjax_preview mathjax_display mathjax_svg mathjax_svg_display mathjax_chtml
        mjx-chtml""",
    clues.TEX: "math arithmatex math-container",
    clues.CLUTTER: "mw-editsection",
    clues.HIGHLIGHTED: "highlight doctest sourcecode mw-highlight",
    clues.CODE: "syntaxhighlighter js-file-line-container",
    clues.GUTTER: """gutter linenos lineno linenum linenumber line-number line-numbers line-num ln lnt blob-num
        hljs-ln-numbers code-line-number line-numbers-rows""",
    clues.LINE: "line code-line token-line cm-line",
}
CLUES = NameTable({word: clue for clue, words in WORDS.items() for word in words.split()})
# Outside code only an element's first class is read, and only if it starts as one of these names does.
# That spares nearly all of a page's class names.
INITIALS = [chr(byte).lower() in "adhklms" for byte in range(256)]


def all_classes(tag: Tag) -> int:
    if not tag.has(attributes.CLASS):
        return 0
    data, end = tag.source.data, tag.end(attributes.CLASS)
    found = key = 0
    for at in range(tag.start(attributes.CLASS), end):
        if data[at] > codes.SPACE:
            key = names.extend_key(key, characters.lower(data[at]))
        else:
            found |= CLUES.get(key)
            key = 0
    return found | CLUES.get(key)


def first_class(tag: Tag) -> int:
    data, at, end = tag.source.data, tag.start(attributes.CLASS), tag.end(attributes.CLASS)
    if end - at < 4 or not INITIALS[data[at]]:
        return 0
    if characters.starts_with(data, at, end, b"highlight") or characters.starts_with(data, at, end, b"lang"):
        return clues.HIGHLIGHTED
    key = 0
    while at < end and data[at] > codes.SPACE:
        key = names.extend_key(key, characters.lower(data[at]))
        at += 1
    return CLUES.get(key)


def style_value(tag: Tag, name: bytes) -> int:
    """Where the value of an inline style's property starts in the tag's source, or -1."""
    if not tag.has(attributes.STYLE):
        return -1
    data, at, end = tag.source.data, tag.start(attributes.STYLE), tag.end(attributes.STYLE)
    while at < end:
        at = characters.skip_blanks(data, at, end)
        if characters.starts_with(data, at, end, name):
            colon = characters.skip_blanks(data, at + len(name), end)
            if colon < end and data[colon] == codes.COLON:
                return characters.skip_blanks(data, colon + 1, end)
        at = characters.find(data, at, end, codes.SEMICOLON) + 1
    return -1


def has_style(tag: Tag, name: bytes, value: bytes) -> bool:
    at = style_value(tag, name)
    return at >= 0 and characters.starts_with(tag.source.data, at, tag.end(attributes.STYLE), value)


def styled_spans(tag: Tag, inherent: int) -> int:
    """The element's `inherent` spans as its style changes them. Google Docs has no other emphasis."""
    weight = style_value(tag, b"font-weight")
    if weight >= 0:
        is_bold = characters.lower(tag.source.data[weight]) in b"b6789"
        inherent = inherent | spans.STRONG if is_bold else inherent & ~spans.STRONG
    if has_style(tag, b"font-style", b"italic"):
        inherent |= spans.EMPHASIS
    if has_style(tag, b"text-decoration", b"line-through"):
        inherent |= spans.STRIKE
    if has_style(tag, b"vertical-align", b"super"):
        inherent |= spans.SUPERSCRIPT
    elif has_style(tag, b"vertical-align", b"sub"):
        inherent |= spans.SUBSCRIPT
    return inherent


def is_styled_as_code(tag: Tag) -> bool:
    """A block that keeps its white space, in a monospaced font, as editors copy code."""
    if not has_style(tag, b"white-space", b"pre") or has_style(tag, b"white-space", b"pre-line"):
        return False
    if tag.id == tags.CODE:
        return has_style(tag, b"display", b"block")
    return tag.contains(attributes.STYLE, b"monospace") and not has_style(tag, b"white-space", b"pre-")


def is_hidden(tag: Tag) -> bool:
    if tag.has(attributes.HIDDEN):
        return not tag.equals(attributes.HIDDEN, b"until-found")
    return tag.equals(attributes.ARIA_HIDDEN, b"true") or has_style(tag, b"display", b"none")


def word_list_level(tag: Tag) -> int:
    """The level of a list item as Word writes it, `mso-list:l0 level2 lfo1`, or 0."""
    at = style_value(tag, b"mso-list")
    if at < 0:
        return 0
    data, end = tag.source.data, tag.end(attributes.STYLE)
    digit = characters.search(data, at, end, b"level") + len(b"level")
    return data[digit] - codes.ZERO if at < digit < end and characters.is_digit(data[digit]) else 0


def docs_list_level(tag: Tag) -> int:
    """The level of a list as Google Docs exports it, `lst-kix_name-0` for the first, or 0."""
    if not tag.has(attributes.CLASS):
        return 0
    data, end = tag.source.data, tag.end(attributes.CLASS)
    at = characters.search(data, tag.start(attributes.CLASS), end, b"lst-kix_")
    last = data[characters.find(data, at, end, codes.SPACE) - 1] if at >= 0 else 0
    return last - codes.ZERO + 1 if characters.is_digit(last) else 0
