"""Names as numbers. A name's key is a hash of its lower-cased bytes, so that no name need be held or compared."""

from types import ModuleType

from ragparse import characters
from ragparse.html import attributes, tags

# 131 exceeds every ASCII byte, so names of up to eight of them never share a key.
MULTIPLIER = 131
KEY_MASK = 2**63 - 1


def extend_key(key: int, byte: int) -> int:
    return (key * MULTIPLIER + byte) & KEY_MASK


def key_of(name: str) -> int:
    key = 0
    for byte in name.encode():
        key = extend_key(key, characters.lower(byte))
    return key


class NameTable:
    """From a key to the number listed for its name, or 0: a hash table with open addressing."""

    def __init__(self, numbers: dict[str, int]) -> None:
        if len(numbers) > 4096:
            raise ValueError("a table holds at most 4096 names")
        # A small table uses only the start of these, and so stays in the processor's cache.
        self.mask = 1023 if len(numbers) <= 256 else 8191
        self.keys = [0] * 8192
        self.numbers = [0] * 8192
        for name, number in numbers.items():
            slot = self._slot(key_of(name))
            self.keys[slot], self.numbers[slot] = key_of(name), number

    def _slot(self, key: int) -> int:
        slot = (key ^ key >> 9) & self.mask
        while self.keys[slot] != key and self.keys[slot]:
            slot = (slot + 1) & self.mask
        return slot

    def get(self, key: int) -> int:
        return self.numbers[self._slot(key)]


def _spell(module: ModuleType) -> dict[str, int]:
    return {
        name.lower().replace("__", ":").replace("_", "-"): number
        for name, number in vars(module).items()
        if name.isupper() and "UNKNOWN" not in name
    }


TAG_IDS = _spell(tags)
ATTRIBUTE_IDS = _spell(attributes)


def by_tag(values: dict[int, str]) -> list[int]:
    """A table indexed by tag id, from the names that have each value. The values of one name are or-ed."""
    table = [0] * 256
    for value, listed in values.items():
        for name in listed.split():
            table[TAG_IDS[name]] |= value
    return table
