"""Tests eight bytes at once, as one 64-bit word.

A test gives marks: a word in which the top bit of each byte says whether that byte passed. Marks are combined with
`|`, `&` and `~`, and their other bits mean nothing. Load words only from a `Buffer`, which has room after its end.
"""

from ragparse.core import native


def ascii_between(word: int, lowest: int, highest: int) -> int:
    """Mark the bytes from `lowest` to `highest`, ignoring their top bits. `& ~word` leaves only the ASCII ones."""
    # Seven bits and what is added fit in a byte, so nothing carries into the next one.
    seven_bits = word & native.EACH_BYTE * 0x7F
    return (seven_bits + native.EACH_BYTE * (0x80 - lowest)) ^ (seven_bits + native.EACH_BYTE * (0x7F - highest))


def ascii_equal(word: int, byte: int) -> int:
    # Only where no bit differs does the sum fail to reach the top bit.
    return ~((word & native.EACH_BYTE * 0x7F ^ native.EACH_BYTE * byte) + native.EACH_BYTE * 0x7F)


def has_marks(marks: int) -> bool:
    return marks & native.EACH_BYTE * 0x80 != 0


def first_marked(marks: int) -> int:
    """How many bytes come before the first marked one, or 8."""
    marks &= native.EACH_BYTE * 0x80
    before = ((marks - 1) & ~marks) >> 7 & native.EACH_BYTE
    # The product's eighth byte is the sum of all the bytes.
    return before * native.EACH_BYTE >> 56 & 0xFF


def lowest_bit(word: int) -> int:
    """The place of the lowest bit that is set."""
    # Ones fill the bytes below that bit, and are counted in each byte and then summed by the product.
    ones = (word - 1) & ~word
    ones -= ones >> 1 & native.EACH_BYTE * 0x55
    ones = (ones & native.EACH_BYTE * 0x33) + (ones >> 2 & native.EACH_BYTE * 0x33)
    return ((ones + (ones >> 4)) & native.EACH_BYTE * 0x0F) * native.EACH_BYTE >> 56 & 0xFF
