"""What a convention can say of an element. Each meaning is a bit, so that one look-up can find several."""

from itertools import count

_bits = count()


def _meaning() -> int:
    bit = next(_bits)
    assert bit < 63, "the meanings of an element are the bits of one signed word"
    return 1 << bit


CLUTTER = _meaning()  # the element is dropped with all that it holds
SHOWN = _meaning()  # its content is shown, though that of other elements with its name is not
INLINE = _meaning()  # it does not separate the text round it, though other elements with its name do

# How it stands beside its neighbours.
BLOCK = _meaning()  # on a line of its own
APART = _meaning()  # with a gap on each side
SPREAD = _meaning()  # its children are laid out one by one, as in a flexbox
RUN = _meaning()  # it is a word processor's run of text, which may end inside a word
KEEPS_LINES = _meaning()  # the line breaks in its text are shown

# Headings. One inside any of the three kinds of box ends with that box.
HEADING = _meaning()
SECTION = _meaning()  # a part of the main text
ASIDE = _meaning()  # something beside the main text
NOTE = _meaning()  # something inside the section in which it stands, whatever the level of its heading
RUNNING_HEADER_LABEL = _meaning()  # a heading that is only a link, and whose text matches the pattern, is no heading

TAB = _meaning()  # it labels a panel
PANEL = _meaning()
PANELS = _meaning()  # each of its children is a panel

ICON = _meaning()  # its text is the name of a picture
TICK_ICON = _meaning()
CROSS_ICON = _meaning()

FORMULA = _meaning()  # it holds a formula, perhaps in several forms
RENDERED_FORMULA = _meaning()  # it is a formula as rendered for display, and the formula's source may follow it
DISPLAY_MATH = _meaning()  # it is, or is inside, a formula that stands on a line of its own
TEX = _meaning()  # the page has TeX in its text, so `$x$` is a formula and not two prices
TEX_SOURCE = _meaning()  # in a formula, the attribute holds its TeX

# It is a code block: always, or if it starts with text and not with another box, or if it starts with a LINE.
CODE = _meaning()
CODE_IF_TEXT = _meaning()
CODE_IF_LINES = _meaning()
NOT_CODE = _meaning()  # this overrides those three
DIAGRAM = _meaning()  # the code is in the language that its first class names
HIGHLIGHTED = _meaning()  # it wraps a code block, and its class may name the language
GUTTER = _meaning()  # inside code, it is dropped if it holds only line numbers
POPUP = _meaning()  # inside code, it is dropped
LANGUAGE_LABEL = _meaning()  # beside code whose wrapper names the language, it is dropped
CODE_LABEL = _meaning()  # at the start of code, it names the language or the file
LINE = _meaning()  # inside code, it starts a line
LANGUAGE = _meaning()  # the attribute's value is the code's language
LANGUAGE_SETTINGS = _meaning()  # the attribute's value is searched for a language in the same way as `class`
BEFORE_LANGUAGE = _meaning()  # in a class, the language follows this pattern

# It is a link that is dropped if its text is a permalink's label. HEADING_LINK counts only in or after a heading.
PERMALINK = _meaning()
HEADING_LINK = _meaning()
# A link or a button whose whole text matches the pattern is dropped.
PERMALINK_LABEL = _meaning()
COPY_BUTTON_LABEL = _meaning()

LIST_LEVEL = _meaning()  # it is a list or an item that states its own nesting level
LIST_MARKER = _meaning()  # it holds an item's bullet or number
BULLET = _meaning()  # it is an item with a bullet, even in a numbered list
CHECKBOX = _meaning()  # it is a checkbox, or a list item that has one
TICKED = _meaning()

LAYOUT_TABLE = _meaning()  # the table only arranges the page
TABLE = _meaning()
ROW = _meaning()
CELL = _meaning()
HEADER_CELL = _meaning()

# The attribute holds an image's URL, or a `srcset` of them. The first usable one, in the table's order, is taken.
IMAGE_URL = _meaning()
IMAGE_URLS = _meaning()
