"""Finds fenced code in Markdown source, so that what reads the source before the parser can leave it alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

CODE_SPAN = r"(?P<ticks>`++)(?:[^`\n]++|\n(?![ \t]*\n)|(?!(?P=ticks)(?!`))`++){0,200}+(?P=ticks)"
_OPENING = re.compile(r"(?:[ \t>]|[-*+] |\d{1,9}[.)] )*+(`{3,}+(?=[^`\n]*+(?:\n|\Z))|~{3,}+).*")


class Fence(NamedTuple):
    start: int  # of the opening line
    end: int  # of the closing line, or of the text
    opening: str


def _closing_end(text: str, opening: re.Match[str]) -> int:
    """The end of the line that closes a fence, or -1."""
    fence, at, deepest = opening[1], opening.end(), opening.start(1) - opening.start() + 3
    while (place := text.find(fence, at)) >= 0:
        start, at = text.rfind("\n", 0, place) + 1, text.find("\n", place)
        at = len(text) if at < 0 else at
        if place - start <= deepest and not text[start:at].lstrip(" \t>").rstrip().strip(fence[0]):
            return at
    return -1


def find_fences(text: str) -> Iterator[Fence]:
    at, backticks, tildes, size = 0, -1, -1, len(text)
    while True:
        # A mark that is not found is taken to be at the end.
        if backticks < at:
            backticks = text.find("```", at) % (size + 1)
        if tildes < at:
            tildes = text.find("~~~", at) % (size + 1)
        if (place := min(backticks, tildes)) == size:
            return
        start = text.rfind("\n", 0, place) + 1
        if opening := _OPENING.match(text, start):
            at = _closing_end(text, opening) % (size + 1)
            yield Fence(start, at, opening[0])
        else:
            at = text.find("\n", place) % (size + 1)


def split_at_fences(text: str) -> list[str]:
    """Prose and fenced code by turns, starting and ending with prose."""
    parts, at = [], 0
    for start, end, _ in find_fences(text):
        parts += [text[at:start], text[start:end]]
        at = end
    return [*parts, text[at:]]


def outside_fences(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """The matches that end outside fenced code. Fences are looked for only as far as the matches go."""
    fences, start, end = find_fences(text), -1, -1
    for found in pattern.finditer(text):
        while end < found.end():
            start, end, _ = next(fences, (len(text), len(text), ""))
        if found.end() <= start:
            yield found
