"""The parts of a page that markup can name, by element or by ARIA role. Their order is that of the model's columns."""

NAVIGATION, ASIDE, FOOTER, HEADER, FORM, HIDDEN, FIGURE, MAIN, ARTICLE, SECTION = range(1, 11)
COUNT = 10
# These sets have a bit for each region. The first has those that are never content, the second all that may not be.
OUTSKIRTS = 1 << NAVIGATION | 1 << ASIDE | 1 << FOOTER
DOUBTFUL = OUTSKIRTS | 1 << HEADER | 1 << FORM | 1 << HIDDEN | 1 << FIGURE
