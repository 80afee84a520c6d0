"""The push form of a parse, on which every other form is built."""

import time
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Iterator
from typing import Generic, TypeAlias, TypeVar

from ragparse.core.documents import DocumentInfo, check_cancel
from ragparse.core.steps import Piece, steps_of
from ragparse.errors import RagparseError
from ragparse.stages.decoding import Decoder

Result = TypeVar("Result")
Reader: TypeAlias = Callable[[Iterable[bytes], bool], Iterable[list[Result]]]
"""Takes some UTF-8 and whether the document ends with it, and yields the results in batches of bounded size."""
# An async parse lets other tasks run after this many seconds of work.
TURN = 0.005


class Stream(Generic[Result]):
    """Takes one document in pieces of any size, and returns what is ready after each."""

    def __init__(self, info: DocumentInfo, reader: Reader[Result]) -> None:
        self._decoder = Decoder(info)
        self._reader: Reader[Result] | None = reader
        self._cancel = info.cancel
        self._source = info.source

    def feed(self, data: Piece) -> list[Result]:
        return [result for batch in self.batches([data], False) for result in batch]

    def close(self) -> list[Result]:
        """End the document, and return the rest."""
        return [] if self._reader is None else list(self.run([]))

    def run(self, pieces: Iterable[Piece]) -> Iterator[Result]:
        """Feed and close, and yield the results as they are made."""
        for batch in self.batches(pieces, True):
            if self._cancel is None:
                yield from batch
                continue
            for result in batch:
                check_cancel(self._cancel)
                yield result

    async def run_async(self, pieces: AsyncIterable[Piece]) -> AsyncIterator[Result]:
        from anyio.lowlevel import checkpoint

        rest, turn_end = aiter(pieces), time.monotonic() + TURN
        while self._reader is not None:
            piece = await anext(rest, None)
            for batch in self.batches([] if piece is None else [piece], piece is None):
                for result in batch:
                    yield result
                if time.monotonic() > turn_end:
                    await checkpoint()
                    turn_end = time.monotonic() + TURN

    def batches(self, pieces: Iterable[Piece], closes: bool) -> Iterator[list[Result]]:
        """The results, a bounded amount at a time. A batch, which may be empty, follows each bounded amount of work."""
        reader = self._take_reader()
        try:
            check_cancel(self._cancel)
            for piece in pieces:
                check_cancel(self._cancel)
                for step in steps_of(piece):
                    for batch in reader(self._decoder.decode(step, False), False):
                        yield batch
                        check_cancel(self._cancel)
            for batch in reader(self._decoder.decode(b"", True), True) if closes else ():
                yield batch
                check_cancel(self._cancel)
        except RagparseError as error:
            error.source = error.source or self._source
            raise
        self._reader = None if closes else reader

    def _take_reader(self) -> Reader[Result]:
        """An exception leaves the stages halfway through something, so the stream is closed until this is put back."""
        reader, self._reader = self._reader, None
        if reader is None:
            raise ValueError("the stream is closed")
        return reader
