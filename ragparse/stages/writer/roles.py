"""What an element means to the writer.

A role is a number of its own, with a bit for each group that it is in. So their order means nothing, and a new one can
go anywhere.
"""

from itertools import count

from ragparse.core import replies
from ragparse.stages.writer.inline import spans

IS_BOX = 1 << spans.COUNT  # it separates the text round it
IS_STRUCTURE = IS_BOX << 1  # `Structure` opens and closes it
IS_LIST_PART = IS_BOX << 2
IS_TABLE_PART = IS_BOX << 3
IS_CAPTURE = IS_BOX << 4  # it takes its content for itself, out of the flow
IS_STYLE = IS_BOX << 5  # in place of a number, it has the bits of the spans that it sets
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
# Word processors write a nested list flat, as items or lists that each say their level.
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
CODE_LINE = _role()
CODE_ASIDE = _role()  # inside code, it may be a gutter or a button

BREAK = _role()
SPACED = _role()  # it is inline, but its text stands apart from its neighbours'
LINK = _role()
IMAGE = _role()
IMAGE_SOURCE = _role()
PAGE_LINK = _role()  # Confluence's link to another page
PAGE_NAME = _role()
BUTTON = _role()
LABELLED = _role()  # its only text is in an attribute
METADATA = _role()

FORMULA = _role(IS_CAPTURE)
RENDERED_FORMULA = _role(IS_CAPTURE)
TITLE = _role(IS_CAPTURE)
STRUCTURED_DATA = _role(IS_CAPTURE)
CODE_LANGUAGE = _role(IS_CAPTURE)
TASK_STATUS = _role(IS_CAPTURE)
CAPTURED = _role()  # it is inside one of those
