"""Short elements that may be controls and not text: permalinks, copy buttons and Word's list markers.

The text of such an element is held until it ends, and is dropped only if it reads as a control's label.
"""

import re

from ragparse.core import characters
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.conventions import lookup, meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.flow import Flow

# Text of more bytes than this is content, and not a control's label.
LABEL_SIZE = 96
PERMALINKS, HEADING_LINKS = Finder(meanings.PERMALINK), Finder(meanings.PERMALINK | meanings.HEADING_LINK)
_PERMALINK = lookup.label_pattern(meanings.PERMALINK_LABEL)
_COPY_BUTTON = lookup.label_pattern(meanings.COPY_BUTTON_LABEL)
# A numbered item's marker, such as "1.", "(a)" or "iv)".
_NUMBER = re.compile(r"\s*\(?(?:([0-9]{1,9})|[a-zA-Z]{1,4})[.)]\s*")


def may_be_permalink(tag: Tag, at_heading: bool) -> bool:
    return (HEADING_LINKS.find(tag) if at_heading else PERMALINKS.find(tag)) != 0


class HeldControl:
    """Holds the text of one element that may be a control. `depth` is that element's, or 0 if none is held."""

    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.text = Buffer()
        self.role = roles.NONE
        self.depth = 0

    def hold(self, role: int, depth: int) -> None:
        self.role, self.depth = role, depth

    def write(self, source: Buffer, start: int, end: int) -> None:
        """Take any prose: hold it if a control is held, and otherwise pass it on."""
        if self.depth:
            self.add(source.data, start, end)
        else:
            self.flow.text(source, start, end)

    def add(self, data: Bytes, start: int, end: int) -> None:
        if not self.text.size:
            visible = characters.skip_blanks(data, start, end)
            if visible > start and self.role != roles.ITEM_MARKER:
                self.flow.run.space()
            start = visible
        self.text.append(data, start, end)
        if self.text.size > LABEL_SIZE:
            self.release()

    def release(self) -> None:
        """Stop holding, and write what is held as ordinary text."""
        self.flow.text(self.text, 0, self.text.size)
        self.text.truncate(0)
        self.depth = 0

    def finish(self) -> bool:
        """The element has ended. Return whether it was dropped."""
        text = self.text.decode(0, self.text.size)
        if self.role == roles.LINK:
            is_control = text == "¶" or _PERMALINK.fullmatch(text) is not None
        elif self.role == roles.BUTTON:
            is_control = _COPY_BUTTON.fullmatch(text) is not None
        else:
            number = _NUMBER.fullmatch(text)
            if number and number[1]:
                self.flow.containers.number_item(int(number[1]))
            elif number:
                self.flow.containers.label_item(f"{text.strip()} ".encode())
            is_control = self.flow.containers.is_at_item_start() and (bool(number) or len(text.strip()) <= 1)
        if is_control:
            self.text.truncate(0)
        self.release()
        return is_control
