"""How prominent a line is, as one integer. A heading is filed under the last one of a higher rank."""

# A line that is set off has these bits, and above them its font's size.
UPRIGHT = 1 << 0
UNDERLINED = 1 << 1
NUMBERED = 1 << 2  # times 4 for "1.", 3 for "1.1" and so on
BOLD = 1 << 5
CAPITALS = 1 << 6
SIZE_SHIFT = 7

# A label outranks any style. Labels that differ only in the low bits nest in the order in which they come.
LABELLED = 1 << 24
LOW_BITS = 15
ARTICLE, SECTION, PARAGRAPH = LABELLED, LABELLED + 1, LABELLED + 2
CHAPTER = 2 * LABELLED
PART, TITLE, BOOK = 3 * LABELLED, 3 * LABELLED + 1, 3 * LABELLED + 2
TAGGED = 5 * LABELLED  # it has a heading tag. One that states its level in another way has this less that level
