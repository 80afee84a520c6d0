"""Divides a WARC whose records are compressed apart into stretches, which processes can read without one another.

A stretch is a range of the file's bytes, and has the records whose members start in it. Its reader finds the first by
its signature, and may be wrong, since a record can hold another archive. So each reader says where it began and ended,
and a stretch counts only if it began where the one before ended.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import IO, NamedTuple

from ragparse.core import limits
from ragparse.sources import compression, inputs, warc
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.records import Record

# zstd gives nothing of a block before it has all of it, which may be 128 KB.
_PROBE_SIZE = 132 * 1024


class Stretch(NamedTuple):
    path: str
    name: str
    start: int
    stop: int
    progress: int  # bytes of all inputs that are done when this is


def stretches_of(path: str, name: str, size: int, progress: int) -> Iterator[Stretch] | None:
    """The stretches of a WARC. None if it is not compressed, or is too long for one and is compressed as a whole."""
    with open(path, "rb", 0) as file:
        reader = StretchReader(file, 1, limits.HELD_RECORD_SIZE)
    if reader.compression is None or (reader.start is None and size > limits.STRETCH_SIZE):
        return None
    ranges = ((start, min(start + limits.STRETCH_SIZE, size)) for start in range(0, size, limits.STRETCH_SIZE))
    return (Stretch(path, name, start, stop, progress + stop) for start, stop in ranges)


class _EvenReader(PieceReader):
    """Gives a whole step at a time, wherever the reads of the file fell.

    What survives of a damaged member depends on how its bytes are cut, and every process must find the same.
    """

    def take(self, most: int = limits.STEP) -> bytes:
        return super().take(len(self.peek(most)))


class StretchReader:
    def __init__(self, file: IO[bytes], start: int, stop: int, is_exact: bool = False) -> None:
        """With `is_exact`, a record is known to begin at `start`."""
        self._file, self._stop = file, stop
        self._stored = _EvenReader(inputs.read_file(file))
        self.compression = compression.recognize(self._stored)
        if start > self._position():
            file.seek(start)
            self._stored = _EvenReader(inputs.read_file(file))
        self.start = start if is_exact or not start else self._find_record()  # None if none begins in the stretch
        self.end = 0  # once the records have been read, where the next stretch must begin
        self.count = 0  # how many records have been met, including those that hold no page

    def _position(self) -> int:
        return self._file.tell() - self._stored.at_hand()

    def _find_record(self) -> int | None:
        while self.compression and self._stored.skip_to(self.compression.signature, self._stop - self._position()):
            if self._is_at_record():
                return self._position()
            self._stored.take(1)
        return None

    def _is_at_record(self) -> bool:
        assert self.compression is not None
        decompressor, start, given = self.compression.new_decompressor(), b"", 0
        # Each decompressor has errors of its own.
        with suppress(Exception):
            for size in (1024, _PROBE_SIZE):
                if len(start) < warc.START_SIZE and not decompressor.eof:
                    start += decompressor.decompress(self._stored.peek(size)[given:], warc.START_SIZE)
                    given = size
        return warc.RECORD_START.match(start) is not None

    def records(self, options: ReadOptions, earlier: int = 0) -> Iterator[Record]:
        """The records, numbered as if `earlier` came before them."""
        assert self.compression is not None
        content = compression.contents(self._stored, self.compression, self._is_at_end)
        yield from warc.read_warc(content, options, True, self._numbers(earlier))
        self.end = self._position()

    def _is_at_end(self) -> bool:
        return self._position() >= self._stop and self._is_at_record()

    def _numbers(self, earlier: int) -> Iterator[int]:
        while True:
            self.count += 1
            yield earlier + self.count
