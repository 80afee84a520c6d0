"""Spreads batches of tasks over processes, and gives their results back in order, with a bounded number under way."""

import io
import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Iterator
from typing import Any

from ragparse.core.documents import CancelEvent, check_cancel
from ragparse.crawl import channel
from ragparse.crawl.channel import Channel
from ragparse.crawl.joining import parse_task
from ragparse.crawl.parsing import DocumentParser, Payload
from ragparse.crawl.spool import Spool
from ragparse.errors import WorkerError
from ragparse.sources.discovery import WholeArchive
from ragparse.sources.found import Outcome

# Batches under way for each worker: one being parsed, and the rest to cover for a slow one ahead of it.
BATCHES_AHEAD = 3


def _serve(document_parser: DocumentParser[Any] | list[bytes], tasks: Channel, results: Channel) -> None:
    """A worker's life. It answers each batch with messages of pickled results, and then an empty message."""
    # Ctrl-C is the parent's to handle. If the parent is killed, nothing else would end this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    parser = _received(document_parser) if isinstance(document_parser, list) else document_parser
    spool = Spool(results)
    while True:
        ready, batch = io.BytesIO(), pickle.loads(tasks.receive(_wait_on))
        send = spool.send if any(isinstance(task, WholeArchive) for task in batch) else results.send
        for task in batch:
            for result in parse_task(parser, task):
                if isinstance(result, Outcome) and result.error is not None:
                    # Once Dask is imported, an error is pickled with its causes, and a decompressor's cannot be.
                    result.error.__cause__ = result.error.__context__ = None
                pickle.dump(result, ready)
                if ready.tell() > channel.CELL_SIZE * 3 // 4:
                    send(ready.getvalue(), _wait_on)
                    ready = io.BytesIO()
        spool.drain(_wait_on)
        for message in [ready.getvalue(), b""] if ready.tell() else [b""]:
            results.send(message, _wait_on)


def _wait_on() -> None:
    """A worker never gives up waiting: it is ended from outside."""


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


class _Worker:
    def __init__(self, document_parser: DocumentParser[Any] | list[bytes]) -> None:
        context = multiprocessing.get_context()
        self.tasks, self.results = Channel(context), Channel(context)
        self.cells: deque[int] = deque()  # for each batch that is not yet collected, how many cells it took
        self.process = multiprocessing.Process(
            target=_serve, args=(document_parser, self.tasks, self.results), daemon=True
        )
        self.process.start()

    def has_room(self, message: bytes) -> bool:
        """A busy worker may be waiting for its results to be taken, so a message to it must not have to wait."""
        fits = sum(self.cells) + channel.cells_for(message) <= channel.CELL_COUNT
        return not self.cells or (fits and len(self.cells) < BATCHES_AHEAD)


class Workers:
    def __init__(self, document_parser: DocumentParser[Any], count: int, cancel: CancelEvent | None) -> None:
        self._document_parser = document_parser
        self._count = count
        self._cancel = cancel
        self._workers: list[_Worker] = []
        self._pending: deque[_Worker] = deque()  # the worker of each batch under way

    def end(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()

    def finish(self) -> Iterator[Any]:
        """The results of all the batches under way."""
        while self._pending:
            yield from self._collect()

    def submit(self, batch: list[Any]) -> Iterator[Any]:
        """Send a batch to a worker. If none has room, first give the results of earlier ones."""
        message = pickle.dumps(batch)
        if len(self._workers) < self._count and all(worker.cells for worker in self._workers):
            self._workers.append(_Worker(_sendable(self._document_parser)))
        while not (worker := min(self._workers, key=lambda worker: len(worker.cells))).has_room(message):
            yield from self._collect()
        worker.tasks.send(message, self._check)
        worker.cells.append(channel.cells_for(message))
        self._pending.append(worker)

    def _collect(self) -> Iterator[Any]:
        """The results of the oldest batch, as they come."""
        worker = self._pending.popleft()
        while message := worker.results.receive(self._check):
            results = io.BytesIO(message)
            while results.tell() < len(message):
                yield pickle.load(results)
        worker.cells.popleft()

    def _check(self) -> None:
        check_cancel(self._cancel, "crawl")
        if not all(worker.process.is_alive() for worker in self._workers):
            is_forked = multiprocessing.get_start_method() == "fork"
            guard = "" if is_forked else ", or because the script has no `if __name__ == '__main__':` guard"
            raise WorkerError(f"a worker process died, perhaps for want of memory{guard}")


def _sendable(document_parser: DocumentParser[Payload]) -> DocumentParser[Payload] | list[bytes]:
    """A forked worker has the parser already. Any other is sent it, and `pickle` could not send a lambda."""
    if multiprocessing.get_start_method() == "fork":
        return document_parser
    import cloudpickle

    forms = []
    for dumps in (pickle.dumps, cloudpickle.dumps):
        try:
            forms.append(dumps(document_parser))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            problem = error
    if not forms:
        raise WorkerError(f"the parser's functions cannot be sent to a worker process: {problem}") from problem
    return forms


def _received(forms: list[bytes]) -> Any:
    """The first form names its functions, and the worker may not have them: a notebook's, say. The last holds them."""
    try:
        return pickle.loads(forms[0])
    except (AttributeError, ImportError):
        return pickle.loads(forms[-1])
