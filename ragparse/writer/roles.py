"""What an element means to the writer."""

NONE, SKIP = range(2)
INLINE = 2  # as NONE, where a role must be named
BLOCK, PARAGRAPH, HEADING, QUOTE, RULE, BREAK, SPACED = range(3, 10)
# Word processors write a nested list flat, as items or lists that each say their level.
LIST, ITEM, FLAT_LIST, FLAT_ITEM, CHECKBOX, DEFINITIONS, TERM, DEFINITION = range(10, 18)
TABLE, TABLE_SECTION, ROW, CELL = range(18, 22)
CODE, CODE_LINE, CODE_ASIDE = range(22, 25)
LINK, IMAGE, IMAGE_SOURCE, PAGE_LINK, PAGE_NAME = range(25, 30)
BUTTON, ITEM_MARKER, METADATA = range(30, 33)
LABELLED = 33  # its only text is in an attribute
# An element inside one of the next roles, which take their content for themselves.
CAPTURED = 34
FORMULA, RENDERED_FORMULA, TITLE, STRUCTURED_DATA, CODE_LANGUAGE, TASK_STATUS = range(35, 41)
# For the stages before the writer, to hear of the ends of the elements that they act on.
RULED, RECORDED, WATCHED = range(41, 44)
# STYLED plus the bits of the spans that the element sets.
STYLED = 128
