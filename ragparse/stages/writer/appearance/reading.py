"""Reads what an element's inline style, or an old element such as `<font>`, does to its text."""

from ragparse.core import characters, codes, limits
from ragparse.core.characters import Bytes
from ragparse.core.markup import attributes, properties, styles, tags
from ragparse.core.markup.names import by_tag
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer.appearance import looks
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.inline import spans

BY_NAME = by_tag({looks.UNDERLINED: "u", looks.IN_CAPTION: "caption", looks.IN_NOSCRIPT: "noscript"})
HAS_LOOK = by_tag({1: "big caption font noscript u"})
MONOSPACED = (b"mono", b"consolas", b"courier", b"menlo", b"monaco")
# The sizes that `<font size>` stands for.
FONT_SIZES = (75, 75, 100, 120, 135, 180, 240, 360)
# In tenths of a point: the narrowest gap that reads as a space, and the least shift that reads as raised or lowered.
NARROWEST_GAP = LEAST_SHIFT = 15


def changes_look(tag: Tag) -> bool:
    if tag.has(attributes.STYLE):
        # Most of a filing's cells are empty.
        return not (tag.self_closing and tag.id == tags.TD)
    return HAS_LOOK[tag.id] != 0


def look_of(tag: Tag, inherited: int) -> int:
    look, size = inherited & looks.BITS | BY_NAME[tag.id], inherited >> looks.SIZE_SHIFT
    if tag.id == tags.FONT:
        size = _numbered_size(tag) or size
        if tag.has(attributes.FACE):
            look = look & ~looks.FONTS | _font(tag.source.data, tag.start(attributes.FACE), tag.end(attributes.FACE))
    elif tag.id == tags.BIG:
        size = min(size * 6 // 5, limits.STYLE_LENGTH)
    if tag.has(attributes.STYLE):
        look, size = _styled(tag, look), _styled_size(tag, size)
    return look | size << looks.SIZE_SHIFT


def _numbered_size(tag: Tag) -> int:
    if not tag.has(attributes.SIZE) or tag.start(attributes.SIZE) == tag.end(attributes.SIZE):
        return 0
    first, last = tag.source.data[tag.start(attributes.SIZE)], tag.source.data[tag.end(attributes.SIZE) - 1]
    number = last - codes.ZERO
    number = 3 + number if first == codes.PLUS else 3 - number if first == codes.HYPHEN else number
    return FONT_SIZES[max(min(number, 7), 0)] if characters.is_digit(last) else 0


def _styled(tag: Tag, look: int) -> int:
    if styles.declares(tag, properties.FONT_WEIGHT) or styles.declares(tag, properties.FONT):
        look = look | looks.BOLD if _is_bold(tag) else look & ~looks.BOLD
    if styles.declares(tag, properties.FONT_STYLE):
        look = look | looks.ITALIC if styles.has_style(tag, properties.FONT_STYLE, b"italic") else look & ~looks.ITALIC
    if styles.has_style(tag, properties.TEXT_DECORATION, b"underline"):
        look |= looks.UNDERLINED
    if styles.has_style(tag, properties.TEXT_TRANSFORM, b"uppercase"):
        look |= looks.CAPITALS
    if styles.declares(tag, properties.WHITE_SPACE):
        look &= ~looks.KEEPS_LINES
        if styles.has_style(tag, properties.WHITE_SPACE, b"pre") or styles.has_style(
            tag, properties.WHITE_SPACE, b"br"
        ):
            look |= looks.KEEPS_LINES
    if styles.declares(tag, properties.FONT_FAMILY):
        start = tag.style_starts[properties.FONT_FAMILY]
        look = look & ~looks.FONTS | _font(tag.source.data, start, tag.end(attributes.STYLE))
    elif styles.declares(tag, properties.FONT):
        look &= ~looks.FONTS
    return look


def _is_bold(tag: Tag) -> bool:
    if not styles.declares(tag, properties.FONT_WEIGHT):
        end = styles.value_end(tag, properties.FONT)
        return characters.search(tag.source.data, tag.style_starts[properties.FONT], end, b"bold ") >= 0
    # The first character is enough to tell "bold", "bolder" and 600 to 900.
    first = characters.lower(tag.source.data[tag.style_starts[properties.FONT_WEIGHT]])
    return first in b"b6789" or styles.has_style(tag, properties.FONT_WEIGHT, b"1000")


def _styled_size(tag: Tag, inherited: int) -> int:
    size = styles.length(tag, properties.FONT_SIZE, inherited)
    if not size and styles.declares(tag, properties.FONT):
        data, at, end = tag.source.data, tag.style_starts[properties.FONT], styles.value_end(tag, properties.FONT)
        while at < end and not (size := styles.read_length(data, at, end, inherited)):
            at = characters.find(data, at, end, codes.SPACE) + 1
    elif not size and styles.declares(tag, properties.FONT_SIZE):
        data, at = tag.source.data, tag.style_starts[properties.FONT_SIZE]
        large = characters.search(data, at, styles.value_end(tag, properties.FONT_SIZE), b"large")
        # Each "x" before "large" is a step up.
        size = FONT_SIZES[min(4 + max(large - at - 1, 0), 7)] if large >= 0 else 0
    return size if size > 0 else inherited


def _font(data: Bytes, at: int, end: int) -> int:
    """Which of the symbol fonts a list of families starts with, or 0."""
    if at < end and data[at] == codes.AMPERSAND:
        at = characters.find(data, at, end, codes.SEMICOLON) + 1
    elif at < end and data[at] in (codes.SINGLE_QUOTE, codes.DOUBLE_QUOTE):
        at += 1
    if characters.starts_with(data, at, end, b"wingdings"):
        if characters.starts_with(data, at, end, b"wingdings 2"):
            return looks.WINGDINGS_2
        return 0 if characters.starts_with(data, at, end, b"wingdings 3") else looks.WINGDINGS
    if characters.starts_with(data, at, end, b"symbol"):
        return 0 if at + 6 < end and characters.is_letter(data[at + 6]) else looks.SYMBOL
    return looks.WEBDINGS if characters.starts_with(data, at, end, b"webdings") else 0


def spans_of(tag: Tag, found: int, text_size: int) -> int:
    """The spans that the element has by its name (`found`), as changed by its inline style.

    Word processors mark emphasis only with styles. `text_size` is the font size of the text round the element.
    """
    if styles.declares(tag, properties.FONT_WEIGHT) or styles.declares(tag, properties.FONT):
        found = found | spans.STRONG if _is_bold(tag) else found & ~spans.STRONG
    if styles.has_style(tag, properties.FONT_STYLE, b"italic"):
        found |= spans.EMPHASIS
    if styles.has_style(tag, properties.TEXT_DECORATION, b"line-through"):
        found |= spans.STRIKE
    if styles.has_style(tag, properties.VERTICAL_ALIGN, b"super"):
        return found | spans.SUPERSCRIPT
    if styles.has_style(tag, properties.VERTICAL_ALIGN, b"sub"):
        return found | spans.SUBSCRIPT
    rise = styles.length(tag, properties.VERTICAL_ALIGN, text_size)
    if styles.has_style(tag, properties.POSITION, b"relative"):
        rise += styles.length(tag, properties.BOTTOM, text_size) - styles.length(tag, properties.TOP, text_size)
    elif styles.has_style(tag, properties.VERTICAL_ALIGN, b"top"):
        rise = LEAST_SHIFT
    # Text of the same size that is shifted has only been nudged into line.
    if abs(rise) >= LEAST_SHIFT and _styled_size(tag, text_size) * 6 < text_size * 5:
        found |= spans.SUPERSCRIPT if rise > 0 else spans.SUBSCRIPT
    return found


def layout_of(tag: Tag) -> int:
    """The `meanings` that say how the inline style places the element."""
    found = _display(tag) if styles.declares(tag, properties.DISPLAY) else 0
    # These are padded to make room for their background, even inside a word.
    if tag.id in (tags.CODE, tags.KBD, tags.MARK):
        return found
    if _is_gap(tag, properties.MARGIN_LEFT) or _is_gap(tag, properties.PADDING_LEFT):
        return found | meanings.APART
    if _is_gap(tag, properties.MARGIN_RIGHT) or _is_gap(tag, properties.PADDING_RIGHT):
        return found | meanings.APART
    is_floated = styles.declares(tag, properties.FLOAT) and not styles.has_style(tag, properties.FLOAT, b"none")
    return found | meanings.APART if is_floated else found


def _is_gap(tag: Tag, name: int) -> bool:
    return styles.length(tag, name, looks.USUAL_SIZE) >= NARROWEST_GAP


def _display(tag: Tag) -> int:
    data, at, end = tag.source.data, tag.style_starts[properties.DISPLAY], styles.value_end(tag, properties.DISPLAY)
    if characters.starts_with(data, at, end, b"none") or characters.starts_with(data, at, end, b"table-cell"):
        return meanings.APART
    is_spread = characters.search(data, at, end, b"flex") >= 0 or characters.search(data, at, end, b"grid") >= 0
    found = meanings.SPREAD if is_spread else 0
    if characters.starts_with(data, at, end, b"inline-"):
        # Without a width it is as narrow as its text, like the letters of an animated word.
        return found | meanings.APART if styles.declares(tag, properties.WIDTH) else found
    if characters.starts_with(data, at, end, b"inline"):
        return meanings.INLINE if tag.id == tags.DIV else 0
    return 0 if characters.starts_with(data, at, end, b"contents") else found | meanings.BLOCK


def is_styled_as_code(tag: Tag) -> bool:
    """Whether the inline style makes a block that keeps its white space, as in code pasted from an editor."""
    name = properties.WHITE_SPACE
    if not styles.has_style(tag, name, b"pre") or styles.has_style(tag, name, b"pre-line"):
        return False
    if tag.id == tags.CODE:
        return styles.has_style(tag, properties.DISPLAY, b"block")
    if styles.has_style(tag, name, b"pre-"):
        return False
    return True in [tag.contains(attributes.STYLE, font) for font in MONOSPACED]


def breaks_page(tag: Tag) -> bool:
    return (
        styles.has_style(tag, properties.PAGE_BREAK_BEFORE, b"always")
        or styles.has_style(tag, properties.PAGE_BREAK_AFTER, b"always")
        or styles.has_style(tag, properties.BREAK_BEFORE, b"page")
        or styles.has_style(tag, properties.BREAK_AFTER, b"page")
    )


def is_pixel(tag: Tag) -> bool:
    """Whether an image is too small to see, or is hidden and has no description."""
    if styles.has_style(tag, properties.DISPLAY, b"none") and not tag.value(attributes.ALT).size:
        return True
    return _is_tiny(tag, attributes.WIDTH, properties.WIDTH) and _is_tiny(tag, attributes.HEIGHT, properties.HEIGHT)


def _is_tiny(tag: Tag, attribute: int, name: int) -> bool:
    if styles.declares(tag, name):
        return styles.has_style(tag, name, b"1px") or styles.has_style(tag, name, b"0px")
    return tag.equals(attribute, b"0") or tag.equals(attribute, b"1") or tag.equals(attribute, b"1px")
