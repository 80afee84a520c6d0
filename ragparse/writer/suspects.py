"""Short elements that may be controls and not text: permalinks, copy buttons and Word's list markers.

A suspect's text is held until it ends, and is dropped only if it reads as such a control.
"""

import re

from ragparse import characters
from ragparse.buffer import Buffer
from ragparse.characters import Bytes
from ragparse.writer import roles
from ragparse.writer.flow import Flow

LONGEST = 96
_PERMALINK = re.compile(
    r"[\s¶#§🔗⚓∞\u200b\ufe0f\ue000-\uf8ff]*|\s*(\[?edit\]?|permalink\b.*|anchor( link)?|(direct )?link to this .*)\s*",
    re.IGNORECASE | re.DOTALL,
)
_COPY_BUTTON = re.compile(r"\s*(cop(y|ied)( code| snippet)?( to clipboard)?!?\s*)+", re.IGNORECASE)
_NUMBER = re.compile(r"\s*\(?(?:([0-9]{1,9})|[a-zA-Z]{1,4})[.)]\s*")


class Suspect:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.text = Buffer()
        self.role = roles.NONE
        self.depth = 0

    def hold(self, role: int, depth: int) -> None:
        self.role, self.depth = role, depth

    def add(self, data: Bytes, start: int, end: int) -> None:
        if not self.text.size:
            visible = characters.skip_blanks(data, start, end)
            if visible > start and self.role != roles.ITEM_MARKER:
                self.flow.run.space()
            start = visible
        self.text.append(data, start, end)
        if self.text.size > LONGEST:
            self.acquit()

    def acquit(self) -> None:
        self.flow.text(self.text.data, 0, self.text.size)
        self.text.truncate(0)
        self.depth = 0

    def judge(self) -> bool:
        """The element has ended. Return whether it was dropped."""
        text = self.text.decode(0, self.text.size)
        if self.role == roles.LINK:
            is_control = text == "¶" or _PERMALINK.fullmatch(text) is not None
        elif self.role == roles.BUTTON:
            is_control = text[:1] in "cC" and _COPY_BUTTON.fullmatch(text) is not None
        else:
            number = _NUMBER.fullmatch(text)
            if number:
                self.flow.containers.number_item(int(number[1] or -1))
            is_control = self.flow.containers.is_at_item_start() and (bool(number) or len(text.strip()) <= 1)
        if is_control:
            self.text.truncate(0)
        self.acquit()
        return is_control
