"""Weights for words. A positive one suggests main content, and a negative one boilerplate."""

from ragparse.core import codes
from ragparse.core.characters import Bytes
from ragparse.core.markup import names
from ragparse.core.markup.names import NameTable

SHORTEST, LONGEST = 2, 20
# Each ASCII letter in lower case, and 0 for any other byte, which separates words.
LETTERS = [byte | codes.CASE_BIT if bytes([byte]).isalpha() else 0 for byte in range(256)]


class Vocabulary:
    def __init__(self, weights: dict[str, int]) -> None:
        self.weights = NameTable(weights)
        self.records = False  # set by training, to have the words that are scored recorded

    def score(self, data: Bytes, at: int, end: int, seen: list[str] | None) -> int:
        """The sum of the weights of the words in a class or an id. They are added to `seen`, for training."""
        total = 0
        while at < end:
            start, key = at, 0
            while at < end and LETTERS[data[at]]:
                key = names.extend_key(key, LETTERS[data[at]])
                at += 1
                if at < end and data[at] < codes.LOWER_A <= data[at - 1]:
                    break  # a capital starts a new word in camelCase
            if SHORTEST <= at - start <= LONGEST:
                total += self.weights.get(key)
                if seen is not None:
                    seen.append(data[start:at].decode("ascii").lower())
            at += at == start
        return total
