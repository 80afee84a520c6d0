"""What an element means to the writer.

A role is a unique number in the low bits, plus an `IS_` bit for each group that it belongs to. Code tests those bits
and never compares roles by order, so a new role can be added anywhere.
"""

from itertools import count

from ragparse.core import replies
from ragparse.stages.writer.inline import spans

IS_BOX = 1 << spans.COUNT  # it separates the text round it
IS_STRUCTURE = IS_BOX << 1  # `Structure` opens and closes it
IS_LIST_PART = IS_BOX << 2
IS_TABLE_PART = IS_BOX << 3
IS_CAPTURE = IS_BOX << 4  # `Capturer` takes its content, which is not written as prose
IS_STYLE = IS_BOX << 5  # its low bits are the spans that it sets, and not a unique number
# Extras may be added to any role, even NONE. They tell `Surroundings` what to undo when the element ends.
HAS_LOOK = IS_BOX << 6
ENDS_WORD = IS_BOX << 7
ENDS_LINE = IS_BOX << 8
ENDS_HEADINGS = IS_BOX << 9
ENDS_TAB = IS_BOX << 10
ENDS_PANEL = IS_BOX << 11
ENDS_PANELS = IS_BOX << 12
EXTRAS = HAS_LOOK | ENDS_WORD | ENDS_LINE | ENDS_HEADINGS | ENDS_TAB | ENDS_PANEL | ENDS_PANELS

_numbers = count(replies.FIRST_OF_WRITER)


def _role(groups: int = 0) -> int:
    return next(_numbers) | groups


NONE, SKIP = replies.NONE, replies.SKIP

BLOCK = _role(IS_BOX)
RULE = _role(IS_BOX)
PARAGRAPH = _role(IS_BOX | IS_STRUCTURE)
HEADING = _role(IS_BOX | IS_STRUCTURE)

_LIST_PART = IS_BOX | IS_STRUCTURE | IS_LIST_PART
QUOTE = _role(_LIST_PART)
LIST = _role(_LIST_PART)
ITEM = _role(_LIST_PART)
# Word processors write a nested list without nesting, as a series of items or lists that each state their level.
FLAT_LIST = _role(_LIST_PART)
FLAT_ITEM = _role(_LIST_PART)
DEFINITIONS = _role(_LIST_PART)
TERM = _role(_LIST_PART)
DEFINITION = _role(_LIST_PART)
ITEM_MARKER = _role()  # a bullet or a number that is written out as text
CHECKBOX = _role()

_TABLE_PART = IS_BOX | IS_STRUCTURE | IS_TABLE_PART
TABLE = _role(_TABLE_PART)
TABLE_SECTION = _role(_TABLE_PART)
ROW = _role(_TABLE_PART)
CELL = _role(_TABLE_PART)

CODE = _role(IS_BOX)
CODE_LINE = _role()  # an element inside code that is a line of its own
CODE_LABEL = _role()  # an element at the start of code that may name its language or file
CODE_ASIDE = _role()  # an element inside code that may be line numbers or a button

BREAK = _role()
SPACED = _role()  # it is inline, but spaces separate its text from its neighbours'
LINK = _role()
IMAGE = _role()
IMAGE_SOURCE = _role()  # a `<source>`, which may have the URL for the next image
PAGE_LINK = _role()  # Confluence's link to another page
PAGE_NAME = _role()  # the element inside that link which names the page
BUTTON = _role()
LABELLED = _role()  # its only text is in an attribute
METADATA = _role()

FORMULA = _role(IS_CAPTURE)
RENDERED_FORMULA = _role(IS_CAPTURE)
TITLE = _role(IS_CAPTURE)
STRUCTURED_DATA = _role(IS_CAPTURE)
CODE_LANGUAGE = _role(IS_CAPTURE)
TASK_STATUS = _role(IS_CAPTURE)
ICON_NAME = _role(IS_CAPTURE)
CAPTURED = _role()  # an element inside one of those, whose end the capture needs to hear of
