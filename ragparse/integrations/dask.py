"""A Dask bag of chunks, for crawls that need many machines. Dask schedules it, and redoes a lost worker's part."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import dask.bag
import fsspec
from dask.delayed import delayed

from ragparse.crawl import listing, run
from ragparse.crawl.discovery import Discovery
from ragparse.crawl.listing import Entry
from ragparse.crawl.plan import Locations, Plan
from ragparse.crawl.work import Work
from ragparse.errors import RagparseError
from ragparse.models import Chunk
from ragparse.parser import Parser
from ragparse.sources import read_file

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
    storage = storage_options or {}
    partitions: list[list[Entry]] = [[]]
    size = 0
    for entry in _entries(sources, storage):
        if size >= partition_size or len(partitions[-1]) >= PARTITION_COUNT:
            partitions.append([])
            size = 0
        partitions[-1].append(entry)
        # A URL's size is not known, and its time is mostly waiting.
        size += entry.size or partition_size // 16
    read = partial(_chunks, parser or Parser(), Plan(**options), storage, on_error)
    return dask.bag.from_delayed([delayed(partial(read, entries))() for entries in partitions])


def _is_remote(location: str) -> bool:
    return "://" in location and not listing.is_url(location)


def _entries(sources: Locations, storage: dict[str, Any]) -> Iterator[Entry]:
    for location in listing.each_location(sources):
        if not _is_remote(location):
            yield from listing.entries(location)
            continue
        system, path = fsspec.url_to_fs(location, **storage)
        is_pattern = fsspec.core.has_magic(path)
        found = system.glob(path, detail=True) if is_pattern else system.find(path, detail=True)
        if not found:
            yield Entry(location, problem="no file matches")
        root = listing.fixed_folder(path) if is_pattern else path
        for name, details in sorted(found.items(), key=lambda item: item[0].split("/")):
            if details["type"] == "file":
                relative = name.removeprefix(root).lstrip("/") or name.rpartition("/")[2]
                yield Entry(system.unstrip_protocol(name), relative, details["size"], was_found=name != path)


def _chunks(
    parser: Parser,
    plan: Plan,
    storage: dict[str, Any],
    on_error: Callable[[RagparseError], object] | None,
    entries: list[Entry],
) -> list[Chunk]:
    @contextmanager
    def open_any(path: str) -> Iterator[Iterator[bytes]]:
        with fsspec.open(path, "rb", expand=False, **(storage if _is_remote(path) else {})) as file:
            yield read_file(file)

    tasks = Discovery(plan, open_any).documents(entries)
    return list(run.chunks_of(run.results(Work(parser, plan, list), tasks, 1), False, on_error))
