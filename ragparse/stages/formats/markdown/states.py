"""What the scanner takes a line for."""

PROSE = 0
CODE = 1  # inside a fence
INDENTED = 2  # code with no fence
RAW = 3  # a comment, a script or other HTML that goes on through blank lines

# Code that is given a fence gets one of so many backticks, which is more than any inside it.
WIDE_FENCE = 8
