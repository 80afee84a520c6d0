"""What one call says about its document."""

import codecs
from collections.abc import Callable, Collection, Iterable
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
    has_xhtml_name: bool = False
    skips_drafts: bool = False
    on_drop: Callable[[int, str], None] | None = None  # told of each block that is not main content, and its offset

    @property
    def is_xhtml(self) -> bool:
        """Whether its name or its media type says so. The document can say so too."""
        return self.has_xhtml_name or "xhtml+xml" in (self.content_type or "").lower()


def check_keywords(call: str, given: Iterable[str], known: Collection[str] = Call.__annotations__) -> None:
    """Keywords are passed on to other functions, which Python's own message would name."""
    for name in given:
        if name not in known:
            raise TypeError(f"{call}() got an unexpected keyword argument {name!r}; it takes {', '.join(known)}")


def codec_for(label: str) -> str:
    """Python's name for an encoding. A label of the web means what it does to a browser: `latin1` is cp1252."""
    from w3lib.encoding import resolve_encoding

    try:
        name = codecs.lookup(label if label.lower() == "utf-16" else resolve_encoding(label) or label).name
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {label!r}") from None
    return name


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
    origin = Origin("html" if format == "html" else "markdown", name or url or path, url)
    has_xhtml_name = any(sources.suffix_of(given) in (".xhtml", ".xht") for given in (path, name, url) if given)
    return Job(origin, format, None if encoding is None else codec_for(encoding), cancel, None, has_xhtml_name)
