"""What a table's cell holds."""

EMPTY, TEXT = range(2)
FIGURE = 2  # a number, such as "(1,234.5)" or "7%"
YEAR = 3
NIL = 4  # a dash in the place of a figure
PREFIX = 5  # a sign that goes before a figure, such as "$"
SUFFIX = 6  # and one that goes after, such as "%" or ")"
