"""The parts of a page that markup can name, by element or by ARIA role. Their order is that of the model's columns."""

NAVIGATION, ASIDE, FOOTER, HEADER, FORM, HIDDEN, FIGURE, MAIN, ARTICLE, SECTION = range(1, 11)
COUNT = 10
# These sets have a bit for each region. OUTSKIRTS are nearly always boilerplate, and DOUBTFUL adds those that often
# are.
OUTSKIRTS = 1 << NAVIGATION | 1 << ASIDE | 1 << FOOTER
DOUBTFUL = OUTSKIRTS | 1 << HEADER | 1 << FORM | 1 << HIDDEN | 1 << FIGURE
