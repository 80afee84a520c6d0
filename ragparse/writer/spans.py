"""Inline spans, as bits."""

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

# A run's table of span edges has 512 entries, and must keep room to close, open and close all spans once more.
MOST_EDGES = 512 - 4 * COUNT
