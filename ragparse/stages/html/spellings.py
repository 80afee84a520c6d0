"""Recognises a short, known name in one step, from the word that holds it and the byte after it.

Reading a name byte by byte gives the same key and number, and is what happens to any name that is not found here.
"""

from ragparse.core import limits, native
from ragparse.core.characters import Bytes
from ragparse.core.markup import names


def _spelling(word: int) -> int:
    """The word up to and including its first byte that is no letter, as told by the bit that all letters have."""
    others = (~word & native.EACH_BYTE * 0x40) << 1
    return word & (others ^ (others - 1))


def _slot(spelling: int) -> int:
    # The multiplier is any odd number that spreads the names well.
    return spelling * (native.EACH_BYTE * 0x9D ^ 0x7F4A7C15) >> 48 & limits.SPELLING_SLOTS - 1


class Spellings:
    def __init__(self, numbers: dict[str, int], followers: str) -> None:
        """Each name is listed in lower case, once with each of `followers` after it."""
        if native.NEEDS_LISTS:
            self.spellings, self.keys = native.zeros(limits.SPELLING_SLOTS), native.zeros(limits.SPELLING_SLOTS)
            self.numbers, self.lengths = native.zeros(limits.SPELLING_SLOTS), native.zeros(limits.SPELLING_SLOTS)
        # Of two names with one slot, the shorter is listed last and wins, since it is probably the more common.
        for name in sorted(numbers, key=len, reverse=True):
            for follower in followers if name.isalpha() and len(name) < 8 else "":
                spelling = int.from_bytes((name + follower).encode(), "little")
                slot = _slot(spelling)
                self.spellings[slot], self.keys[slot] = spelling, names.key_of(name)
                self.numbers[slot], self.lengths[slot] = numbers[name], len(name)

    def find(self, data: Bytes, at: int) -> int:
        """The slot of the name that starts at `at`, or -1."""
        spelling = _spelling(native.load_word(data, at))
        return _slot(spelling) if self.spellings[_slot(spelling)] == spelling != 0 else -1
