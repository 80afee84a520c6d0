"""The parts of a page that markup can name, by element, role or class. Their order is that of the model's columns."""

NAVIGATION, ASIDE, FOOTER, HEADER, FORM, HIDDEN, FIGURE, MAIN, ARTICLE, SECTION, COMMENT = range(1, 12)
COUNT = 11
# This set has a bit for each region that is nearly always boilerplate.
OUTSKIRTS = 1 << NAVIGATION | 1 << ASIDE | 1 << FOOTER
