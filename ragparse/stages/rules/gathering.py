"""Gathers the text between two tags, so that a stage sees it in the same pieces however it arrived."""

from collections.abc import Callable

from ragparse.core import limits
from ragparse.core.buffer import Buffer


class Gatherer:
    def __init__(self) -> None:
        self.held = bytearray()

    def add(self, source: Buffer, start: int, end: int, write: Callable[[str], None]) -> None:
        """Very long text is written in parts, which end at a space if they have one."""
        self.held += source.extract(start, end)
        while len(self.held) > limits.PARAGRAPH_HOLD:
            size = self.held.rfind(b" ", 0, limits.PARAGRAPH_HOLD) + 1
            self._write(size or len(self.held[: limits.PARAGRAPH_HOLD].decode(errors="ignore").encode()), write)

    def flush(self, write: Callable[[str], None]) -> None:
        if self.held:
            self._write(len(self.held), write)

    def _write(self, size: int, write: Callable[[str], None]) -> None:
        text = self.held[:size].decode()
        del self.held[:size]
        write(text)
