"""The sizes of the model and of its working arrays."""

from ragparse.core import limits

# Every tree has this many levels, and a model at most so many trees.
DEPTH = 6
LEAVES = 2**DEPTH
MOST_TREES = 256
QUESTION_ROOM, LEAF_ROOM = MOST_TREES * DEPTH, MOST_TREES * LEAVES
# Leaves are log-odds times this.
UNIT = 1024
# The trees are run over this many blocks at once.
BATCH = 256
# These hash tables are of odd sizes, which spread their keys better. The second must never fill up.
PATH_SLOTS = 509
TWIN_SLOTS = limits.CONTENT_WINDOW_BLOCKS * 2 + 1
# Logarithms of numbers below this are looked up.
SMALL_NUMBERS = 1024
