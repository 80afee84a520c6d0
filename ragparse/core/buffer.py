"""A growable run of UTF-8 bytes, with an optional flag byte beside each.

Compiled, `data` and `flags` are C pointers and no index is checked. So a local copy of either is stale after
anything that may grow the buffer, and a direct write needs `reserve` first.
"""

from ragparse.core import characters, codes, native
from ragparse.core.characters import Bytes

# This much memory past the capacity can be read and written. Words are loaded from it, and sentinels kept in it.
SLACK = 16


class Buffer:
    flags: bytearray

    def __init__(self) -> None:
        self.size, self.capacity = 0, 240
        self.data = native.allocate(self.capacity + SLACK)
        self.flagged = 0  # only the bytes before this position have entries in `flags`
        self.flag_capacity = 0  # until this is more than 0, `flags` is not set

    def __dealloc__(self) -> None:
        """Cython calls this when the object is freed."""
        native.release(self.data)
        native.release(self.flags)

    def reserve(self, extra: int) -> None:
        if self.size + extra > self.capacity:
            self._grow(self.size + extra)

    def _grow(self, needed: int) -> None:
        capacity = max(needed + needed // 4, 2 * self.capacity, 4096)
        self.data = native.resize(self.data, capacity + SLACK)
        self.capacity = capacity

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

    def write_text(self, text: str) -> None:
        self.append(native.utf8_of(text), 0, native.utf8_size(text))

    def append(self, data: Bytes, start: int, end: int) -> None:
        self.reserve(end - start)
        native.move(data, start, self.data, self.size, end - start)
        self.size += end - start

    def copy(self, source: "Buffer", start: int, end: int) -> None:
        """Append a range of another buffer with its flags."""
        if source.flagged > start < end:
            count = min(end, source.flagged) - start
            self._extend_flags(self.size + count)
            native.move(source.flags, start, self.flags, self.size, count)
        self.append(source.data, start, end)

    def flag(self, start: int, end: int, bits: int) -> None:
        """Set the bits of `bits` in the flags of a range. `kinds` says what they mean."""
        if end <= start:
            return
        self._extend_flags(end)
        flags = self.flags
        for at in range(start, end):
            flags[at] |= bits

    def flags_at(self, at: int) -> int:
        return self.flags[at] if at < self.flagged else 0

    def _extend_flags(self, end: int) -> None:
        if end > self.flag_capacity:
            capacity = max(end, self.capacity)
            self.flags = native.resize(self.flags, capacity) if self.flag_capacity else native.allocate(capacity)
            self.flag_capacity = capacity
        native.fill(self.flags, self.flagged, end, 0)
        self.flagged = max(self.flagged, end)

    def truncate(self, size: int) -> None:
        self.size = size
        self.flagged = min(self.flagged, size)

    def discard(self, count: int) -> None:
        """Drop the first `count` bytes."""
        self.move_down(count, 0, self.size - count)
        self.size -= count
        self.flagged = max(self.flagged - count, 0)
        if self.flagged:
            native.move(self.flags, count, self.flags, 0, self.flagged)

    def replace_start(self, count: int, text: bytes) -> None:
        """Put `text` in place of the first `count` bytes of a buffer that has no flags."""
        self.reserve(len(text) - count)
        native.move(self.data, count, self.data, len(text), self.size - count)
        native.move(text, 0, self.data, 0, len(text))
        self.size += len(text) - count

    def move_down(self, start: int, to: int, count: int) -> None:
        """Copy `count` bytes from `start` to `to`, without their flags."""
        if start != to:
            native.move(self.data, start, self.data, to, count)

    def take(self) -> str:
        """Empty the buffer, and return the text that it held."""
        text = self.decode(0, self.size)
        self.truncate(0)
        return text

    def extract(self, start: int, end: int) -> bytes:
        return native.bytes_of(self.data, start, end)

    def decode(self, start: int, end: int) -> str:
        if start < end and characters.is_ascii(self.data, start, end):
            return native.ascii_text(self.data, start, end)
        return self.data[start:end].decode("utf-8")
