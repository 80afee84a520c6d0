"""Finds a page's plain title, which its `<title>` usually gives with the site's name."""

import re

_SEPARATOR = re.compile(r" [|•·—–»:-]+ ")


def plain_title(title: str, headings: list[str], site: str) -> str:
    """The main heading if it has much in common with the title, or else the title without the site's name."""
    site, known = site.lower(), _words(title)

    def likeness(heading: str) -> float:
        words = _words(heading)
        return 0 if heading.lower() == site else len(known & words) / (len(words) or 1)

    if headings and likeness(heading := max(headings, key=likeness)) >= 0.4:
        return heading
    parts = _SEPARATOR.split(title)
    if len(parts) > 1 and (parts[-1].lower() == site or len(parts[-1]) < len(title) / 2):
        return title[: title.rindex(parts[-1])].rstrip(" |•·—–»:-")
    return title


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
