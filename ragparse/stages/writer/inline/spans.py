"""The kinds of inline span. Each is a bit, so that a set of spans is one integer."""

from ragparse.core import limits

EMPHASIS = 1
STRONG = 2
STRIKE = 4
SUPERSCRIPT = 8
SUBSCRIPT = 16
RUBY = 32
CODE = 64
LINK = 128
IMAGE = 256
MATH = 512
DISPLAY_MATH = 1024
RAW = 2048  # Markdown from a rule
COUNT = 12

DELIMITED = EMPHASIS | STRONG | STRIKE
LEAVES = IMAGE | MATH | DISPLAY_MATH | RAW  # nothing opens inside these
VERBATIM = CODE | MATH | DISPLAY_MATH | RAW  # the text inside these is not escaped

# A run has room for EDGE_ROOM edges. It counts as full at MOST_EDGES, which leaves enough for every span to close, open
# and close again.
EDGE_ROOM = limits.SPAN_EDGES
MOST_EDGES = EDGE_ROOM - 4 * COUNT
