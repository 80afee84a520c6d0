"""The model's features. Each is one byte per block, and all the values of one feature are stored together.

Changing this list, or how a feature is worked out, needs a new model: see docs/main-content.md.
"""

from ragparse.stages.content import regions

(
    # The block.
    SIZE, LINKS, IMAGES, STOPS, ENDS_SENTENCE, KIND, TAG, IS_BOLD, NESTING, REPEATS, SINCE_TWIN, UNTIL_TWIN,
    # Its neighbours, and the heading above it.
    PREVIOUS_SIZE, NEXT_SIZE, PREVIOUS_LINKS, NEXT_LINKS, NEAR_PROSE, NEAR_LINKS, NEAR_NAMES, FAR_PROSE, FAR_LINKS,
    SINCE_PROSE, UNTIL_PROSE, SINCE_HEADING,
    # Its place in the page.
    PLACE, PROSE_BEFORE, FROM_TITLE, PROSE_FROM_TITLE, FROM_BEST, HEADINGS_FROM_TITLE,
    # The blocks with the same path of elements.
    PATH_PROSE, PATH_COUNT, PATH_SIZE, PATH_LINKS,
    # The page.
    PAGE_PROSE, PAGE_LINKS, PAGE_MAIN, PAGE_BEST, PAGE_NAMES, TITLE_TO_BEST,
    # Its ancestors. These are the same for all blocks of an element, and end with one for each region.
    NAMES, WORST_NAME, BEST_NAME, DEPTH, WITH_BEST, WITH_TITLE, GROUP_SIZE, GROUP_LINKS, GROUP_PROSE, GROUP_COUNT,
    OUTER_SIZE, OUTER_LINKS, OUTER_PROSE, OUTER_COUNT, OUTERMOST_LINKS, OUTERMOST_PROSE, FIRST_REGION,
) = range(57)  # fmt: skip
COUNT = FIRST_REGION + regions.COUNT
OF_ANCESTORS = COUNT - NAMES  # how many of the columns describe ancestors
