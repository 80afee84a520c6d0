"""Admonitions and tabs as Docusaurus (`:::tip`) and MkDocs (`!!! tip`) write them: a bold label, then their text."""

import re

from ragparse.core import limits
from ragparse.stages.formats.markdown.fences import outside_fences

_HINT = re.compile(r'\n[ \t]*+(?::::|!!! |\?\?\?|=== ")')
_MARKER = re.compile(
    r"""(?m)^(?P<indent>[ \t]*)(?:
        :{3,}[ \t]* (?:
            \{?(?P<kind>[\w-]+)\}?
            (?: \[(?P<label>.*)\] | [ \t]+(?P<title>.*) )?
            (?: \{(?:title="(?P<named>[^"]*)")?.*\} )?
        )?
        | (?: (?:!!!|\?\?\?\+?)[ ](?P<type>[\w-]+)(?P<bare>(?:[ ][\w-]+)*) | ===(?=[ ]") )
          (?:[ ]"(?P<quoted>.*)")? (?P<indents>)
    )[ \t]*$""",
    re.VERBOSE,
)


def unwrap(text: str, depth: int = 0) -> str:
    if depth == limits.ADMONITION_DEPTH or not _HINT.search(f"\n{text}"):
        return text
    parts, at = [], 0
    for marker in outside_fences(_MARKER, text):
        if marker.start() < at:
            continue
        indent, kind = marker["indent"], (marker["kind"] or marker["type"] or "").capitalize()
        title = next(filter(None, marker.group("label", "title", "named", "quoted", "bare")), "").strip()
        label = ": ".join(filter(None, [kind, "" if title == kind else title]))
        parts += [text[at : marker.start()], f"\n{indent}**{label}**\n" if label else ""]
        at = marker.end()
        if marker["indents"] is not None:
            body = re.compile(rf"(?:\n(?:{indent}(?:    |\t).*|[ \t]*(?=\n)))*+").match(text, at)
            assert body is not None
            parts += [unwrap(re.sub(rf"\n{indent}(?:    |\t)", f"\n{indent}", body[0]), depth + 1), "\n"]
            at = body.end()
    return "".join(parts) + text[at:]
