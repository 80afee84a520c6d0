"""Names as numbers. A name's key is a hash of its lower-cased bytes, so that no name need be held or compared."""

from types import ModuleType

from ragparse.core import characters, limits, native
from ragparse.core.markup import attributes, properties, tags

# 131 is greater than every ASCII byte, so ASCII names of up to eight bytes never share a key.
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
    """Maps a name's key to the number listed for that name, or to 0. It is a hash table with open addressing."""

    def __init__(self, numbers: dict[str, int]) -> None:
        if len(numbers) > limits.NAME_SLOTS // 2:
            raise ValueError(f"a table holds at most {limits.NAME_SLOTS // 2} names")
        # A small table uses only the start of its arrays, and so stays in the processor's cache.
        self.mask = 1023 if len(numbers) <= 256 else limits.NAME_SLOTS - 1
        if native.NEEDS_LISTS:
            self.keys, self.numbers = native.zeros(limits.NAME_SLOTS), native.zeros(limits.NAME_SLOTS)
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
    """Map each name, as HTML spells it, to its constant in `tags`, `attributes` or `properties`."""
    return {
        name.lower().replace("__", ":").replace("_", "-"): number
        for name, number in vars(module).items()
        if name.isupper() and not name.startswith("_") and "UNKNOWN" not in name and name != "COUNT"
    }


TAG_IDS = _spell(tags)
ATTRIBUTE_IDS = _spell(attributes)
PROPERTY_IDS = _spell(properties)
# These have no content and no end tag. <colgroup> may have both, but is listed because it holds only <col>.
VOID_ELEMENTS = frozenset(
    """area base basefont bgsound br col colgroup embed frame hr image img input keygen link meta param source track
    wbr""".split()
)


def by_tag(values: dict[int, str]) -> list[int]:
    """Make a table indexed by tag id, from each value's list of names. A name's values are combined by bitwise or."""
    table = [0] * tags.COUNT
    for value, listed in values.items():
        for name in listed.split():
            table[TAG_IDS[name]] |= value
    return table
