"""Cuts one reply of `fetch` from a longer text, so that the replies join up to the whole."""

import re
from bisect import bisect_left
from collections.abc import Callable

TRUNCATED = "[truncated]"
_FENCE = r"^[ >]*+(?:(?:[-*+]|\d++[.)]) ++)*+(?P<fence>`{3,}+(?!.*`)|~{3,}+)"
_FENCE_OR_EDGE = re.compile(rf"(?m){_FENCE}|\n(?:[ >]*+\r?\n)++")
_HEADING = re.compile(r"#{1,6} .*+\s*+")


def mark(end: int) -> str:
    return f"[continue with start={end}] {TRUNCATED}"


def reply(text: str, start: int, is_whole: bool, fits: Callable[[str], bool], most_characters: int) -> str:
    """As much from `start` as fits. A text that is not whole cannot be continued past its end."""
    rest = text[start : start + most_characters + 1]
    rest = rest if is_whole or len(rest) > most_characters else f"{rest.rstrip()}\n\n{TRUNCATED}"
    if fits(rest):
        return rest

    def overflows(end: int) -> bool:
        return not fits(text[start:end] + mark(end))

    ends = range(start + 1, min(start + most_characters, len(text)))
    end = start + bisect_left(ends, True, key=overflows)
    # A count of tokens can rise when a text is cut shorter.
    while (end := _best_cut(text, start, end)) > start and overflows(end):
        end -= 1
    if end <= start:
        raise ValueError("max_output or max_tokens leaves no room for any text beside the mark of a cut")
    return text[start:end] + mark(end)


def _best_cut(text: str, start: int, end: int) -> int:
    """The last block's edge that is not in code and leaves no heading behind; or else a line's end, or a word's."""
    best, previous, fence = start, 0, ""
    for found in _FENCE_OR_EDGE.finditer(text, 0, end):
        if found["fence"]:
            fence = found["fence"] if not fence else "" if found["fence"].startswith(fence) else fence
        elif not fence:
            if found.end() > start and not _HEADING.fullmatch(text, previous, found.end()):
                best = found.end()
            previous = found.end()
    inside = max(start, previous)
    return best if best > start else text.rfind("\n", inside, end) + 1 or text.rfind(" ", inside, end) + 1 or end
