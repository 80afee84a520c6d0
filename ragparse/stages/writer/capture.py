"""Gathers an element's text when it is not to be written as prose: a title, structured data or a formula."""

from ragparse.core import characters
from ragparse.core.buffer import Buffer
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles


class Capture:
    def __init__(self, room: int) -> None:
        self.content = Buffer()
        self.room = room  # how many more bytes fit; negative once something did not

    def open(self, tag: Tag, depth: int) -> int:
        """Take a child element. Return CAPTURED to be told of its end."""
        return roles.NONE

    def close(self, role: int, depth: int) -> None:
        """A child element for which `open` returned CAPTURED has ended."""

    def add(self, source: Buffer, start: int, end: int) -> int:
        """Take the whole characters that fit, and return where they end."""
        if self.room < 0:
            return start
        stop = min(end, start + self.room)
        while start < stop < end and characters.is_continuation(source.data[stop]):
            stop -= 1
        self.content.append(source.data, start, stop)
        self.room = self.room - (end - start) if stop == end else -1
        return stop

    def string(self) -> str:
        return self.content.decode(0, self.content.size)
