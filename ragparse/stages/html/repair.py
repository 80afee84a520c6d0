"""Repairs a page by letting html5-parser build the tree that a browser would, and writing that out again."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ragparse.core import limits
from ragparse.core.markup.lxml_trees import serialize
from ragparse.core.steps import byte_steps
from ragparse.errors import InputError, SetupError

INSTALL_LINE = "pip install --force-reinstall --no-binary lxml lxml html5-parser"
_XHTML_START = re.compile(r"(?is)\s*+(?:<\?xml\s|<![^>]*//dtd xhtml|(?:<![^>]*+>\s*+)*+<\w[^>]*w3\.org/1999/xhtml)")
# A section that is never closed runs to the end, which also keeps the search linear.
_CDATA = re.compile(r"(?s)<!\[CDATA\[(.*?)(?:\]\]>|\Z)")


def load_html5_parser() -> Any:
    try:
        import html5_parser
    except (ImportError, RuntimeError) as error:
        raise SetupError(
            "repair needs html5-parser, and an lxml that is built against the same libxml2. Install a C compiler, "
            f"pkg-config and the headers of libxml2, libxslt and zlib, then run: {INSTALL_LINE}"
        ) from error
    return html5_parser


def _as_text(section: re.Match[str]) -> str:
    """XML reads a CDATA section as text, and html5-parser as a comment. One in a script is left to the script."""
    before = section.string[max(section.start() - 8, 0) : section.start()].rstrip()
    is_text = section[0].endswith("]]>") and not before.endswith(("//", "/*"))
    return html.escape(section[1], False) if is_text else section[0]


class Repairer:
    """Holds a whole page, and passes on the tree that a browser would build from it."""

    def __init__(self, is_xhtml: bool) -> None:
        self._is_xhtml = is_xhtml
        self._page = bytearray()

    def translate(self, pieces: Iterable[bytes], final: bool) -> Iterator[bytes]:
        for piece in pieces:
            self._page += piece
            if len(self._page) > limits.LARGEST_REPAIR:
                raise InputError(f"repair holds the page in memory, and takes at most {limits.LARGEST_REPAIR >> 20} MB")
        if final:
            page = self._page.decode(errors="replace")
            is_xhtml = self._is_xhtml or _XHTML_START.match(page) is not None
            page = _CDATA.sub(_as_text, page) if is_xhtml else page
            root = load_html5_parser().parse(page, sanitize_names=False, maybe_xhtml=is_xhtml)
            for text in serialize(root):
                yield from byte_steps(text.encode())
