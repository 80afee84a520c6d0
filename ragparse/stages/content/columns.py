"""The model's features. Each is one byte per block, and all the values of one feature are stored together.

Changing this list, or how a feature is worked out, needs a new model: see docs/main-content.md.
"""

from ragparse.stages.content import regions

(
    # For the second forest, from the chances that the first gave.
    CHANCE, PREVIOUS_CHANCE, NEXT_CHANCE, NEAR_CHANCE, FAR_CHANCE, PATH_CHANCE, HEADING_CHANCE, GROUP_CHANCE,
    OUTER_CHANCE, GROUP_SHARE, OUTER_SHARE, CORE_CHANCE, IN_CORE, MAIN_BEFORE, MAIN_AFTER, SINCE_MAIN, UNTIL_MAIN,
    # The block.
    SIZE, LINKS, IMAGES, STOPS, ENDS_SENTENCE, KIND, TAG, IS_BOLD, NESTING, REPEATS, SINCE_TWIN, UNTIL_TWIN,
    # Its words, and how many of them the page has said of itself.
    WORDS, DIGITS, IN_TITLE, IN_DESCRIPTION, IN_ARTICLE,
    # Its neighbours, and the heading above it.
    PREVIOUS_SIZE, NEXT_SIZE, PREVIOUS_LINKS, NEXT_LINKS, NEAR_PROSE, NEAR_LINKS, NEAR_NAMES, NEAR_WORDS, FAR_PROSE,
    FAR_LINKS, SINCE_PROSE, UNTIL_PROSE, SINCE_HEADING, HEADING_WORDS, HEADING_LINKS,
    # Its place in the page.
    PLACE, PROSE_BEFORE, FROM_TITLE, PROSE_FROM_TITLE, FROM_BEST, HEADINGS_FROM_TITLE,
    # The blocks with the same path of elements.
    PATH_PROSE, PATH_COUNT, PATH_SIZE, PATH_LINKS,
    # The page.
    PAGE_PROSE, PAGE_LINKS, PAGE_MAIN, PAGE_BEST, PAGE_NAMES, PAGE_KIND, PAGE_FIELDS, PAGE_CODE, PAGE_SERIES,
    TITLE_TO_BEST,
    # Its ancestors. These are the same for all blocks of an element, and end with one for each region.
    NAMES, WORST_NAME, BEST_NAME, DEPTH, WITH_BEST, WITH_TITLE, GROUP_SIZE, GROUP_LINKS, GROUP_PROSE, GROUP_COUNT,
    GROUP_WORDS, OUTER_SIZE, OUTER_LINKS, OUTER_PROSE, OUTER_COUNT, OUTER_WORDS, OUTERMOST_LINKS, OUTERMOST_PROSE,
    SERIES_COUNT, SERIES_PROSE, SERIES_FROM_TITLE, CARD_SIZE, CARD_LEAD, FIRST_REGION,
) = range(93)  # fmt: skip
COUNT = FIRST_REGION + regions.COUNT
OF_ANCESTORS = COUNT - NAMES  # how many of the columns describe ancestors
