"""Ways to fit a number into the single byte that a feature has."""

import math

from ragparse.stages.content import shape

LOGARITHMS = [round(12 * math.log2(1 + number)) for number in range(shape.SMALL_NUMBERS)]
MIDDLE = 128


def magnitude(number: int) -> int:
    """A logarithmic scale, with 12 steps for each doubling."""
    extra = 0
    while number >= shape.SMALL_NUMBERS:
        number, extra = number >> 4, extra + 48
    return min(LOGARITHMS[max(number, 0)] + extra, 255)


def signed_magnitude(number: int) -> int:
    return MIDDLE + magnitude(number) // 2 if number >= 0 else MIDDLE - magnitude(-number) // 2


def share(part: int, whole: int) -> int:
    return min(255 * part // whole, 255) if whole > 0 else 0


def centred(score: int) -> int:
    """A sum of word weights, shifted so that 0 is MIDDLE. One step is a thirty-second of a unit of log-odds."""
    return max(min(MIDDLE + score, 255), 0)
