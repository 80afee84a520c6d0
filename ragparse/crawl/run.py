"""A whole crawl, as one stream of results."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import Any

from ragparse.core.documents import CancelEvent, check_cancel
from ragparse.core.objects import new_chunk
from ragparse.crawl import repeats
from ragparse.crawl.dispatch import Dispatcher
from ragparse.crawl.parsing import DocumentParser, Payload
from ragparse.errors import RagparseError
from ragparse.models import Chunk
from ragparse.parser import Parser, pipeline_of
from ragparse.sources import listing
from ragparse.sources.discovery import Discovery
from ragparse.sources.found import Outcome
from ragparse.sources.listing import ListedFile
from ragparse.sources.options import Locations, with_defaults


def results(
    document_parser: DocumentParser[Payload],
    entries: Iterable[ListedFile],
    workers: int,
    cancel: CancelEvent | None = None,
    done: int = 0,
) -> Generator[Payload | Outcome, None, None]:
    """Each document's encoded chunks and then its outcome, the same for any number of workers.

    The first `done` documents are passed over, for a run that resumes.
    """
    tasks = Discovery(document_parser.options).tasks(entries, workers)
    return Dispatcher(document_parser, workers, cancel).run(tasks, done)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pack(chunks: list[Chunk]) -> list[Any]:
    """Pickling a model takes as long as parsing its text did."""
    return [(chunk.id, chunk.content, chunk.metadata.__dict__) for chunk in chunks]


def _renew_packed(packed: list[Any], place: str) -> list[Any]:
    return [(repeats.own_id(id, place), *rest) for id, *rest in packed]


def crawl_chunks(
    parser: Parser,
    locations: Locations,
    *,
    workers: int | None = 1,
    on_error: Callable[[RagparseError], object] | None = None,
    on_skip: Callable[[str, str], object] | None = None,
    cancel: CancelEvent | None = None,
    **given: Any,
) -> Iterator[Chunk]:
    options, workers = with_defaults(given), core_count() if workers is None else workers
    if workers < 1:
        raise ValueError("workers must be at least 1, or None for one a core")
    is_packed = workers > 1 and not pipeline_of(parser).chunk_transformers
    encoding: Any = (_pack, _renew_packed) if is_packed else (list, repeats.with_own_ids)
    found = results(DocumentParser(parser, options, *encoding), listing.entries(locations), workers, cancel)
    return chunks_of(found, is_packed, on_error, on_skip, cancel)


def chunks_of(
    found: Generator[list[Any] | Outcome, None, None],
    is_packed: bool,
    on_error: Callable[[RagparseError], object] | None,
    on_skip: Callable[[str, str], object] | None = None,
    cancel: CancelEvent | None = None,
) -> Iterator[Chunk]:
    with closing(found):
        for result in found:
            check_cancel(cancel, "crawl")
            if not isinstance(result, Outcome):
                yield from (new_chunk(*fields) for fields in result) if is_packed else result
            elif result.error is not None:
                if on_error is None:
                    raise result.error
                on_error(result.error)
            elif result.skipped is not None and on_skip is not None:
                on_skip(result.source, result.skipped)
