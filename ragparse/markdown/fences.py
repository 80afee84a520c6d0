"""Finds fenced code in Markdown source, so that what reads the source before the parser can leave it alone."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_OPENING = re.compile(r"(?:[ \t>]|[-*+] |\d{1,9}[.)] )*+(`{3,}+(?=[^`\n]*+(?:\n|\Z))|~{3,}+).*")


class Fence(NamedTuple):
    start: int  # of the opening line
    end: int  # of the closing line, or of the text
    opening: str
    is_closed: bool


@lru_cache(maxsize=16)
def _closing(fence: str, indent: int) -> re.Pattern[str]:
    return re.compile(rf"\n[ \t>]{{0,{indent + 3}}}{fence}{fence[0]}*+[ \t]*(?=\n|\Z)")


def find_fences(text: str) -> Iterator[Fence]:
    at, places = 0, {"```": -1, "~~~": -1}
    while True:
        for mark, place in places.items():
            if place < at:
                places[mark] = found if (found := text.find(mark, at)) >= 0 else len(text)
        if (place := min(places.values())) == len(text):
            return
        start = text.rfind("\n", 0, place) + 1
        if opening := _OPENING.match(text, start):
            closing = _closing(opening[1], opening.start(1) - start).search(text, opening.end())
            at = closing.end() if closing else len(text)
            yield Fence(start, at, opening[0], closing is not None)
        else:
            at = text.find("\n", place) + 1 or len(text)


def split_at_fences(text: str) -> list[str]:
    """Prose and fenced code by turns, starting and ending with prose."""
    parts, at = [], 0
    for fence in find_fences(text):
        parts += [text[at : fence.start], text[fence.start : fence.end]]
        at = fence.end
    return [*parts, text[at:]]
