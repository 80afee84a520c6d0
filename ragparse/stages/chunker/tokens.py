"""Measures the chunker's text in tokens, counting each character about once.

The text is counted in short pieces, and places inside a piece are interpolated. That only guides the
cuts: the size of a finished chunk is always exact.
"""

import re
from bisect import bisect_left, bisect_right

from ragparse.core import characters, limits
from ragparse.core.buffer import Buffer
from ragparse.stages.chunker.counters import TokenCounter
from ragparse.stages.chunker.ruler import Ruler

# A seam is the end of a word that a space and another word follow. No token of OpenAI's encodings spans one, so the
# counts on its two sides add up. Seams after "d" or "y" are tried first because they are rarer: after an edit to the
# document, the pieces soon end at the same seams as before, which keeps later cuts and ids the same.
_SEAMS = [re.compile(rb"[a-z][dy](?= [a-zA-Z])"), re.compile(rb"[a-zA-Z](?= [a-zA-Z])")]


class TokenRuler(Ruler):
    def __init__(self, text: Buffer, counter: TokenCounter, chunk_size: int) -> None:
        Ruler.__init__(self, text)
        self.is_exact = False
        self.count = counter.count
        self.is_additive = counter.is_additive
        self.overhead = counter.overhead
        self.shortest_piece = min(max(chunk_size // 2, 8), 192)
        # For each piece: where it ends, the number of tokens up to there, and how many ends up to there are not seams.
        self.edges = [0]
        self.totals = [0]
        self.non_seams = [0]

    def _count_piece(self) -> bool:
        """Count one more piece. Return False if there is not yet enough text for one."""
        text, start = self.text, self.edges[len(self.edges) - 1]
        end = start + 3 * self.shortest_piece
        if start == text.size or (end >= text.size and not self.final):
            return False
        is_seam = False
        if end >= text.size:
            end = text.size
        else:
            for pattern in _SEAMS:
                seam = pattern.search(text.extract(start, end), self.shortest_piece)
                if seam is not None:
                    end, is_seam = start + seam.end(), True
                    break
            end = self._character_start(end)
        self.edges.append(end)
        self.totals.append(self.totals[len(self.totals) - 1] + self.count(text.decode(start, end)) - self.overhead)
        self.non_seams.append(self.non_seams[len(self.non_seams) - 1] + (not is_seam))
        return True

    def _character_start(self, at: int) -> int:
        while 0 < at < self.text.size and characters.is_continuation(self.text.data[at]):
            at -= 1
        return at

    def _tokens_before(self, at: int) -> float:
        while self.edges[len(self.edges) - 1] <= at and self._count_piece():
            pass
        return _interpolate(self.edges, self.totals, at)

    def reach(self, start: int, room: int) -> int:
        if room <= 0:
            return start
        wanted, farthest = self._tokens_before(start) + room, min(start + limits.TOKEN_CHUNK_SIZE, self.text.size)
        while self.totals[len(self.totals) - 1] <= wanted:
            if self.edges[len(self.edges) - 1] >= farthest or not self._count_piece():
                return self._character_start(farthest)
        return max(start, self._character_start(min(int(_interpolate(self.totals, self.edges, wanted)), farthest)))

    def back(self, end: int, room: int, lowest: int) -> int:
        start = int(_interpolate(self.totals, self.edges, self._tokens_before(end) - room))
        return self._character_start(min(max(start, lowest), end))

    def fits(self, start: int, end: int, room: int) -> bool:
        # The generous estimate comes first, to avoid tokenising a range that is far too long.
        return end <= self.reach(start, 2 * room + 8) and self.measure(b"", start, end, b"") - self.overhead <= room

    def measure(self, opening: bytes, start: int, end: int, closing: bytes) -> int:
        text = self.text
        first, last = bisect_right(self.edges, start), bisect_left(self.edges, end) - 1
        # If every edge in the range is a seam, the stored counts are exact, and only the two ends need counting.
        if self.is_additive and 0 < first < last and self.non_seams[first - 1] == self.non_seams[last]:
            head = opening + text.extract(start, self.edges[first])
            tail = text.extract(self.edges[last], end) + closing
            return self.count(head.decode()) + self.totals[last] - self.totals[first] + self.count(tail.decode())
        return self.count((opening + text.extract(start, end) + closing).decode())

    def discard(self, count: int) -> None:
        self._tokens_before(count)
        kept = bisect_right(self.edges, count) - 1
        self.edges = [edge - count for edge in self.edges[kept:]]
        self.totals, self.non_seams = self.totals[kept:], self.non_seams[kept:]
        # If the piece that `count` falls in has not been counted yet, it must now start where the kept text does.
        self.edges[len(self.edges) - 1] = max(self.edges[len(self.edges) - 1], 0)


def _interpolate(inputs: list[int], outputs: list[int], value: float) -> float:
    index = bisect_right(inputs, value)
    if index == 0 or index == len(inputs):
        return outputs[max(index - 1, 0)]
    share = (value - inputs[index - 1]) / (inputs[index] - inputs[index - 1])
    return outputs[index - 1] + share * (outputs[index] - outputs[index - 1])
