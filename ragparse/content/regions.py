"""The parts of a page that markup can name, by element or by ARIA role."""

NAVIGATION, ASIDE, FOOTER, HEADER, FORM, HIDDEN, FIGURE, MAIN, ARTICLE, SECTION = range(1, 11)
