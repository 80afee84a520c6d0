"""What is known of a document before it is read: its name, its address, its format and how to treat it."""

import codecs
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple, Protocol, TypedDict

from pydantic_core import from_json, to_json
from w3lib.encoding import resolve_encoding

from ragparse.core import formats, limits, paths
from ragparse.core.formats import Format
from ragparse.core.publishing import Published
from ragparse.errors import Cancelled, InputError


class CancelEvent(Protocol):
    def is_set(self) -> bool: ...


def check_cancel(cancel: CancelEvent | None, job: str = "parse") -> None:
    if cancel is not None and cancel.is_set():
        raise Cancelled(f"the {job} was cancelled")


class DocumentKeywords(TypedDict, total=False):
    """The keyword arguments of every call that reads one document."""

    name: str | None
    """`metadata.source`. By default the URL, or else the file's path."""
    url: str | None
    """The document's address: links are made absolute against it, and chunks cite it."""
    format: str | None
    """One of `Parser.formats`. By default it goes by the file's name or its start, or else is HTML."""
    title: str | None
    """`metadata.title`, whatever the document says."""
    metadata: Mapping[str, Any] | None
    """The caller's own fields, for `metadata.custom`."""
    encoding: str | None
    """Overrides what the bytes say of themselves."""
    cancel: CancelEvent | None
    """A `threading.Event`. Once it is set, the call raises `Cancelled` within one read."""


class DocumentInfo(NamedTuple):
    format: Format
    source: str | None = None
    url: str | None = None
    encoding: str | None = None
    cancel: CancelEvent | None = None
    content_type: str | None = None  # the HTTP header that it came with
    skips_drafts: bool = False
    on_drop: Callable[[int, str], None] | None = None
    """Is called with the offset and the text of each block that is not main content."""
    published: Published | None = None
    title: str | None = None  # the caller's
    custom: dict[str, Any] | None = None
    # Page metadata from what it came in, such as a book. The first outranks its own, and the second fills gaps.
    stated: dict[str, str] | None = None
    hinted: dict[str, str] | None = None


def describe_document(
    source: object,
    found: Format | None = None,
    content_type: str | None = None,
    *,
    name: str | None = None,
    url: str | None = None,
    format: str | None = None,
    title: str | None = None,
    metadata: Mapping[str, Any] | None = None,
    encoding: str | None = None,
    cancel: CancelEvent | None = None,
) -> DocumentInfo:
    """Check a call's keywords, and fill in the rest from the source's path. `found` is what a response's type said."""
    if url is not None and "://" not in url:
        raise InputError(f"url must be absolute, as in https://example.com/page, not {url!r}")
    path = paths.path_of(source)
    # A key from a database is a likely name.
    name = name if name is None or isinstance(name, str) else paths.path_of(name) or str(name)
    for given in (path, name):
        found = found or (formats.by_name(given) if given else None)
    codec = None if encoding is None else _codec_for(encoding)
    chosen = formats.choose(format, found or (formats.UNKNOWN if path else None))
    info = DocumentInfo(chosen, name or url or path, url, codec, cancel, content_type)
    if title is None and metadata is None:
        return info
    if not isinstance(title, str | None):
        raise InputError(f"title must be a str, not {type(title).__name__}")
    return info._replace(title=title and title.encode(errors="replace").decode(), custom=_as_json(metadata or {}))


def _as_json(fields: Mapping[str, Any]) -> dict[str, Any]:
    """So a chunk reads back from a file as it was made. A date, for one, becomes a string."""
    if not isinstance(fields, Mapping):
        raise InputError(f"metadata must map names to values, and not be a {type(fields).__name__}")
    try:
        text = to_json(dict(fields), inf_nan_mode="null")
        plain: dict[str, Any] = from_json(text)
    except (ValueError, TypeError) as error:
        raise InputError(f"metadata cannot be written as JSON: {error}") from None
    if len(text) > limits.CUSTOM_FIELDS:
        raise InputError(
            f"metadata is copied into every chunk, and is over the limit of {limits.CUSTOM_FIELDS >> 10} KB"
        )
    return plain


def check_keywords(call: str, given: Iterable[str], known: Collection[str] = DocumentKeywords.__annotations__) -> None:
    """Keywords are passed on to other functions, which Python's own message would name."""
    for name in given:
        if name not in known:
            raise TypeError(f"{call}() got an unexpected keyword argument {name!r}; it takes {', '.join(known)}")


def _codec_for(label: str) -> str:
    """Python's name for an encoding. A label of the web means what it does to a browser: `latin1` is cp1252."""
    # Browsers take "utf-16" for little-endian whatever its mark says, and refuse to read some encodings at all.
    of_the_web = None if label.lower() == "utf-16" else resolve_encoding(label)
    try:
        name = codecs.lookup(label if of_the_web in (None, "replacement") else of_the_web).name
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {label!r}") from None
    return name
