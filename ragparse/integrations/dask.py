"""A Dask bag of chunks, for crawls that need many machines. Dask schedules it, and redoes a lost worker's part."""

import posixpath
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import dask.bag
import fsspec
from dask.delayed import delayed
from fsspec.implementations.local import LocalFileSystem

from ragparse.core import formats
from ragparse.core.documents import check_keywords
from ragparse.crawl import repeats, run
from ragparse.crawl.parsing import DocumentParser
from ragparse.crawl.repeats import SeenUrls
from ragparse.errors import RagparseError
from ragparse.models import Chunk
from ragparse.parser import Parser
from ragparse.sources import listing
from ragparse.sources.discovery import Discovery
from ragparse.sources.found import FoundDocument
from ragparse.sources.listing import ListedFile, Store
from ragparse.sources.options import Locations, SourceOptions, with_defaults

# Small files share a partition up to this many stored bytes or files. An archive is never split.
PARTITION_SIZE = 64 * 1024 * 1024
PARTITION_COUNT = 1000


def chunk_bag(
    sources: Locations,
    parser: Parser | None = None,
    *,
    on_error: Callable[[RagparseError], object] | None = None,
    storage_options: dict[str, Any] | None = None,
    partition_size: int = PARTITION_SIZE,
    **options: Any,
) -> Any:
    """The chunks of `sources`, in order. These are as for `parse_many`, or any file, folder or glob that fsspec reads.

    `on_error` runs on the worker. `options` are the other keyword arguments of `parse_many`.
    """
    check_keywords(
        "chunk_bag", options, [*SourceOptions.__annotations__, "on_error", "storage_options", "partition_size"]
    )
    storage = storage_options or {}
    partitions: list[list[ListedFile]] = [[]]
    size = 0
    for entry in listing.entries(sources, partial(_locate, storage)):
        if size >= partition_size or len(partitions[-1]) >= PARTITION_COUNT:
            partitions.append([])
            size = 0
        partitions[-1].append(entry)
        # A URL's size is not known, and its time is mostly waiting.
        size += entry.size or partition_size // 16
    read = partial(
        _read, DocumentParser(parser or Parser(), with_defaults(options), list, repeats.with_own_ids), storage, on_error
    )
    # Partitions are parsed side by side. Only the URLs that have come so far are then passed from each to the next.
    parts, seen = [], None
    for entries in partitions:
        documents = delayed(partial(read, entries))()
        parts.append(delayed(_chunks)(documents, seen))
        if not all(formats.by_name(entry.path) for entry in entries):
            seen = delayed(_seen_after)(documents, seen)
    return dask.bag.from_delayed(parts)


class _RemoteStore(Store):
    def __init__(self, system: Any, outer: str) -> None:
        self._system = system
        self._outer = outer  # in a chained URL, the rest of the chain

    def entry(self, path: str, relative: str, was_found: bool) -> ListedFile:
        details = self._system.info(path)
        address, is_folder = self._system.unstrip_protocol(path) + self._outer, details["type"] == "directory"
        return ListedFile(address, relative, details["size"] or 0, was_found=was_found, is_folder=is_folder)

    def names(self, folder: str) -> list[str]:
        paths = [path.strip("/") for path in self._system.ls(folder, detail=False)]
        return [posixpath.basename(path) for path in paths if path != folder.strip("/")]

    def join(self, folder: str, name: str) -> str:
        return posixpath.join(folder, name)

    def absolute(self, path: str) -> str:
        return posixpath.join("/", path)

    def identity(self, folder: str) -> str:
        return folder


def _locate(storage: dict[str, Any], location: str) -> tuple[Store, str]:
    if "://" not in location:
        return Store(), location
    system, path = fsspec.url_to_fs(location, **storage)
    outer = "".join(location.partition("://")[2].partition("::")[1:])
    return Store() if isinstance(system, LocalFileSystem) else _RemoteStore(system, outer), path


class _Parsed(NamedTuple):
    url: str | None  # if it is a record that has one
    place: str
    chunks: list[Chunk]


def _read(
    document_parser: DocumentParser[list[Chunk]],
    storage: dict[str, Any],
    on_error: Callable[[RagparseError], object] | None,
    entries: list[ListedFile],
) -> list[_Parsed]:
    open_remote = partial(fsspec.open, mode="rb", expand=False, **storage)
    parsed = []
    for task in Discovery(document_parser.options, open_remote).documents(entries):
        chunks = list(run.chunks_of(document_parser.process(task, None), False, on_error))
        if isinstance(task, FoundDocument):
            parsed.append(_Parsed(task.source if task.place else None, task.place or "", chunks))
    return parsed


def _seen_after(documents: list[_Parsed], before: SeenUrls | None) -> SeenUrls:
    seen = SeenUrls(before)
    for url in filter(None, (document.url for document in documents)):
        seen.add(url)
    return seen


def _chunks(documents: list[_Parsed], before: SeenUrls | None) -> list[Chunk]:
    seen = SeenUrls(before)
    return [
        chunk
        for url, place, chunks in documents
        for chunk in (repeats.with_own_ids(chunks, place) if url and seen.add(url) else chunks)
    ]
