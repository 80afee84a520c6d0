"""Finds where a reply of `fetch` starts and ends in a longer text, so that the replies join up to the whole."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from ragparse.parser import Parser

TRUNCATED = "[truncated]"
_FENCE = r"^[ >]*+(?:(?:[-*+]|\d++[.)]) ++)*+(?P<fence>`{3,}+(?!.*`)|~{3,}+)(?P<info>.*+)"
_EDGE = r"\n(?:[ >]*+\r?\n)++"
_HEADING = r"^#{1,6} ++[^\s#].*+|^\w.*+\n(?:=++|-++)[ \r]*+$"


def _outside_code(pattern: str, text: str, end: int) -> Iterator[re.Match[str]]:
    fence = ""
    for found in re.compile(f"(?m){_FENCE}|{pattern}").finditer(text, 0, end):
        if found["fence"]:
            closes = found["fence"].startswith(fence) and not found["info"].strip()
            fence = found["fence"] if not fence else "" if closes else fence
        elif not fence:
            yield found


def section_start(markdown: str, anchor: str) -> int:
    """Where a named anchor is, or else a heading. Only the headings go to the parser, which gives their ids."""
    name = re.escape(anchor)
    named = rf"""^.*?<a (?:id|name)=["']{name}["']|^\({name}\)="""
    if target := next(_outside_code(named, markdown, len(markdown)), None):
        return target.start()
    headings = list(_outside_code(_HEADING, markdown, len(markdown)))
    outline = Parser().inspect("\n\n".join(found[0] for found in headings).encode(), format="markdown").outline
    return next((found.start() for found, each in zip(headings, outline, strict=False) if each.anchor == anchor), 0)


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
    best, previous = start, 0
    for edge in _outside_code(_EDGE, text, end):
        if edge.end() > start and not re.fullmatch(_HEADING, text[previous : edge.start()]):
            best = edge.end()
        previous = edge.end()
    inside = max(start, previous)
    return best if best > start else text.rfind("\n", inside, end) + 1 or text.rfind(" ", inside, end) + 1 or end
