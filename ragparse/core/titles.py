"""Finds a page's plain title, which its `<title>` usually gives with the site's name."""

import re
from functools import lru_cache

_WORD = re.compile(r"\w+")
_MARKS = " |•·—–»:-"
_SEPARATOR = re.compile(f" [{_MARKS[1:]}]+ ")
_NAMES_MANUAL = re.compile(r"(?i)\b(?:docs|documentation|manual|wiki)$")
_AT_END = re.compile(f"$|{_SEPARATOR.pattern}")


def plain_title(title: str, headings: list[str], site: str) -> str:
    """The main heading if it has much in common with the title, or else the title without the site's name."""
    site, known = site.lower(), _words(title)

    def likeness(heading: str) -> float:
        words = _words(heading)
        return 0 if heading.lower() == site else len(known & words) / (len(words) or 1)

    if headings and likeness(heading := max(headings, key=likeness)) >= 0.4:
        return heading
    return without_site(title, site, "")


def without_site(title: str, site: str, heading: str) -> str:
    """The site's name is what follows the page's main heading, `site` at either end, or a last part that is short."""
    parts, site = _SEPARATOR.split(title), site.lower()
    if heading and heading.lower() != site and title.startswith(heading) and _AT_END.match(title, len(heading)):
        return heading
    if len(parts) > 1 and parts[0].lower() == site:
        return title[len(parts[0]) :].lstrip(_MARKS)
    if " | " in title and (first := title.partition(" | ")[0]) == max(title.split(" | "), key=len):
        return first
    # Some sites have their name as the first heading of every page.
    is_site = parts[-1].lower() in (site, heading.lower()) or _NAMES_MANUAL.search(parts[-1]) is not None
    is_short = len(parts[-1]) < len(title) / 2 or (" | " in title and parts[-1].count(" ") < 3)
    if len(parts) > 1 and (is_site or is_short):
        return title[: title.rindex(parts[-1])].rstrip(_MARKS)
    return title


@lru_cache(maxsize=256)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.lower()))


@lru_cache(maxsize=256)
def says(heading: str, title: str) -> bool:
    """Whether a heading makes the title needless: it has most of its words, or is its first part."""
    words = _words(title)
    is_first_part = title.startswith(heading) and _AT_END.match(title, len(heading)) is not None
    return is_first_part or 3 * len(words & _words(heading)) >= 2 * len(words)
