"""Inline spans, as bits."""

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
RAW = 2048
COUNT = 12

DELIMITED = EMPHASIS | STRONG | STRIKE
LEAVES = IMAGE | MATH | DISPLAY_MATH | RAW  # nothing opens inside these
VERBATIM = CODE | MATH | DISPLAY_MATH | RAW

# A run's table of the edges of spans has this many entries. It keeps room to close, open and close all spans once more.
EDGE_ROOM = limits.SPAN_EDGES
MOST_EDGES = EDGE_ROOM - 4 * COUNT
