"""What one call says about its document."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypedDict, get_args

from ragparse import sources
from ragparse.errors import InputError
from ragparse.models import Origin
from ragparse.sources import Format

FORMATS: tuple[str, ...] = get_args(Format)


class Event(Protocol):
    def is_set(self) -> bool: ...


class Call(TypedDict, total=False):
    """The keyword arguments of every call that reads one document."""

    name: str | None
    """`metadata.source`. By default the URL, or else the file's path."""
    url: str | None
    """The document's address: links are made absolute against it, and chunks cite it."""
    format: Format | None
    """By default it goes by the file's name, or else is HTML."""
    encoding: str | None
    """Overrides what the bytes say of themselves."""
    cancel: Event | None
    """A `threading.Event`. Once it is set, the call raises `Cancelled` within one read."""


class Job(NamedTuple):
    origin: Origin
    format: Format
    encoding: str | None = None
    cancel: Event | None = None
    content_type: str | None = None  # an HTTP header
    skips_drafts: bool = False
    on_drop: Callable[[int, str], None] | None = None  # told of each block that is not main content, and its offset


def make_job(
    source: object,
    *,
    name: str | None = None,
    url: str | None = None,
    format: Format | None = None,
    encoding: str | None = None,
    cancel: Event | None = None,
) -> Job:
    if format is not None and format not in FORMATS:
        raise InputError(f"unknown format {format!r}: the formats are {', '.join(FORMATS)}")
    if url is not None and "://" not in url:
        raise InputError(f"url must be absolute, as in https://example.com/page, not {url!r}")
    path = sources.name_of(source)
    format = format or (path and sources.format_of(path)) or (name and sources.format_of(name)) or "html"
    return Job(Origin("html" if format == "html" else "markdown", name or url or path, url), format, encoding, cancel)
