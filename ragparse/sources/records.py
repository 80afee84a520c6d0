"""What the reader of an archive gives for each of its records."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ragparse.core import formats
from ragparse.core.formats import Format
from ragparse.errors import InputError, Skipped


class Record(NamedTuple):
    url: str | None
    place: str  # in its file
    content: bytes | Iterator[bytes] | Skipped | InputError
    format: Format = formats.HTML
    encoding: str | None = None
    content_type: str | None = None
    codings: str | None = None
    is_truncated: bool = False  # the archive says that it has only the start of the page
    title: str | None = None
    metadata: dict[str, Any] | None = None
