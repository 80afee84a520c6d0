"""The sizes of the model and of its working arrays."""

from ragparse.core import limits

# Every tree has DEPTH levels, and a forest has at most MOST_TREES trees.
DEPTH = 6
LEAVES = 2**DEPTH
MOST_TREES = 256
QUESTION_ROOM, LEAF_ROOM = MOST_TREES * DEPTH, MOST_TREES * LEAVES
# A leaf holds its log-odds multiplied by this, as an integer.
UNIT = 1024
# The trees are run over this many blocks at once.
BATCH = 256
# The sizes of two hash tables in `Features`. Odd sizes spread the keys better. The table of twins must never be full,
# or the search for a free slot would not end.
PATH_SLOTS = 509
TWIN_SLOTS = limits.CONTENT_WINDOW_BLOCKS * 2 + 1
# The slots of the table of the words that a page has said of itself. It is a power of two.
CLAIM_SLOTS = 16_384
# Logarithms of numbers below this are looked up.
SMALL_NUMBERS = 1024
