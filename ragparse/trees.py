"""lxml trees as input, and html5-parser's repair. A tree enters the pipeline as the well-formed HTML that it spells."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from ragparse.errors import InputError, SetupError
from ragparse.html import elements
from ragparse.html.tag_reader import read_tag
from ragparse.sources import byte_steps

INSTALL_LINE = "pip install --force-reinstall --no-binary lxml lxml html5-parser"
LARGEST_REPAIR = 256 * 1024 * 1024
_RAW_TEXT = frozenset(["iframe", "noembed", "noframes", "script", "style", "xmp"])
_FOREIGN = frozenset(["math", "svg"])
_XHTML_START = re.compile(r"(?is)\s*+(?:<\?xml\s|(?:<![^>]*+>\s*+)*+<\w[^>]*w3\.org/1999/xhtml)")


def load_html5_parser() -> Any:
    try:
        import html5_parser
    except (ImportError, RuntimeError) as error:
        raise SetupError(
            "repair needs html5-parser, and an lxml that is built against the same libxml2. Install a C compiler, "
            f"pkg-config and the headers of libxml2, libxslt and zlib, then run: {INSTALL_LINE}"
        ) from error
    return html5_parser


def serialize(root: Any) -> Iterator[str]:
    """An element or tree as HTML. lxml's own serializer would rewrite URLs and keep namespace prefixes."""
    from lxml import etree

    root = root.getroot() if hasattr(root, "getroot") else root
    pieces: list[str] = []
    foreign_depth = 0
    for event, node in etree.iterwalk(root, events=("start", "end", "comment", "pi")):
        if isinstance(node.tag, str):
            name = node.tag.rpartition("}")[2]
            # Nothing ends a plaintext element, but a tree can have text after one.
            name = "pre" if name == "plaintext" else name
            foreign_depth += (name in _FOREIGN) * (1 if event == "start" else -1)
            if event == "start":
                pairs = "".join(f' {key.rpartition("}")[2]}="{html.escape(value)}"' for key, value in node.items())
                is_raw, text = name in _RAW_TEXT and not foreign_depth, node.text or ""
                pieces.append(f"<{name}{pairs}>{text if is_raw else html.escape(text, False)}")
            elif foreign_depth or not _is_void(name):
                pieces.append(f"</{name}>")
        if event != "start" and node is not root and node.tail:
            pieces.append(html.escape(node.tail, False))
        if len(pieces) > 256:
            yield "".join(pieces)
            pieces.clear()
    yield "".join(pieces)


@lru_cache(maxsize=256)
def _is_void(name: str) -> bool:
    return elements.is_void(read_tag(f"<{name}>"))


class Repairer:
    """Holds a whole page, and passes on the tree that a browser would build from it."""

    def __init__(self, is_xhtml: bool) -> None:
        self._is_xhtml = is_xhtml
        self._page = bytearray()

    def translate(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for piece in pieces:
            self._page += piece
            if len(self._page) > LARGEST_REPAIR:
                raise InputError(f"repair holds the page in memory, and takes at most {LARGEST_REPAIR >> 20} MB")
        if final:
            page = self._page.decode(errors="replace")
            is_xhtml = self._is_xhtml or _XHTML_START.match(page) is not None
            root = load_html5_parser().parse(page, sanitize_names=False, maybe_xhtml=is_xhtml)
            for text in serialize(root):
                yield from byte_steps(text.encode())
