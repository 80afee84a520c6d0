"""Known attributes as integers. In a name, `_` stands for a hyphen and `__` for a colon."""

COUNT = 54  # this includes 0, which stands for any other attribute
(
    AC__ALT, AC__NAME, ALIGN, ALT, ALTTEXT, ARIA_CONTROLS, ARIA_HIDDEN, ARIA_LABEL, ARIA_LABELLEDBY, ARIA_LEVEL,
    CHECKED, CLASS, COLSPAN, CONTENT, DATA_BS_TOGGLE, DATA_FORMULA, DATA_FORMULA_TYPE,
    DATA_INLINE_TASK_ID, DATA_LATEX, DATA_LIST, DATA_MATH, DATA_SRC,
    DATA_TEX, DATA_TOGGLE, DATA_VERBATIM, DATETIME, DISPLAY, ENCODING, FACE, FOR, HEIGHT, HIDDEN, HREF, ID, ITEMPROP,
    LANG, NAME, PROPERTY, REL, RI__CONTENT_TITLE, ROLE, ROWSPAN, SIZE, SRC, SRCSET, START, STYLE, TITLE, TYPE, VALUE,
    WIDTH, XMLNS, Y,
) = range(1, COUNT)  # fmt: skip
assert COUNT <= 64, "a tag notes which it has in the bits of one word"
