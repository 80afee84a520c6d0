"""What the reader of a ZIP, a tar or an EPUB gives for each file in it, and the limits that they share."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ragparse.core import limits
from ragparse.core.formats import Format
from ragparse.errors import InputError


class Member(NamedTuple):
    path: str  # as `plain_path` gives it
    size: int  # once expanded
    read: Callable[[], Iterator[bytes]]
    """It raises an `InputError` if the member cannot be read."""
    as_gzip: Callable[[], Iterator[bytes]] | None = None
    """The same bytes, still compressed, so that a worker can expand them."""
    can_repeat: bool = False  # whether it can be read more than once
    # A book says these of its chapters.
    format: Format | None = None
    stated: dict[str, str] | None = None


def plain_path(name: str) -> str:
    """A relative path that cannot lead out of a folder, and can be written as JSON."""
    parts = name.encode(errors="backslashreplace").decode().replace("\\", "/").split("/")
    return "/".join(part for part in parts if part.strip(". "))


class OverLimit(InputError):
    """This ends the outermost archive, and not only the member that is being read."""


class Allowance:
    """What one archive, with all those inside it, may still expand to."""

    def __init__(self, least: int, stored_size: Callable[[], int]) -> None:
        self._least, self._stored_size = least, stored_size
        self._members = self._size = 0

    def take_members(self, count: int) -> None:
        self._members += count
        if self._members > limits.ARCHIVE_MEMBERS:
            raise OverLimit(f"the archive is over the limit of {limits.ARCHIVE_MEMBERS:,} members")

    def take_size(self, size: int) -> None:
        self._size += size
        if self._size > max(self._least, limits.ARCHIVE_EXPANSION * self._stored_size()):
            raise OverLimit(
                f"the archive expands to over {limits.ARCHIVE_EXPANSION} times its size, "
                f"and past the decompression limit of {self._least:,} bytes"
            )

    def counted(self, pieces: Iterable[bytes]) -> Iterator[bytes]:
        for piece in pieces:
            self.take_size(len(piece))
            yield piece
