"""The push form of a parse, on which every other form is built."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, Protocol, TypeVar

from ragparse.decoding import Decoder
from ragparse.errors import Cancelled, RagparseError
from ragparse.jobs import Job
from ragparse.sources import Piece, steps_of

Result = TypeVar("Result")


class Reader(Protocol):
    """Takes a document as UTF-8."""

    def feed(self, piece: bytes) -> None: ...

    def close(self) -> None: ...


class Stream(Generic[Result]):
    """Takes one document in pieces of any size, and returns what is ready after each."""

    def __init__(self, job: Job, reader: Reader, take: Callable[[], list[Result]]) -> None:
        self._decoder = Decoder(job.encoding, job.content_type, job.format == "html")
        self._reader: Reader | None = reader
        self._take = take
        self._cancel = job.cancel
        self._source = job.origin.source

    def feed(self, data: Piece) -> list[Result]:
        return [result for step in steps_of(data) for result in self._step(step, False)]

    def close(self) -> list[Result]:
        """End the document, and return the rest."""
        return [] if self._reader is None else self._step(b"", True)

    def run(self, pieces: Iterable[Piece]) -> Iterator[Result]:
        """Feed and close, holding the results of no more than one step."""
        self._check_cancel()
        for piece in pieces:
            self._check_cancel()
            for step in steps_of(piece):
                yield from self._until_cancelled(self._step(step, False))
        yield from self._until_cancelled(self.close())

    def _until_cancelled(self, results: list[Result]) -> Iterable[Result]:
        return results if self._cancel is None else self._checking(results)

    def _checking(self, results: list[Result]) -> Iterator[Result]:
        for result in results:
            self._check_cancel()
            yield result
        self._check_cancel()

    def _check_cancel(self) -> None:
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled("the parse was cancelled")

    def _step(self, step: bytes | str, final: bool) -> list[Result]:
        if self._cancel is not None:
            self._check_cancel()
        # An exception leaves the stages halfway through something, so none is used after one.
        reader, self._reader = self._reader, None
        if reader is None:
            raise ValueError("the stream is closed")
        try:
            reader.feed(self._decoder.decode(step, final))
            if final:
                reader.close()
        except RagparseError as error:
            error.source = error.source or self._source
            raise
        if not final:
            self._reader = reader
        return self._take()
