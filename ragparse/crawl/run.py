"""A whole crawl, as one stream of results."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import Any

from ragparse.chunker.builder import restore
from ragparse.crawl import listing, repeats
from ragparse.crawl.discovery import Discovery
from ragparse.crawl.documents import Document, Outcome
from ragparse.crawl.plan import Locations, Plan, core_count
from ragparse.crawl.work import Payload, Work
from ragparse.errors import Cancelled, RagparseError
from ragparse.jobs import Event
from ragparse.models import Chunk
from ragparse.parser import Parser, pipeline_of


def results(
    work: Work[Payload], tasks: Iterable[Document | Outcome], workers: int, cancel: Event | None = None
) -> Generator[Payload | Outcome, None, None]:
    """Each document's encoded chunks and then its outcome, the same for any number of workers."""
    if workers > 1:
        from ragparse.crawl.workers import Workers

        yield from Workers(work, workers, cancel).run(tasks)
        return
    for task in tasks:
        yield from work.process(task, cancel)


def _pack(chunks: list[Chunk]) -> list[Any]:
    """Pickling a model takes as long as parsing its text did."""
    return [(chunk.id, chunk.content, chunk.metadata.__dict__) for chunk in chunks]


def crawl_chunks(
    parser: Parser,
    locations: Locations,
    *,
    workers: int | None = 1,
    on_error: Callable[[RagparseError], object] | None = None,
    on_skip: Callable[[str, str], object] | None = None,
    cancel: Event | None = None,
    **options: Any,
) -> Iterator[Chunk]:
    plan, workers = Plan(**options), core_count() if workers is None else workers
    if workers < 1:
        raise ValueError("workers must be at least 1, or None for one a core")
    is_packed = workers > 1 and not pipeline_of(parser).chunk_transformers
    tasks = repeats.marked(Discovery(plan).documents(listing.entries(locations)))
    found = results(Work(parser, plan, _pack if is_packed else list), tasks, workers, cancel)
    return chunks_of(found, is_packed, on_error, on_skip, cancel)


def chunks_of(
    found: Generator[list[Any] | Outcome, None, None],
    is_packed: bool,
    on_error: Callable[[RagparseError], object] | None,
    on_skip: Callable[[str, str], object] | None = None,
    cancel: Event | None = None,
) -> Iterator[Chunk]:
    with closing(found):
        for result in found:
            if cancel is not None and cancel.is_set():
                raise Cancelled("the crawl was cancelled")
            if not isinstance(result, Outcome):
                yield from (restore(*fields) for fields in result) if is_packed else result
            elif result.error is not None:
                if on_error is None:
                    raise result.error
                on_error(result.error)
            elif result.skipped is not None and on_skip is not None:
                on_skip(result.source, result.skipped)
