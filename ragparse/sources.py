"""Whatever the caller passes as a document, as pieces of bytes or text."""

import io
import os
import re
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator
from pathlib import PurePath
from typing import IO, Any, Literal, TypeAlias

from ragparse import limits
from ragparse.errors import InputError

Piece: TypeAlias = bytes | bytearray | memoryview | str
Source: TypeAlias = Piece | os.PathLike[str] | IO[bytes] | IO[str] | Iterable[bytes] | Iterable[str]
Format: TypeAlias = Literal["html", "markdown", "mdx"]

COMPRESSED = (".gz", ".zst", ".bz2", ".xz")
_FORMATS: dict[str, Format] = {
    **dict.fromkeys([".html", ".htm", ".xhtml", ".xht", ".shtml"], "html"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    ".mdx": "mdx",
}
_LOCATION = re.compile(r"(?i)https?://[^\s<]*|[^\s<]*\.(?:html?|mdx?)")


def name_of(source: object) -> str | None:
    """A file's path with forward slashes, if the source is a file."""
    if isinstance(source, bytes | str):
        return None
    path = source if isinstance(source, os.PathLike) else getattr(source, "name", None)
    if not isinstance(path, str | bytes | os.PathLike) or path == "<stdin>":
        return None
    # A name that is not UTF-8 could not be written as JSON.
    return PurePath(os.fsencode(path).decode(errors="backslashreplace")).as_posix()


def format_of(name: str) -> Format | None:
    """The format that a file's name or a URL's path gives, through any compression suffix."""
    return _FORMATS.get(suffix_of(name))


def is_url(location: str) -> bool:
    return location[:8].lower().startswith(("http://", "https://"))


def without_query(name: str) -> str:
    return name.partition("#")[0].partition("?")[0] if is_url(name) else name


def suffix_of(name: str) -> str:
    # In a chained URL, as in zip://a.html::s3://b.zip, the file is the first link.
    path = name.partition("::")[0] if "://" in name and not is_url(name) else without_query(name)
    stem, suffix = os.path.splitext(path.lower())
    return os.path.splitext(stem)[1] if suffix in COMPRESSED else suffix


def pieces_of(source: Any) -> Iterable[Piece]:
    """Nothing is opened or read until the result is iterated, but a wrong kind of source fails at once."""
    if isinstance(source, str) and len(source) <= limits.URL_SIZE and _LOCATION.fullmatch(source):
        raise InputError(
            f"{source!r} looks like a location, but a str is taken as the document itself. "
            "For a file pass a pathlib.Path or an open file; for a URL call parse_many"
        )
    if isinstance(source, Piece):
        return (source,)
    if isinstance(source, os.PathLike):
        return _read_path(source)
    if hasattr(source, "read"):
        return read_file(source)
    if hasattr(source, "xpath"):
        from ragparse.trees import serialize

        return serialize(source)
    if isinstance(source, Iterable):
        return source
    raise TypeError(f"a source is a file, a Path, bytes, a str, pieces of either, or an lxml element, not {source!r}")


def _read_path(path: os.PathLike[str]) -> Iterator[Piece]:
    with open(path, "rb", buffering=0) as file:
        yield from read_file(file)


def read_file(file: Any) -> Iterator[Any]:
    # read1 returns what a pipe has now, where read would wait for more.
    read = file.read1 if isinstance(file, io.BufferedReader) else file.read
    while piece := read(limits.STEP):
        yield piece


async def async_pieces_of(source: Any) -> AsyncIterator[Piece]:
    # An asyncio or aiohttp stream iterates by lines, and fails on a long one.
    if hasattr(source, "read") and (hasattr(source, "readline") or not isinstance(source, AsyncIterable)):
        while piece := await source.read(limits.STEP):
            yield piece
    else:
        async for piece in source:
            yield piece


def steps_of(piece: Piece) -> Iterable[bytes | str]:
    """A piece in parts that are small enough to work on at once."""
    if type(piece) is bytes and len(piece) <= limits.STEP:
        return (piece,)
    if isinstance(piece, bytes | str):
        return (piece[start : start + limits.STEP] for start in range(0, len(piece), limits.STEP))
    if not isinstance(piece, bytearray | memoryview):
        raise TypeError(f"a piece of a document is bytes or a str, not {type(piece).__name__}")
    return (bytes(piece[start : start + limits.STEP]) for start in range(0, len(piece), limits.STEP))


def byte_steps(data: bytes) -> Iterator[bytes]:
    return (data[start : start + limits.STEP] for start in range(0, len(data), limits.STEP))
