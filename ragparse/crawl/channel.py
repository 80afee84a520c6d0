"""Carries messages one way between two processes, through shared memory.

A pipe holds too little for a worker to run ahead of its reader, and copies each byte twice more. This is a ring of
cells. The sender waits only while all are full, so a slow reader holds it back and memory stays bounded.
"""

from collections.abc import Callable
from multiprocessing.context import BaseContext
from multiprocessing.synchronize import Semaphore

CELL_SIZE = 128 * 1024
CELL_COUNT = 32
# While either side waits, it checks this often, in seconds, whether to give up.
PATIENCE = 0.1


def cells_for(message: bytes) -> int:
    """A message ends with its first cell that is not full, which may be an empty one."""
    return len(message) // CELL_SIZE + 1


def parts_of(message: bytes) -> list[memoryview]:
    return [memoryview(message)[start : start + CELL_SIZE] for start in range(0, len(message) + 1, CELL_SIZE)]


class Channel:
    def __init__(self, context: BaseContext) -> None:
        self._cells = context.RawArray("B", CELL_COUNT * CELL_SIZE)
        self._sizes = context.RawArray("i", CELL_COUNT)
        self._free, self._filled = context.Semaphore(CELL_COUNT), context.Semaphore(0)
        self._next = 0  # each side has its own copy of this

    def send(self, message: bytes, while_waiting: Callable[[], None]) -> None:
        for part in parts_of(message):
            self.put(part, while_waiting)

    def has_room(self) -> bool:
        """Whether `put` would not wait. Only the sender may ask."""
        if is_free := self._free.acquire(False):
            self._free.release()
        return is_free

    def put(self, part: bytes | memoryview, while_waiting: Callable[[], None]) -> None:
        cell = self._claim(self._free, while_waiting)
        self._view(cell, len(part))[:], self._sizes[cell] = part, len(part)
        self._filled.release()

    def receive(self, while_waiting: Callable[[], None]) -> bytes:
        parts: list[bytes] = []
        while not parts or len(parts[-1]) == CELL_SIZE:
            cell = self._claim(self._filled, while_waiting)
            parts.append(bytes(self._view(cell, self._sizes[cell])))
            self._free.release()
        return b"".join(parts)

    def _claim(self, available: Semaphore, while_waiting: Callable[[], None]) -> int:
        while not available.acquire(timeout=PATIENCE):
            while_waiting()
        cell, self._next = self._next, (self._next + 1) % CELL_COUNT
        return cell

    def _view(self, cell: int, size: int) -> memoryview:
        return memoryview(self._cells).cast("B")[cell * CELL_SIZE : cell * CELL_SIZE + size]
