"""Cuts a long Markdown text into windows that parse alone as they would in the whole."""

import re

from ragparse.stages.formats.markdown.fences import find_fences

_LIST_ITEM = r"(?:[-*+]|\d{1,9}[.)])[ \t]"
# From the best place to cut to the worst: before a top-level block, a top-level item, any line, any word.
_CUTS = [re.compile(rf"(?s).*\n\n(?=\S)(?!{_LIST_ITEM})"), re.compile(rf"(?s).*\n(?={_LIST_ITEM})")]
_LAST_CUTS = [re.compile(r"(?s).*\n(?=.)"), re.compile(r"(?s).* ")]
# Blocks that go on through blank lines.
_OPEN_BLOCKS = [("\n<!--", "-->"), ("\n<pre", "</pre>"), ("\n<script", "</script>"), ("\n<style", "</style>")]
_TABLE_HEAD = re.compile(r"(?m)^.{0,4096}\|.{0,4096}\n[ |:]*-[ |:-]{0,4096}\n")


def cut(text: str) -> tuple[str, str]:
    """A window from the start of `text`, and the rest, with what a block that had to be cut needs to go on."""
    fences = list(find_fences(text))
    end = len(text)
    for opening, closing in _OPEN_BLOCKS:
        start = text.rfind(opening)
        if start > end // 2 and closing not in text[start:]:
            end = start + 2
    for pattern in _CUTS:
        limit = end
        while found := pattern.match(text, len(text) // 8, limit):
            inside = next((fence for fence in fences if fence.start < found.end() <= fence.end), None)
            if inside is None:
                return text[: found.end()], text[found.end() :]
            limit = inside.start + 1
    at = next((found.end() for pattern in _LAST_CUTS if (found := pattern.match(text, len(text) // 2))), len(text))
    for fence in fences:
        if fence.start + len(fence.opening) < at <= fence.end and len(fence.opening) < len(text) // 8:
            return text[:at], f"{fence.opening}\n{text[at:]}"
    head = _TABLE_HEAD.search(text, text.rfind("\n\n", 0, at) + 1, at)
    return text[:at], (head[0] if head else "") + text[at:]
