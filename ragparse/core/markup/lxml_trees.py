"""Writes an lxml tree out as well-formed HTML, so that it can enter the pipeline like any page."""

import html
from collections.abc import Iterator
from typing import Any

from ragparse.core.markup.names import VOID_ELEMENTS

_RAW_TEXT = frozenset(["iframe", "noembed", "noframes", "script", "style", "xmp"])
_FOREIGN = frozenset(["math", "svg"])


def serialize(root: Any) -> Iterator[str]:
    """An element or tree as HTML. lxml's own serialiser would rewrite URLs and keep namespace prefixes."""
    from lxml import etree

    root = root.getroot() if hasattr(root, "getroot") else root
    pieces: list[str] = []
    foreign_depth = 0
    for event, node in etree.iterwalk(root, events=("start", "end", "comment", "pi")):
        if isinstance(node.tag, str):
            name = node.tag.rpartition("}")[2]
            # No end tag can close <plaintext>, but a tree can have text after one, so it is written as <pre>.
            name = "pre" if name == "plaintext" else name
            foreign_depth += (name in _FOREIGN) * (1 if event == "start" else -1)
            if event == "start":
                pairs = "".join(f' {key.rpartition("}")[2]}="{html.escape(value)}"' for key, value in node.items())
                is_raw, text = name in _RAW_TEXT and not foreign_depth, node.text or ""
                pieces.append(f"<{name}{pairs}>{text if is_raw else html.escape(text, False)}")
            elif foreign_depth or name not in VOID_ELEMENTS:
                pieces.append(f"</{name}>")
        if event != "start" and node is not root and node.tail:
            pieces.append(html.escape(node.tail, False))
        if len(pieces) > 256:
            yield "".join(pieces)
            pieces.clear()
    yield "".join(pieces)
