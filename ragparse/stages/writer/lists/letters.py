"""Counts in letters and Roman numerals, which Markdown's lists cannot."""

_NUMERALS = dict(
    zip("m cm d cd c xc l xl x ix v iv i".split(), (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), strict=True)
)


def label(number: int, counter: str) -> bytes:
    """What starts an item's text. `counter` is its list's `type`: "a", "A", "i" or "I"."""
    written, rest = "", number
    if counter in "aA":
        while rest > 0:
            rest, letter = divmod(rest - 1, 26)
            written = chr(ord("a") + letter) + written
    elif number < 4000:
        for numeral, value in _NUMERALS.items():
            count, rest = divmod(rest, value)
            written += numeral * count
    return f"{written.upper() if counter.isupper() else written}. ".encode() if written else b"(%d) " % number
