"""Expands files, globs and folders into files, lazily and in a fixed order."""

import glob
import os
import posixpath
import re
import stat
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ragparse import sources
from ragparse.crawl.plan import Locations

STANDARD_INPUT = "-"
_WILDCARD = re.compile(r"[*?[]")


class Entry(NamedTuple):
    path: str  # or a URL, or "-"
    relative: str = ""  # to the folder that it was found in
    size: int = 0
    modified: int = 0
    was_found: bool = False  # in a folder or by a glob, and not named
    is_special: bool = False  # a pipe or a device, which can be read only once
    problem: str | None = None

    @property
    def uncompressed(self) -> str:
        """`relative` without a compression suffix."""
        stem, suffix = posixpath.splitext(self.relative)
        return stem if suffix in sources.COMPRESSED else self.relative


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def name_of(path: str) -> str:
    if path == STANDARD_INPUT:
        return "standard input"
    return path if "://" in path else sources.name_of(PurePath(path)) or path


def each_location(locations: Locations) -> Iterator[str]:
    for location in [locations] if isinstance(locations, str | os.PathLike) else locations:
        if not isinstance(location, str | os.PathLike):
            raise TypeError(f"a source of parse_many is a path, a glob or a URL, not {type(location).__name__}")
        yield os.fspath(location)


def entries(locations: Locations) -> Iterator[Entry]:
    root = _common_folder(locations) if isinstance(locations, Sequence) else None
    for path in each_location(locations):
        if path == STANDARD_INPUT:
            yield Entry(path, is_special=True)
        elif is_url(path):
            yield Entry(path)
        elif _WILDCARD.search(path) and not os.path.lexists(path):
            yield from _matches(path)
        elif os.path.isdir(path):
            yield from _walk(path, "", frozenset())
        else:
            relative = os.path.relpath(path, root) if root and sources.format_of(path) else os.path.basename(path)
            yield _entry(path, relative.replace(os.sep, "/"), False)


def _common_folder(locations: Locations) -> str | None:
    """Pages that are named one by one, as a shell expands a glob, stand under the folder that holds them all."""
    pages = [path for path in each_location(locations) if sources.format_of(path) and not is_url(path)]
    try:
        return os.path.commonpath([os.path.abspath(os.path.dirname(path)) for path in pages])
    except ValueError:
        return None


def _entry(path: str, relative: str, was_found: bool) -> Entry:
    try:
        status = os.stat(path)
    except (OSError, ValueError) as error:
        return Entry(path, relative, was_found=was_found, problem=getattr(error, "strerror", None) or str(error))
    return Entry(path, relative, status.st_size, status.st_mtime_ns, was_found, not stat.S_ISREG(status.st_mode))


def fixed_folder(pattern: str) -> str:
    """The folder that holds all that a glob can match."""
    return os.path.dirname(_WILDCARD.split(pattern)[0])


def _matches(pattern: str) -> Iterator[Entry]:
    root = fixed_folder(pattern) or os.curdir
    paths = sorted(glob.glob(pattern, recursive=True))
    if not paths:
        yield Entry(pattern, problem="no file matches")
    for path in paths:
        relative = os.path.relpath(path, root).replace(os.sep, "/")
        if not os.path.isdir(path):
            yield _entry(path, relative, True)
        elif "**" not in pattern:
            yield from _walk(path, f"{relative}/", frozenset())


def _walk(folder: str, prefix: str, above: frozenset[str]) -> Iterator[Entry]:
    """Hidden files and folders, such as .git, are left out. Links are followed unless they loop."""
    real = os.path.realpath(folder)
    try:
        names = [] if real in above else sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        yield Entry(folder, problem=error.strerror)
        return
    for name in names:
        entry = _entry(os.path.join(folder, name), prefix + name, True)
        if entry.is_special and os.path.isdir(entry.path):
            yield from _walk(entry.path, f"{entry.relative}/", above | {real})
        else:
            yield entry
