"""The kinds of block and container that the writer hands on, and the flags it sets beside the text."""

PARAGRAPH, HEADING, TERM, CODE, RULE, TABLE_HEADER, TABLE_ROW = range(7)
DROPPED = 7  # not main content, and passed on only so that it can be shown in its place
TERM_LEVEL = 7  # the heading level of a definition's term, which is below h6

ROOT, QUOTE, LIST, ITEM = range(4)

# The boxes that a heading ends with. `conventions/meanings.py` says what each is.
SECTION, ASIDE, NOTE = range(1, 4)

# What stands between two pieces of text. A block too long to hold arrives in parts, joined by one of the first three.
NO_GAP, SPACE_GAP, LINE_GAP, BLOCK_GAP = range(4)

# The lowest bit of a byte's flags marks it as inside a span, such as a link, where a cut is a last resort.
GLUED = 1
# The other bits count the listed links and images that start at the byte, in units of this.
ONE_LINK = 2
