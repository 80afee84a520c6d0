"""The tables of formats. A new one is a row here, and a file in stages/formats or, if it holds many, in sources."""

from typing import NamedTuple

from ragparse.core import limits, paths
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
    opener: str | None = None
    """In place of a reader: the function in stages/formats that finds the document inside, and its format."""
    held_size: int = 0
    """The opener is called once there are more bytes than this, or all of them."""
    needs_pattern: bool = False
    """Built sites are full of such files, so in a folder one is read only if a pattern asks for it."""


class Container(NamedTuple):
    """A file that holds many documents."""

    name: str
    suffixes: str
    needs_pattern: bool = False


_MESSAGE = Format("", "", "", "", None, opener="mail:open_message", held_size=limits.MESSAGE_SIZE)
TABLE = [
    Format("html", "html", ".html .htm .shtml", "text/html", None, is_web_page=True),
    Format("html", "html", ".xhtml .xht", "application/xhtml+xml", None, is_web_page=True, is_xml=True),
    Format("markdown", "markdown", ".md .markdown", "text/markdown text/x-markdown", "markdown.reader:MarkdownReader"),
    Format("mdx", "markdown", ".mdx", "", "markdown.reader:MarkdownReader"),
    Format("text", "text", ".txt .text", "", "text:TextReader", needs_pattern=True),
    _MESSAGE._replace(name="mail", type="mail", suffixes=".eml", media_types="message/rfc822"),
    _MESSAGE._replace(name="mhtml", type="mhtml", suffixes=".mhtml .mht", media_types="multipart/related"),
]
HTML = TABLE[0]
# A file whose name says nothing is known by its start. So is a ".doc", which is MHTML if Confluence exported it.
UNKNOWN = Format("", "", ".doc", "", None, opener="unknown:recognize", held_size=limits.SNIFFED_SIZE)
CONTAINERS = [
    Container("warc", ".warc .wet"),
    Container("arc", ".arc"),
    Container("jsonl", ".jsonl .ndjson"),
    Container("mbox", ".mbox"),
    Container("epub", ".epub"),
    Container("zip", ".zip .wacz", needs_pattern=True),
    Container("tar", ".tar .tgz .tbz2 .txz .tzst", needs_pattern=True),
]
NAMES = tuple(dict.fromkeys(row.name for row in TABLE))
_CONTAINERS = {suffix: row for row in CONTAINERS for suffix in row.suffixes.split()}
_BY_SUFFIX = {suffix: row for row in [*TABLE, UNKNOWN] for suffix in row.suffixes.split()}
_BY_MEDIA_TYPE = {kind: row for row in TABLE for kind in row.media_types.split()}
# Servers send these for any file that they do not know.
_VAGUE_TYPES = ("", "text/plain", "application/octet-stream")


def by_name(name: str) -> Format | None:
    """The format that the suffix of a file or a URL gives."""
    return _BY_SUFFIX.get(paths.suffix_of(name))


def container_of(name: str) -> Container | None:
    """Apple Mail exports a folder named Inbox.mbox, in which the mailbox is a file named mbox."""
    return _CONTAINERS.get(".mbox" if name.endswith(("/mbox", "\\mbox")) else paths.suffix_of(name))


def media_type(content_type: str) -> str:
    # A header that was sent twice arrives as one, joined by a comma.
    return content_type.partition(";")[0].partition(",")[0].strip().lower()


def by_response(content_type: str, url: str) -> Format | None:
    """An HTTP response's format, if it is one to read. A response with no type and no suffix is a page."""
    kind, named = media_type(content_type), by_name(url)
    if kind in _VAGUE_TYPES and named is not None and named is not UNKNOWN and not (kind and named.is_web_page):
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


def message_too_large() -> InputError:
    return InputError(
        f"the message is over the limit of {limits.MESSAGE_SIZE >> 20} MB or {limits.MESSAGE_LINES:,} lines"
    )
