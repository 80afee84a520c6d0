"""What an element means to the writer."""

NONE, SKIP = range(2)
INLINE = 2  # as NONE, where a role must be named
BLOCK, PARAGRAPH, HEADING, QUOTE, RULE, BREAK, SPACED = range(3, 10)
LIST, ITEM, FLAT_ITEM, CHECKBOX, DEFINITIONS, TERM, DEFINITION = range(10, 17)
TABLE, TABLE_SECTION, ROW, CELL = range(17, 21)
CODE, CODE_LINE, CODE_ASIDE = range(21, 24)
LINK, IMAGE, IMAGE_SOURCE, PAGE_LINK, PAGE_NAME = range(24, 29)
BUTTON, ITEM_MARKER, METADATA = range(29, 32)
# An element inside one of the next roles, which take their content for themselves.
CAPTURED = 32
FORMULA, RENDERED_FORMULA, TITLE, STRUCTURED_DATA, CODE_LANGUAGE, TASK_STATUS = range(33, 39)
# For the stages before the writer, to hear of the ends of the elements that they act on.
RULED, RECORDED, WATCHED = range(39, 42)
# STYLED plus the bits of the spans that the element sets.
STYLED = 128
