"""The table of formats. A new format is one row here, and one reader in stages/formats."""

from typing import NamedTuple

from ragparse.core import paths
from ragparse.errors import InputError


class Format(NamedTuple):
    name: str
    """What users pass as `format`. Rows that share a name are dialects, and the first is the default."""
    type: str
    """What chunks give as `metadata.type`."""
    suffixes: str
    media_types: str
    reader: str | None
    """The class that translates it to HTML, as `module:Class` in stages/formats. It is imported on first use."""
    is_web_page: bool = False
    """It may declare its own encoding, and have boilerplate and a byline."""
    is_xml: bool = False


TABLE = [
    Format("html", "html", ".html .htm .shtml", "text/html", None, is_web_page=True),
    Format("html", "html", ".xhtml .xht", "application/xhtml+xml", None, is_web_page=True, is_xml=True),
    Format("markdown", "markdown", ".md .markdown", "text/markdown text/x-markdown", "markdown.reader:MarkdownReader"),
    Format("mdx", "markdown", ".mdx", "", "markdown.reader:MarkdownReader"),
]
HTML = TABLE[0]
NAMES = tuple(dict.fromkeys(row.name for row in TABLE))
_BY_SUFFIX = {suffix: row for row in TABLE for suffix in row.suffixes.split()}
_BY_MEDIA_TYPE = {kind: row for row in TABLE for kind in row.media_types.split()}
# Servers send these for any file that they do not know.
_VAGUE_TYPES = ("", "text/plain", "application/octet-stream")


def by_name(name: str) -> Format | None:
    """The format that the suffix of a file or a URL gives."""
    return _BY_SUFFIX.get(paths.suffix_of(name))


def media_type(content_type: str) -> str:
    # A header that was sent twice arrives as one, joined by a comma.
    return content_type.partition(";")[0].partition(",")[0].strip().lower()


def by_response(content_type: str, url: str) -> Format | None:
    """An HTTP response's format, if it is one to read. A response with no type and no suffix is a page."""
    kind, named = media_type(content_type), by_name(url)
    if kind in _VAGUE_TYPES and named is not None and not (kind and named.is_web_page):
        return named
    typed = _BY_MEDIA_TYPE.get(kind) if kind else HTML
    # The suffix may name a dialect of the type, as .xhtml does of text/html.
    return named if typed is HTML and named is not None and named.type == typed.type else typed


def choose(wanted: str | None, found: Format | None) -> Format:
    """The format of the name that the caller gave, or else the one that was found, or else HTML."""
    if wanted is None or (found is not None and found.name == wanted):
        return found or HTML
    if wanted not in NAMES:
        raise InputError(f"unknown format {wanted!r}: the formats are {', '.join(NAMES)}")
    return next(row for row in TABLE if row.name == wanted)
