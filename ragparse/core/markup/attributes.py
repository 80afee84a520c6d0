"""Known attributes as integers. In a name, `_` stands for a hyphen and `__` for a colon."""

COUNT = 36  # this includes 0, which stands for any other attribute
(
    AC__ALT, AC__NAME, ALIGN, ALT, ALTTEXT, ARIA_HIDDEN, ARIA_LABEL, CHECKED, CLASS, COLSPAN, CONTENT, DATA_SRC,
    DATA_VERBATIM, DATETIME, DISPLAY, ENCODING, HIDDEN, HREF, ID, ITEMPROP, LANG, NAME, PROPERTY, REL,
    RI__CONTENT_TITLE, ROLE, ROWSPAN, SRC, SRCSET, START, STYLE, TITLE, TYPE, VALUE, XMLNS,
) = range(1, COUNT)  # fmt: skip
assert COUNT <= 64, "a tag notes which it has in the bits of one word"
