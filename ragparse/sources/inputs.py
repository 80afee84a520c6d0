"""Whatever the caller passes as a document, as pieces of bytes or text."""

import io
import os
import re
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator
from typing import IO, Any, TypeAlias

from ragparse.core import formats, limits, paths
from ragparse.core.markup.lxml_trees import serialize
from ragparse.core.steps import Piece
from ragparse.errors import InputError

Source: TypeAlias = Piece | os.PathLike[str] | IO[bytes] | IO[str] | Iterable[bytes] | Iterable[str]

_ONE_WORD = re.compile(r"[^\s<]+")


def pieces_of(source: Any) -> Iterable[Piece]:
    """Nothing is opened or read until the result is iterated, but a wrong kind of source fails at once."""
    if isinstance(source, str) and _is_location(source):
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
        return serialize(source)
    if isinstance(source, Iterable):
        return source
    raise TypeError(f"a source is a file, a Path, bytes, a str, pieces of either, or an lxml element, not {source!r}")


def _is_location(text: str) -> bool:
    is_one_word = len(text) <= limits.URL_SIZE and _ONE_WORD.fullmatch(text) is not None
    return is_one_word and (paths.is_url(text) or formats.by_name(text) is not None)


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
