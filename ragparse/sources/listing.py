"""Expands files, globs and folders into files, lazily and in a fixed order, on this machine or in any other store."""

import fnmatch
import os
import posixpath
import re
import stat
from collections.abc import Callable, Iterator, Sequence
from operator import length_hint
from pathlib import PurePath
from typing import NamedTuple

from ragparse.core import formats, paths
from ragparse.core.paths import is_url
from ragparse.models import Document
from ragparse.sources import patterns
from ragparse.sources.options import Locations

STANDARD_INPUT = "-"
_WILDCARD = re.compile(r"[*?[]")


class ListedFile(NamedTuple):
    path: str  # or a URL, or "-"
    relative: str = ""  # to the folder that it was found in
    size: int = 0
    modified: int = 0
    was_found: bool = False  # in a folder or by a glob, and not named
    is_special: bool = False  # a pipe or a device, which can be read only once
    is_folder: bool = False
    problem: str | None = None
    is_asked_for: bool = False  # the glob that found it names its kind
    document: Document | None = None  # for one that is in memory. `path` then only says which it was

    @property
    def uncompressed(self) -> str:
        """`relative` without a compression suffix."""
        stem, suffix = posixpath.splitext(self.relative)
        return stem if suffix in paths.COMPRESSED else self.relative


class Store:
    """This machine's files. A subclass can stand for any other place that has folders."""

    def entry(self, path: str, relative: str, was_found: bool) -> ListedFile:
        status = os.stat(path)
        is_special, is_folder = not stat.S_ISREG(status.st_mode), stat.S_ISDIR(status.st_mode)
        return ListedFile(path, relative, status.st_size, status.st_mtime_ns, was_found, is_special, is_folder)

    def names(self, folder: str) -> list[str]:
        return os.listdir(folder or os.curdir)

    def join(self, folder: str, name: str) -> str:
        return os.path.join(folder, name)

    def absolute(self, path: str) -> str:
        return os.path.abspath(path)

    def identity(self, folder: str) -> str:
        """What is the same for a folder by whichever links it is reached."""
        return os.path.realpath(folder)


Locate = Callable[[str], tuple[Store, str]]
"""From a location to its store and its path there."""


def _locate_here(location: str) -> tuple[Store, str]:
    return Store(), location


def display_name(path: str) -> str:
    if path == STANDARD_INPUT:
        return "standard input"
    return path if "://" in path else paths.path_of(PurePath(path)) or path


def _each_location(locations: Locations) -> Iterator[str | Document]:
    for location in [locations] if isinstance(locations, str | os.PathLike | Document) else locations:
        if not isinstance(location, str | os.PathLike | Document):
            kind = type(location).__name__
            raise TypeError(f"a source of parse_many is a path, a glob, a URL or a ragparse.Document, not {kind}")
        yield location if isinstance(location, Document) else os.fspath(location)


def entries(locations: Locations, locate: Locate = _locate_here) -> Iterator[ListedFile]:
    root = _common_folder(locations, locate) if isinstance(locations, Sequence) else None
    for number, location in enumerate(_each_location(locations), 1):
        if isinstance(location, Document):
            yield ListedFile(f"document {number}", size=length_hint(location.content), document=location)
            continue
        if location == STANDARD_INPUT or is_url(location):
            yield ListedFile(location, is_special=location == STANDARD_INPUT)
            continue
        store, path = locate(location)
        is_under_root = root and formats.by_name(path)
        relative = os.path.relpath(store.absolute(path), root) if is_under_root else os.path.basename(path)
        entry = _entry(store, path, relative.replace(os.sep, "/"), False)
        if entry.problem and _WILDCARD.search(path):
            yield from _glob(store, path, location)
        elif entry.is_folder:
            yield from _walk(store, path, "", frozenset())
        else:
            yield entry


def _common_folder(locations: Locations, locate: Locate) -> str | None:
    """Pages that are named one by one, as a shell expands a glob, stand under the folder that holds them all."""
    located = [locate(each) for each in _each_location(locations) if isinstance(each, str) and not is_url(each)]
    pages = [store.absolute(path) for store, path in located if formats.by_name(path)]
    try:
        return os.path.commonpath([os.path.dirname(path) for path in pages])
    except ValueError:
        return None


def _entry(store: Store, path: str, relative: str, was_found: bool) -> ListedFile:
    try:
        return store.entry(path, relative, was_found)
    except (OSError, ValueError) as error:
        return ListedFile(path, relative, was_found=was_found, problem=getattr(error, "strerror", None) or str(error))


def _walk(store: Store, folder: str, prefix: str, above: frozenset[str]) -> Iterator[ListedFile]:
    """Hidden files and folders, such as .git, are left out. Links are followed unless they loop."""
    identity = store.identity(folder)
    try:
        names = [] if identity in above else sorted(name for name in store.names(folder) if not paths.is_hidden(name))
    except OSError as error:
        yield ListedFile(folder, problem=error.strerror or str(error))
        return
    for name in names:
        path = store.join(folder, name)
        entry = _entry(store, path, prefix + name, True)
        yield from _walk(store, path, f"{entry.relative}/", above | {identity}) if entry.is_folder else [entry]


def _glob(store: Store, pattern: str, location: str) -> Iterator[ListedFile]:
    root = os.path.dirname(_WILDCARD.split(pattern)[0])
    parts = PurePath(pattern[len(root) :].lstrip(f"/{os.sep}")).parts
    wants_folders = pattern.endswith(("/", os.sep)) and "**" not in parts
    found = sorted(set(_matches(store, root, "", parts, frozenset())))
    if not found:
        yield ListedFile(location, problem="no file matches")
    for relative in found:
        path = store.join(root, relative)
        if not (entry := _entry(store, path, relative, True)).is_folder:
            yield from [] if wants_folders else [entry._replace(is_asked_for=patterns.asks(pattern))]
        elif "**" not in parts:
            yield from _walk(store, path, f"{relative}/", frozenset())


def _matches(store: Store, root: str, prefix: str, parts: Sequence[str], above: frozenset[str]) -> Iterator[str]:
    """The paths under `root` that go on from `prefix` as the parts of a pattern say. `**` follows no loop."""
    folder, part, rest = store.join(root, prefix), parts[0], parts[1:]
    if part == "**" and (identity := store.identity(folder)) in above:
        return
    try:
        names = [name for name in store.names(folder) if part.startswith(".") or not paths.is_hidden(name)]
    except (OSError, ValueError):
        return
    if part == "**":
        yield from _matches(store, root, prefix, rest or ["*"], above)
        for name in names:
            if _entry(store, store.join(folder, name), "", True).is_folder:
                yield from _matches(store, root, f"{prefix}{name}/", parts, above | {identity})
        return
    for name in [part] if part == ".." else fnmatch.filter(names, part):
        yield from _matches(store, root, f"{prefix}{name}/", rest, above) if rest else [prefix + name]
