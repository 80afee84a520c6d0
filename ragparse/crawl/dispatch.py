"""Groups a crawl's tasks into batches for the workers, and does here the few that no worker can or need do."""

from collections.abc import Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Generic

from ragparse.core.documents import CancelEvent
from ragparse.core.paths import is_url
from ragparse.crawl.joining import Joiner, Task
from ragparse.crawl.parsing import DocumentParser, Payload
from ragparse.sources.discovery import WholeArchive
from ragparse.sources.found import FoundDocument, Outcome
from ragparse.sources.stretches import Stretch

if TYPE_CHECKING:
    from ragparse.crawl.workers import Workers

BATCH_SIZE = 1024 * 1024
BATCH_COUNT = 128
# An archive's pages are about so many times its compressed size.
EXPANSION = 4


class Dispatcher(Generic[Payload]):
    def __init__(self, document_parser: DocumentParser[Payload], count: int, cancel: CancelEvent | None) -> None:
        self._document_parser = document_parser
        self._count = count
        self._cancel = cancel
        self._joiner = Joiner(document_parser, cancel)
        self._workers: Workers | None = None
        self._batch: list[Task] = []
        self._size = 0

    def run(self, tasks: Iterable[Task], done: int) -> Generator[Payload | Outcome, None, None]:
        rest = iter(tasks)
        try:
            if done or self._count == 1:
                yield from self._run_here(rest, done)
            for task in rest:
                yield from self._take(task)
            yield from self._finish()
        finally:
            if self._workers is not None:
                self._workers.end()

    def _run_here(self, tasks: Iterator[Task], done: int) -> Iterator[Payload | Outcome]:
        """Pass over the documents that are done, and go on to the end of their task, or of all if no worker is to.

        One process reads the same stretches as many would, so that it finds the same damage.
        """
        for task in tasks:
            for found in self._joiner.documents(task):
                if done:
                    self._joiner.pass_over(found)
                    done -= 1
                else:
                    yield from self._joiner.parsed(found)
            if not done and self._count > 1:
                return

    def _take(self, task: Task) -> Iterator[Payload | Outcome]:
        if self._size >= BATCH_SIZE or len(self._batch) == BATCH_COUNT:
            yield from self._submit()
        # Only this process can read on in the archive or pipe that such a document is part of.
        if isinstance(task, FoundDocument) and not isinstance(task.content, str | bytes):
            yield from self._finish()
            yield from self._joiner.parsed(task)
            return
        self._batch.append(task)
        self._size += _weight(task)

    def _submit(self) -> Iterator[Payload | Outcome]:
        if self._workers is None:
            from ragparse.crawl.workers import Workers

            self._workers = Workers(self._document_parser, self._count, self._cancel)
        batch, self._batch, self._size = self._batch, [], 0
        yield from self._joiner.joined(self._workers.submit(batch))

    def _finish(self) -> Iterator[Payload | Outcome]:
        """Give the results of all that has been taken."""
        if self._workers is None:
            # A single batch gains nothing from a worker.
            batch, self._batch, self._size = self._batch, [], 0
            for task in batch:
                for found in self._joiner.documents(task):
                    yield from self._joiner.parsed(found)
        else:
            yield from self._submit() if self._batch else ()
            yield from self._joiner.joined(self._workers.finish())


def _weight(task: Task) -> int:
    if isinstance(task, Stretch):
        return EXPANSION * (task.stop - task.start)
    if isinstance(task, WholeArchive):
        return EXPANSION * task.entry.size
    if isinstance(task, Outcome):
        return 0
    return BATCH_SIZE if isinstance(task.content, str) and is_url(task.content) else task.size
