"""The CSS properties that are read from inline styles, as integers. In a name, `_` stands for a hyphen."""

COUNT = 30  # this includes 0, which stands for any other property
(
    BOTTOM, BREAK_AFTER, BREAK_BEFORE, DISPLAY, FLOAT, FONT, FONT_FAMILY, FONT_SIZE, FONT_STYLE, FONT_WEIGHT, HEIGHT,
    LIST_STYLE, LIST_STYLE_TYPE, MARGIN_LEFT, MARGIN_RIGHT, MSO_LIST, PADDING_LEFT, PADDING_RIGHT, PAGE_BREAK_AFTER,
    PAGE_BREAK_BEFORE, POSITION, TEXT_ALIGN, TEXT_DECORATION, TEXT_TRANSFORM, TOP, USER_SELECT, VERTICAL_ALIGN,
    WHITE_SPACE, WIDTH,
) = range(1, COUNT)  # fmt: skip
assert COUNT <= 64, "a tag notes which it has in the bits of one word"
