"""Lets a worker that reads a whole archive run ahead of its turn, by keeping on disk what it cannot yet send."""

import tempfile
from collections import deque
from collections.abc import Callable
from typing import IO

from ragparse.core import limits
from ragparse.crawl import channel
from ragparse.crawl.channel import Channel


class Spool:
    """Sends as a `Channel` does. Only when it is full, or the disk is, does it wait."""

    def __init__(self, target: Channel) -> None:
        self._target = target
        self._file: IO[bytes] | None = None
        self._held: deque[tuple[int, int]] = deque()  # where each part is in the file, and its size

    def send(self, message: bytes, while_waiting: Callable[[], None]) -> None:
        while self._held and self._target.has_room():
            self._forward(while_waiting)
        for part in channel.parts_of(message):
            is_next = not self._held and self._target.has_room()
            if is_next or not self._hold(part):
                self.drain(while_waiting)
                self._target.put(part, while_waiting)

    def _hold(self, part: memoryview) -> bool:
        end = sum(self._held[-1]) if self._held else 0
        try:
            # The file has no name, so it goes with the process however that ends.
            file = self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            is_held = file.seek(end) < limits.WORKER_SPOOL_SIZE and file.write(part) == len(part)
        except OSError:
            return False
        self._held += [(end, len(part))] * is_held
        return is_held

    def drain(self, while_waiting: Callable[[], None]) -> None:
        while self._held:
            self._forward(while_waiting)

    def _forward(self, while_waiting: Callable[[], None]) -> None:
        assert self._file is not None
        start, size = self._held.popleft()
        self._file.seek(start)
        self._target.put(self._file.read(size), while_waiting)
        if not self._held:
            self._file.truncate(0)
