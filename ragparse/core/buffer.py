"""A growable run of UTF-8 bytes, with an optional flag byte beside each.

Compiled, `data` and `flags` are C pointers into the two bytearrays and no index is checked. So a local
copy of either is stale after anything that may grow the buffer, and a direct write needs `reserve` first.
"""

from ragparse.core import codes
from ragparse.core.characters import Bytes

# Readers may look this far past `size`, and the tokenizer keeps its sentinels there.
SLACK = 16


def _move(source: Bytes, start: int, target: bytearray, to: int, count: int) -> None:
    for offset in range(count):
        target[to + offset] = source[start + offset]


class Buffer:
    def __init__(self) -> None:
        self.storage = bytearray(256)
        self.data = self.storage
        self.capacity = len(self.storage) - SLACK
        self.size = 0
        self.flag_storage = bytearray()
        self.flags = self.flag_storage
        self.flagged = 0  # only the bytes before this position have entries in `flags`

    def reserve(self, extra: int) -> None:
        if self.size + extra > self.capacity:
            self._grow(self.size + extra)

    def _grow(self, needed: int) -> None:
        # `*=` grows the bytearray in place, without a temporary object as large as the added space.
        self.storage *= max(needed + SLACK, 4096) // len(self.storage) + 1
        self.data = self.storage
        self.capacity = len(self.storage) - SLACK

    def push(self, byte: int) -> None:
        self.reserve(1)
        self.data[self.size] = byte
        self.size += 1

    def repeat(self, byte: int, count: int) -> None:
        for _ in range(count):
            self.push(byte)

    def push_code_point(self, point: int) -> None:
        if point < codes.NON_ASCII:
            self.push(point)
            return
        following = 1 if point < 0x800 else 2 if point < 0x10000 else 3
        self.push((0xFF80 >> following) & 0xFF | point >> 6 * following)
        while following:
            following -= 1
            self.push(0x80 | (point >> 6 * following) & 0x3F)

    def write(self, text: bytes) -> None:
        self.append(text, 0, len(text))

    def append(self, data: Bytes, start: int, end: int) -> None:
        self.reserve(end - start)
        _move(data, start, self.data, self.size, end - start)
        self.size += end - start

    def copy(self, source: "Buffer", start: int, end: int) -> None:
        """Append a range of another buffer with its flags."""
        if source.flagged > start:
            count = min(end, source.flagged) - start
            self._extend_flags(self.size + count)
            _move(source.flags, start, self.flags, self.size, count)
        self.append(source.data, start, end)

    def flag(self, start: int, end: int, bits: int) -> None:
        """Set the bits of `bits` in the flags of a range. `kinds` says what they mean."""
        self._extend_flags(end)
        flags = self.flags
        for at in range(start, end):
            flags[at] |= bits

    def flags_at(self, at: int) -> int:
        return self.flags[at] if at < self.flagged else 0

    def _extend_flags(self, end: int) -> None:
        if end > len(self.flag_storage):
            self.flag_storage.extend(bytes(max(end, self.capacity)))
            self.flags = self.flag_storage
        flags = self.flags
        for at in range(self.flagged, end):
            flags[at] = 0
        self.flagged = max(self.flagged, end)

    def truncate(self, size: int) -> None:
        self.size = size
        self.flagged = min(self.flagged, size)

    def discard(self, count: int) -> None:
        """Drop the first `count` bytes."""
        self.move_down(count, 0, self.size - count)
        self.size -= count
        self.flagged = max(self.flagged - count, 0)
        _move(self.flags, count, self.flags, 0, self.flagged)

    def move_down(self, start: int, to: int, count: int) -> None:
        """Copy `count` bytes from `start` to `to`, without their flags. If the ranges overlap, `to` must be lower."""
        if start != to:
            _move(self.data, start, self.data, to, count)

    def extract(self, start: int, end: int) -> bytes:
        return bytes(self.data[start:end])

    def decode(self, start: int, end: int) -> str:
        return self.data[start:end].decode("utf-8")
