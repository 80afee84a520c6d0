"""What the markup suggests of the gap before the next text. A later one overrides an earlier one in this list."""

NONE = 0
WRAPPED = 1  # the gap is only where the source's line was wrapped
FIELD = 2  # the text is in an element that stands beside another
NAMED_FIELD = 3  # and that element's class or name says what it holds
APART = 4  # a style or a utility class puts a gap there
NEW_LINE = 5  # or starts a line there
