"""What site generators and note-taking tools write beyond CommonMark, rewritten to be read as it is meant."""

import re
from collections.abc import Callable

from ragparse.core import escaping
from ragparse.stages.formats.markdown import admonitions
from ragparse.stages.formats.markdown.fences import CODE_SPAN, outside_fences

Rewrite = Callable[[re.Match[str]], str]


def _join_formula(found: re.Match[str]) -> str:
    """A line of a formula that starts with + or = would be read as a list or an underline."""
    lines = [escaping.TEX_COMMENT.sub("", line.removeprefix(found[1])).strip() for line in found[2].split("\n")]
    return f"{found[1]}$${' '.join(filter(None, lines))}$$"


def _shortcode(found: re.Match[str]) -> str:
    if found["name"] is None:
        return found[0]
    if found["code"] is not None:
        return f"````{found['arguments'].split()[0] if found['arguments'].split() else ''}{found['code']}````"
    words = re.findall(r'\b(?:title|caption|alt|text)="([^"]*)"', found["arguments"])
    return found["arguments"].strip(' "') if found["name"] in ("ref", "relref") else " ".join(words)


# Each is tried only if the text has its hint, and only outside fenced code.
_REWRITES: list[tuple[str, re.Pattern[str], Rewrite]] = [
    ("$$", re.compile(r"(?m)^([ \t>]*)\$\$([^$\n]*\n(?:[^$\n]+\n){0,100}?[^$\n]*)\$\$[ \t]*$"), _join_formula),
    # MkDocs and Notion parse what is inside these tags, which CommonMark does only after a blank line.
    (" markdown", re.compile(r"(?m)^ {0,3}<\w+\b[^<>\n]* markdown\b[^<>\n]*>[ \t]*$"), lambda found: f"{found[0]}\n"),
    ("<aside>", re.compile(r"(?m)^ {0,3}<aside>[ \t]*$"), lambda found: f"{found[0]}\n"),
    # Obsidian's comments, where they have whole lines.
    ("%%", re.compile(r"(?m)^%%(?:.*|\n(?:.*\n){0,200}?)%%[ \t]*$"), lambda found: ""),
    # Hugo's shortcodes.
    (
        "{{",
        re.compile(
            rf"{CODE_SPAN}|\{{\{{[<%] */?(?P<name>[\w.-]+)(?P<arguments>[^{{}}\n]*?)/?[>%]\}}\}}"
            r"(?:(?P<code>\n(?:(?!\{\{).*\n){0,1000}?)\{\{[<%] */highlight *[>%]\}\})?"
        ),
        _shortcode,
    ),
]
# Text pasted from a terminal brings these.
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def rewrite(text: str) -> str:
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    for hint, pattern, replace in _REWRITES:
        # A search for one character is many times faster than one for two.
        if hint[0] in text and hint in text:
            parts, at = [], 0
            for found in outside_fences(pattern, text):
                parts += [text[at : found.start()], replace(found)]
                at = found.end()
            text = "".join(parts) + text[at:]
    return admonitions.unwrap(text)
