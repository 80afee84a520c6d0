"""What a convention can say of an element. Each meaning is a bit, so that one look-up can find several."""

# The element is dropped with all that it holds.
CLUTTER = 1 << 0

# It holds a formula, perhaps in several forms.
FORMULA = 1 << 1
# It is a formula as rendered for display, and the formula's source may follow it.
RENDERED_FORMULA = 1 << 2
# It is, or is inside, a formula that stands on a line of its own.
DISPLAY_MATH = 1 << 3
# The page has TeX in its text, so `$x$` is a formula and not two prices.
TEX = 1 << 4

# It is a code block, unless it is also marked as not being one.
CODE = 1 << 5
NOT_CODE = 1 << 6
# It wraps a code block, and its class may name the language.
HIGHLIGHTED = 1 << 7
# Inside code, it is dropped if it holds only line numbers.
GUTTER = 1 << 8
# Inside code, it starts a line.
LINE = 1 << 9
# The attribute's value is the code's language.
LANGUAGE = 1 << 10
# The attribute's value is searched for a language in the same way as `class`.
LANGUAGE_SETTINGS = 1 << 11
# In a class, the language follows this pattern.
BEFORE_LANGUAGE = 1 << 12

# It is a link that is dropped if its text is a permalink's label. HEADING_LINK counts only inside a heading.
PERMALINK = 1 << 13
HEADING_LINK = 1 << 14
# A link or a button whose whole text matches the pattern is dropped.
PERMALINK_LABEL = 1 << 15
COPY_BUTTON_LABEL = 1 << 16

# It is a list or an item that states its own nesting level.
LIST_LEVEL = 1 << 17
# It holds an item's bullet or number.
LIST_MARKER = 1 << 18
# It is a list item with a checkbox. TICKED says that the box is ticked.
TASK = 1 << 19
TICKED = 1 << 20

# The table only arranges the page.
LAYOUT_TABLE = 1 << 21

# The attribute holds an image's URL, or a `srcset` of them. The first usable one, in the table's order, is taken.
IMAGE_URL = 1 << 22
IMAGE_URLS = 1 << 23
