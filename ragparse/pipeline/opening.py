"""For a document that comes inside something, such as a mail. The stages are chosen once that has been opened."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ragparse.core.documents import DocumentInfo, check_cancel
from ragparse.core.formats import UNKNOWN, Format
from ragparse.core.steps import Piece, steps_of
from ragparse.errors import RagparseError
from ragparse.pipeline.stream import Result, Stream
from ragparse.stages import formats


class _Holder:
    def __init__(self, info: DocumentInfo) -> None:
        self._info = info
        self._held = bytearray()

    def read(self, pieces: Iterator[Piece], closes: bool) -> tuple[DocumentInfo, Iterable[Piece]] | None:
        """The document inside and its pieces, or None if more must come first."""
        steps = chain.from_iterable(map(steps_of, pieces))
        for step in steps:
            check_cancel(self._info.cancel)
            if isinstance(step, str):
                self._info, step = self._info._replace(encoding="utf-8"), step.encode(errors="surrogatepass")
            self._held += step
            if len(self._held) > self._info.format.held_size:
                return self._open(steps)
        return self._open(steps) if closes else None

    def _open(self, rest: Iterator[Piece]) -> tuple[DocumentInfo, Iterable[Piece]]:
        held, self._held = self._held, bytearray()
        try:
            info, start = formats.load(self._info.format.opener)(self._info, held)
        except RagparseError as error:
            error.source = error.source or self._info.source
            raise
        return info, chain([start], rest)


def format_of(info: DocumentInfo, start: bytes) -> Format:
    """What a file's name says, or else its start. A mail is not opened."""
    found = _Holder(info).read(iter([start]), True) if info.format is UNKNOWN else None
    return (found[0] if found else info).format


def open_document(info: DocumentInfo, pieces: Iterable[Piece]) -> tuple[DocumentInfo, Iterable[Piece]]:
    while info.format.opener is not None:
        info, pieces = _Holder(info).read(iter(pieces), True) or (info, pieces)
    return info, pieces


class OpeningStream(Stream[Result]):
    def __init__(self, info: DocumentInfo, make: Callable[[DocumentInfo], Stream[Result]]) -> None:
        super().__init__(info, lambda pieces, final: ())
        self._holder, self._make = _Holder(info), make
        self._inner: Stream[Result] | None = None

    def batches(self, pieces: Iterable[Piece], closes: bool) -> Iterator[list[Result]]:
        reader = self._take_reader()
        if self._inner is None and (found := self._holder.read(iter(pieces), closes)):
            self._inner, pieces = self._make(found[0]), found[1]
        yield from [[]] if self._inner is None else self._inner.batches(pieces, closes)
        self._reader = None if closes else reader
