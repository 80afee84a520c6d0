"""Finds seams: the places that no token of OpenAI's encodings spans, whatever text is round them.

Those encodings split text with a pattern before they look up its parts, and no part has a space after anything but
white space, or a line break after a letter or digit. So the counts on the two sides of such a place add up. They do
too for any tokenizer that reads word by word.
"""

from ragparse.core import characters, codes
from ragparse.core.characters import Bytes


def is_seam(data: Bytes, at: int) -> bool:
    """`at` must have a character before it and one at it."""
    if data[at] == codes.NEWLINE:
        return characters.is_alphanumeric(data[at - 1])
    if data[at] != codes.SPACE:
        return False
    point = characters.code_point(data, characters.previous(data, at))
    return point > codes.SPACE and not characters.is_wide_space(point)


def starts_line(data: Bytes, at: int) -> bool:
    """Whether a token starts here, after a line break. It is no seam, since the break may count otherwise alone."""
    return data[at - 1] == codes.NEWLINE and codes.SPACE < data[at] < codes.NON_ASCII and data[at] != codes.SLASH


def between_words(data: Bytes, start: int, end: int) -> int:
    """A seam between two words of ASCII letters in the range, or 0.

    One after "d" or "y" is preferred because it is rarer. After an edit to the document, the same ones are then soon
    chosen again, which keeps later cuts and ids the same.
    """
    first = 0
    for at in range(start + 1, end - 1):
        if data[at] == codes.SPACE and characters.is_letter(data[at - 1]) and characters.is_letter(data[at + 1]):
            if at > start + 1 and data[at - 1] in b"dy" and codes.LOWER_A <= data[at - 2] <= codes.LOWER_Z:
                return at
            first = first or at
    return first
