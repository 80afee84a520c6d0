"""Measures the chunker's text in tokens, encoding each character about once.

The text is counted in short pieces, and places inside a piece are interpolated. That only guides the cuts: the size of
a finished chunk is always exact. Where the counter can say where its tokens start, that size is read from the pieces,
and only the few bytes outside the outermost seams are encoded again.
"""

from ragparse.core import characters, limits, native
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes
from ragparse.stages.chunker import seams
from ragparse.stages.chunker.counters import TokenCounter
from ragparse.stages.chunker.ruler import Ruler


class TokenRuler(Ruler):
    def __init__(self, text: Buffer, counter: TokenCounter, chunk_size: int) -> None:
        Ruler.__init__(self, text)
        self.is_exact = False
        self.count, self.count_short, self.overhead = counter.count, counter.count_short, counter.overhead
        self.encode, self.spell, self.token_sizes = counter.encode, counter.spell, counter.token_sizes
        self.offsets = counter.offsets
        self.shortest_piece = min(max(chunk_size // 2, 8), 192)
        # For each piece: where it ends, and the number of tokens up to there.
        self.edges = [0]
        self.totals = [0]
        self.edge = self.total = 0  # the last of each
        self.starts = Buffer()  # for each byte of the pieces, how many tokens start at it, if the counter can say

    def _count_piece(self) -> bool:
        """Count one more piece. Return False if there is not yet enough text for one."""
        text, start = self.text, self.edge
        end = start + 3 * self.shortest_piece
        if start == text.size or (end >= text.size and not self.final):
            return False
        if end >= text.size:
            end = text.size
        else:
            end = self._character_start(seams.between_words(text.data, start + self.shortest_piece, end) or end)
        if self.encode is not None:
            self._note_tokens(self.encode(text.decode(start, end)), start, end)
        elif self.offsets is not None:
            self._note_offsets(self.offsets(text.decode(start, end)), start, end)
        else:
            self.total += self.count(text.decode(start, end)) - self.overhead
        self.edge = end
        self.edges.append(end)
        self.totals.append(self.total)
        return True

    def _note_tokens(self, tokens: list[int], start: int, end: int) -> None:
        starts, sizes = self.starts, self.token_sizes
        self._extend_starts(end)
        for token in tokens:
            if start < end:
                starts.data[start] = 1
            size = sizes[token] or self._learn_size(token)
            start += size
        self.total += len(tokens)

    def _note_offsets(self, offsets: list[tuple[int, int]], at: int, end: int) -> None:
        """`offsets` count characters from the piece's start, `at`."""
        self._extend_starts(end)
        passed = 0
        for first, _ in offsets:
            while passed < first and at + characters.width(self.text.data[at]) < end:
                at, passed = at + characters.width(self.text.data[at]), passed + 1
            self.starts.data[at] += 1
        self.total += len(offsets)

    def _extend_starts(self, end: int) -> None:
        self.starts.reserve(end - self.starts.size)
        native.fill(self.starts.data, self.starts.size, end, 0)
        self.starts.size = end

    def _learn_size(self, token: int) -> int:
        size = len(self.spell(token))
        self.token_sizes[token] = size if size < 256 else 0
        return size

    def _character_start(self, at: int) -> int:
        while 0 < at < self.text.size and characters.is_continuation(self.text.data[at]):
            at -= 1
        return at

    def _tokens_before(self, at: int) -> float:
        while self.edge <= at and self._count_piece():
            pass
        return _interpolate(self.edges, self.totals, at)

    def reach(self, start: int, room: int) -> int:
        if room <= 0:
            return start
        wanted, farthest = self._tokens_before(start) + room, min(start + limits.TOKEN_CHUNK_SIZE, self.text.size)
        while self.total <= wanted:
            if self.edge >= farthest or not self._count_piece():
                return self._character_start(farthest)
        reached = int(_interpolate(self.totals, self.edges, wanted))
        return max(start, self._character_start(min(reached, farthest)))

    def back(self, end: int, room: int, lowest: int) -> int:
        start = int(_interpolate(self.totals, self.edges, self._tokens_before(end) - room))
        return self._character_start(min(max(start, lowest), end))

    def fits(self, start: int, end: int, room: int) -> bool:
        # The generous estimate comes first, to avoid tokenising a range that is far too long.
        return end <= self.reach(start, 2 * room + 8) and self.measure(b"", start, end, b"") - self.overhead <= room

    def measure(self, opening: bytes, start: int, end: int, closing: bytes) -> int:
        # All before `start` is in `total`. What is left to count is `opening` and the text from there.
        data, total = self.text.data, self.overhead
        index = max(_bisect(self.edges, start), 1) if self.starts.size else len(self.edges)
        while index < len(self.edges):
            first, last = self.edges[index - 1], self.edges[index]
            if first >= end:
                break
            first, last = max(first, start), min(last, end, self.text.size - 1)
            is_bare_start = first == start and not opening and first > 0 and seams.starts_line(data, first)
            while not is_bare_start and first < last and not self._is_seam(first, first > start or not opening):
                first += 1
            while first < last and not self._is_seam(last, last < end or not closing):
                last -= 1
            if first < last:
                total += self._count(opening, start, first, b"") + _sum(self.starts.data, first, last)
                opening, start = b"", last
            index += 1
        return total + self._count(opening, start, end, closing)

    def _is_seam(self, at: int, has_same_neighbours: bool) -> bool:
        return has_same_neighbours and at > 0 and seams.is_seam(self.text.data, at)

    def _count(self, opening: bytes, start: int, end: int, closing: bytes) -> int:
        if start == end and not opening and not closing:
            return 0
        text = opening + self.text.extract(start, end) + closing
        count: int = self.count_short(text) if len(text) <= limits.SHORT_TEXT_SIZE else self.count(text.decode())
        return count - self.overhead

    def discard(self, count: int) -> None:
        self._tokens_before(count)
        kept = _bisect(self.edges, count) - 1
        self.edges, self.totals = [edge - count for edge in self.edges[kept:]], self.totals[kept:]
        # If the piece that `count` falls in has not been counted yet, it must now start where the kept text does.
        self.edge = self.edges[len(self.edges) - 1] = max(self.edge - count, 0)
        self.starts.discard(min(count, self.starts.size))


def _sum(data: Bytes, start: int, end: int) -> int:
    total = 0
    for at in range(start, end):
        total += data[at]
    return total


def _bisect(values: list[int], value: float) -> int:
    """As `bisect_right`, but compiled it makes no Python object."""
    low, high = 0, len(values)
    while low < high:
        middle = (low + high) // 2
        found = values[middle]
        if value < found:
            high = middle
        else:
            low = middle + 1
    return low


def _interpolate(inputs: list[int], outputs: list[int], value: float) -> float:
    index = _bisect(inputs, value)
    if index == 0 or index == len(inputs):
        return outputs[max(index - 1, 0)]
    low, high, first, last = inputs[index - 1], inputs[index], outputs[index - 1], outputs[index]
    return first + (value - low) / (high - low) * (last - first)
