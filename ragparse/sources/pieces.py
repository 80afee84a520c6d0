"""Reads an iterator of byte pieces as one run of bytes: by size, up to a pattern, or as a file."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from ragparse.errors import Truncated

# No pattern that is searched for matches more than this, so a search need look back no further across pieces.
LONGEST_MATCH = 16


def raised(piece: bytes | Exception) -> bytes:
    """A generator ends with its first exception. One that yields exceptions for `map` to raise can go on."""
    if isinstance(piece, Exception):
        raise piece
    return piece


class PieceReader(io.RawIOBase):
    """It never waits for more than it was asked for, and outlives an error of its source."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces: Iterator[bytes] = filter(None, pieces)
        self._data = b""
        self._at = 0

    def _extend(self) -> bool:
        piece = next(self._pieces, b"")
        self._data, self._at = self._data[self._at :] + piece, 0
        return bool(piece)

    def peek(self, size: int) -> bytes:
        """The next `size` bytes, or all that are left. They stay unread."""
        try:
            while len(self._data) - self._at < size and self._extend():
                pass
        except Truncated as cut:
            self.postpone(cut)
        return self._data[self._at : self._at + size]

    def take(self, most: int = 2**62) -> bytes:
        """What is at hand, or else the next piece. It is empty only at the end."""
        if self._at == len(self._data):
            self._extend()
        data = self._data[self._at : self._at + most]
        self._at += len(data)
        return data

    def put_back(self, data: bytes) -> None:
        self._data, self._at = data + self._data[self._at :], 0

    def postpone(self, error: Exception) -> None:
        """Raise the error again once what is at hand has been read."""
        self._pieces = chain(map(raised, [error]), self._pieces)

    def at_hand(self) -> int:
        """How many bytes have come from the source and are not yet read."""
        return len(self._data) - self._at

    def forget(self) -> None:
        """Drop what is at hand."""
        self._data, self._at = b"", 0

    def rest(self) -> Iterator[bytes]:
        return iter(self.take, b"")

    def exactly(self, size: int) -> Iterator[bytes]:
        missing = size
        while missing:
            if not (piece := self.take(missing)):
                raise Truncated(f"truncated: {missing:,} of {size:,} bytes are missing")
            missing -= len(piece)
            yield piece

    def through(self, pattern: re.Pattern[bytes], most: int) -> bytes:
        """Read to the end of the first match. If that is not within `most` bytes, read nothing."""
        searched = 0
        while not (found := pattern.search(self._data, self._at + max(searched - LONGEST_MATCH, 0), self._at + most)):
            searched = len(self._data) - self._at
            if searched >= most or not self._extend():
                return b""
        return self.take(found.end() - self._at)

    def skip_to(self, pattern: re.Pattern[bytes], most: int = 2**62) -> bool:
        """Pass over all that is before the first match, and return whether one starts within `most` bytes."""
        while not (found := pattern.search(self._data, self._at)):
            passed = max(self.at_hand() - LONGEST_MATCH, 0)
            self._at, most = self._at + passed, most - passed
            if most <= 0 or not self._extend():
                self.forget()
                return False
        most, self._at = most - (found.start() - self._at), found.start()
        return most > 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.take(len(buffer))
        buffer[: len(data)] = data
        return len(data)
