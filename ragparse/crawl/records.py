"""What the reader of an archive gives for each of its records."""

from collections.abc import Iterator
from typing import NamedTuple

from ragparse.errors import InputError, Skipped
from ragparse.sources import Format

# A larger record is streamed where it stands, and not held to be sent to a worker.
LARGEST_HELD = 4 * 1024 * 1024


class Record(NamedTuple):
    url: str | None
    place: str  # in its file
    content: bytes | Iterator[bytes] | Skipped | InputError
    format: Format = "html"
    encoding: str | None = None
    content_type: str | None = None
    codings: str | None = None
    is_truncated: bool = False  # the archive says that it has only the start of the page
