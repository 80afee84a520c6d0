"""The settings of a crawl, as apart from those of its parser."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias, TypedDict

from ragparse.errors import InputError, RagparseError
from ragparse.jobs import Event
from ragparse.sources import Format

Location: TypeAlias = str | os.PathLike[str]
Locations: TypeAlias = Location | Iterable[Location]


class CrawlCall(TypedDict, total=False):
    """The keyword arguments of `parse_many`. All but the first four are those of `Plan`."""

    workers: int | None
    """How many processes parse. By default the calling one alone; None for one a core."""
    on_error: Callable[[RagparseError], object] | None
    """Called for each document that fails, and the crawl goes on. Without it the error is raised."""
    on_skip: Callable[[str, str], object] | None
    """Called with the source and the reason, for what is passed over: other content, and drafts."""
    cancel: Event | None
    base_url: str | None
    html_field: str
    url_field: str
    drafts: bool
    format: Format | None
    encoding: str | None
    decompression_limit: int


@dataclass(frozen=True)
class Plan:
    base_url: str | None = None
    """The public address of a folder that is given. Files that are named stand under the folder they share."""
    html_field: str = "html"
    url_field: str = "url"
    """The fields of a JSONL record."""
    drafts: bool = False
    """Whether Markdown files in a folder are read though their frontmatter says `draft: true`."""
    format: Format | None = None
    encoding: str | None = None
    """Override what each document's name and bytes say."""
    decompression_limit: int = 1024**3
    """The most bytes that one compressed document may expand to."""
    name: str | None = None
    url: str | None = None
    """As for `parse`, when the command line is given one document."""

    def __post_init__(self) -> None:
        if self.base_url is not None and "://" not in self.base_url:
            raise InputError(f"base_url must be absolute, as in https://example.com/docs/, not {self.base_url!r}")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
