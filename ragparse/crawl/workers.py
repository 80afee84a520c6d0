"""Spreads documents over processes, and gives their results back in order, with a bounded number under way."""

import ctypes
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from typing import Any, Generic

from ragparse.crawl.documents import Document, Outcome
from ragparse.crawl.listing import is_url
from ragparse.crawl.records import LARGEST_HELD
from ragparse.crawl.work import Payload, TooLarge, Work
from ragparse.errors import Cancelled, WorkerError
from ragparse.jobs import Event

BATCH_SIZE = 1024 * 1024
BATCH_COUNT = 128
# Batches under way for each worker: one being parsed, and the rest to cover for a slow one ahead of it.
BATCHES_AHEAD = 3
# A batch has a slot of shared memory for its bodies and then its results. That costs one copy where a pipe costs four.
# It also keeps the pool's messages short: the pool would wait for ever on half a message from a worker that died.
SLOT_SIZE = 4 * LARGEST_HELD
Task = Document | Outcome

_worker: tuple[Work[Any], memoryview]


def _start_worker(work: Work[Any], shared: Any) -> None:
    global _worker
    _worker = work, memoryview(shared).cast("B")
    # Ctrl-C is the parent's to handle. If the parent is killed, nothing else would end this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _fetched(document: Document, place: slice | None, shared: memoryview) -> Document:
    return document if place is None else document._replace(content=bytes(shared[place]))


def _process_batch(batch: list[tuple[Task, slice | None]], at: int, end: int) -> list[slice | None]:
    """Where each task's pickled results are in the shared memory, or None if the task is left to the parent."""
    work, shared = _worker
    places: list[slice | None] = []
    for task, place in batch:
        places.append(None)
        if isinstance(task, Document):
            with suppress(TooLarge):
                results = pickle.dumps(list(work.process(_fetched(task, place, shared), None, LARGEST_HELD)))
                if at + len(results) <= end:
                    places[-1] = written = slice(at, at := at + len(results))
                    shared[written] = results
    return places


class Workers(Generic[Payload]):
    def __init__(self, work: Work[Payload], count: int, cancel: Event | None) -> None:
        self._work = work
        self._count = count
        self._cancel = cancel
        self._slots = count * BATCHES_AHEAD + 1
        self._shared: Any = None
        self._pool: ProcessPoolExecutor | None = None
        self._pending: deque[tuple[list[tuple[Task, slice | None]], Future[list[slice | None]]]] = deque()
        self._submitted = 0

    def run(self, tasks: Iterable[Task]) -> Iterator[Payload | Outcome]:
        batch: list[Task] = []
        size = 0
        try:
            for task in tasks:
                is_streamed = isinstance(task, Document) and (
                    not isinstance(task.content, str | bytes) or task.size > LARGEST_HELD
                )
                if size >= BATCH_SIZE or len(batch) == BATCH_COUNT:
                    self._submit(batch)
                    batch, size = [], 0
                    yield from self._collect(self._slots - 1)
                if is_streamed:
                    yield from self._finish(batch)
                    yield from self._here(task)
                    batch, size = [], 0
                else:
                    batch.append(task)
                    size += _weight(task)
            yield from self._finish(batch)
        except BrokenExecutor as error:
            raise WorkerError("a worker process died, perhaps for want of memory") from error
        finally:
            self._stop()

    def _here(self, task: Task) -> Iterator[Payload | Outcome]:
        return iter([task]) if isinstance(task, Outcome) else self._work.process(task, self._cancel)

    def _finish(self, batch: list[Task]) -> Iterator[Payload | Outcome]:
        if self._pool is None:
            # So little is done before workers would have started.
            for task in batch:
                yield from self._here(task)
        elif batch:
            self._submit(batch)
        yield from self._collect(0)

    def _submit(self, batch: list[Task]) -> None:
        if self._pool is None:
            self._shared = _shared_memory(self._slots * SLOT_SIZE)
            self._pool = ProcessPoolExecutor(self._count, None, _start_worker, (self._work, self._shared))
        shared, at = memoryview(self._shared).cast("B"), self._submitted % self._slots * SLOT_SIZE
        end = at + SLOT_SIZE
        placed: list[tuple[Task, slice | None]] = []
        for task in batch:
            place = None
            if isinstance(task, Document) and isinstance(task.content, bytes):
                place = slice(at, at := at + len(task.content))
                shared[place], task = task.content, task._replace(content=b"")
            placed.append((task, place))
        self._pending.append((placed, self._pool.submit(_process_batch, placed, at, end)))
        self._submitted += 1

    def _collect(self, left_pending: int) -> Iterator[Payload | Outcome]:
        while len(self._pending) > left_pending:
            batch, future = self._pending.popleft()
            while self._cancel is not None and not wait([future], 0.1).done:
                if self._cancel.is_set():
                    raise Cancelled("the crawl was cancelled")
            shared = memoryview(self._shared).cast("B")
            for (task, place), results in zip(batch, future.result(), strict=True):
                if results is not None:
                    yield from pickle.loads(shared[results])
                else:
                    yield from self._here(task if isinstance(task, Outcome) else _fetched(task, place, shared))

    def _stop(self) -> None:
        if self._pool is not None:
            # A worker may be waiting on a slow server. Python has no public way to end it before 3.14.
            for process in list((self._pool._processes or {}).values()):
                process.kill()
            self._pool.shutdown(wait=True, cancel_futures=True)


def _weight(task: Task) -> int:
    if isinstance(task, Outcome):
        return 0
    return BATCH_SIZE if isinstance(task.content, str) and is_url(task.content) else task.size


def _shared_memory(size: int) -> Any:
    # RawArray would write zeros to every page. Most pages here are never touched, and so cost nothing.
    from multiprocessing import sharedctypes

    return sharedctypes._new_value(ctypes.c_char * size)  # type: ignore[attr-defined]
