"""Measures the chunker's text in characters. The subclass in `tokens.py` measures it in tokens."""

from ragparse.core import characters
from ragparse.core.buffer import Buffer


class Ruler:
    """Positions are byte offsets in `text`. Sizes, such as `room`, are in the ruler's units."""

    def __init__(self, text: Buffer) -> None:
        self.text = text
        self.is_exact = True  # if not, `reach` and `back` are estimates, and only `measure` can be trusted
        self.overhead = 0  # the size of an empty text, such as a tokenizer's start and end tokens
        self.final = False  # whether the document has ended, so that no more text will come
        self.shortfall = 0  # the room that the latest `reach` had left when the text ran out

    def reach(self, start: int, room: int) -> int:
        """The farthest position that is within `room` of `start`, or the end of the text."""
        data, size = self.text.data, self.text.size
        while room > 0 and start < size:
            end = min(start + room, size)
            room -= characters.count(data, start, end)
            start = end
        while start < size and characters.is_continuation(data[start]):
            start += 1
        self.shortfall = room
        return start

    def back(self, end: int, room: int, lowest: int) -> int:
        """The earliest position that is within `room` of `end`, and not before `lowest`."""
        data = self.text.data
        while room > 0 and end > lowest:
            start = max(end - room, lowest)
            room -= characters.count(data, start, end)
            end = start
        return end

    def fits(self, start: int, end: int, room: int) -> bool:
        return end - start <= room or (end - start <= 4 * room and characters.count(self.text.data, start, end) <= room)

    def measure(self, opening: bytes, start: int, end: int, closing: bytes) -> int:
        """The exact size of `opening + text[start:end] + closing`, including the overhead."""
        added = characters.count(opening, 0, len(opening)) + characters.count(closing, 0, len(closing))
        return added + characters.count(self.text.data, start, end)

    def size_of(self, added: bytes) -> int:
        """The room that some added text takes, without the overhead."""
        return self.measure(added, 0, 0, b"") - self.overhead

    def discard(self, count: int) -> None:
        """The text is about to lose its first `count` bytes."""
