"""Decides from the characters on both sides whether a hint (`hints`) makes a gap. When in doubt it makes none."""

from ragparse.core import characters, codes
from ragparse.core.buffer import Buffer
from ragparse.stages.writer.inline import hints

# Text starts straight after the first of these, and the second come straight after text.
OPENING, CLOSING = "([{$€£¥₹#@“‘«（「", ".,;:!?)]}%’”»…。，、）」"
CURRENCIES = "$€£¥₹"


def is_wrapped(text: Buffer, following: int) -> bool:
    """Whether a line break here is inside Chinese or Japanese text, which has no spaces to wrap at."""
    return _is_unspaced(following) and _is_unspaced(
        characters.code_point(text.data, characters.previous(text.data, text.size))
    )


def _is_unspaced(point: int) -> bool:
    is_hangul = 0xAC00 <= point <= 0xD7A3 or 0x3131 <= point <= 0x318E
    return (characters.is_cjk(point) and not is_hangul) or 0x3001 <= point <= 0x303F or 0xFF01 <= point <= 0xFF9F


def is_apart(text: Buffer, hint: int, following: int) -> bool:
    """Whether a gap goes between the end of `text` and the character that follows."""
    at = characters.previous(text.data, text.size)
    last, after = chr(characters.code_point(text.data, at)), chr(following)
    if hint >= hints.APART:
        return after not in CLOSING and last not in OPENING
    if not (after.isupper() or after.isdigit() or after in CURRENCIES):
        return False
    earlier = chr(characters.code_point(text.data, characters.previous(text.data, at)) if at else codes.SPACE)
    if last.isalnum():
        if last.isdigit():
            return not after.isdigit() or hint == hints.NAMED_FIELD
        return earlier.isalpha() and (last.islower() or hint == hints.NAMED_FIELD)
    # A full stop is left out, since it joins the parts of a name in code.
    return last in "!?)%…" or (last in ":," and earlier.isalpha())
