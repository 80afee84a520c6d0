"""What ragparse gives back, and `Document`, which it takes."""

import json
import re
from bisect import bisect_right
from collections.abc import Container, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel

_PLAIN_ANCHOR = re.compile(r"[\w.:~-]*", re.ASCII)
# The tightest limits among the vector stores: Chroma Cloud's on the number and size, and Weaviate's on a key's letters.
STORED_KEYS, STORED_KEY_SIZE, STORED_VALUE_SIZE = 32, 36, 4096
_NOT_IN_KEY = re.compile(r"\W", re.ASCII)


@dataclass(frozen=True)
class Document:
    """A document in memory, for `parse_many`. The other fields are as the keywords of `parse`."""

    content: str | bytes
    _: KW_ONLY
    name: str | None = None
    url: str | None = None
    format: str | None = None
    title: str | None = None
    metadata: Mapping[str, Any] | None = None


class Link(BaseModel):
    """A link and its text, or an image and its description."""

    url: str
    text: str


class Metadata(BaseModel):
    type: str
    """What the source was: "html", "markdown", "text", "mail", "mhtml" or "epub"."""
    position: int
    """The chunk's number in its document, from 0."""
    source: str | None = None
    title: str | None = None
    """The caller's, or from frontmatter or the page's head, or else the first heading of level 1."""
    headings: list[str] = []
    """The heading path at the chunk's first text, outermost first."""
    anchor: str | None = None
    """The nearest id at or before the chunk that a browser can jump to."""
    url: str | None = None
    """The document's address with the anchor."""
    start: int
    end: int
    """`Parser.convert(source)[start:end]` is in the content verbatim."""
    overlap: int = 0
    """How many characters at `start` the chunk before has too."""
    prefix_length: int = 0
    """How many characters were added before that slice: a heading path, a table's header or a fence."""
    tokens: int | None = None
    links: list[Link] | None = None
    images: list[Link] | None = None
    page: dict[str, Any] = {}
    """What the page has said of itself up to the chunk's end, or its frontmatter."""
    custom: dict[str, Any] = {}
    """The caller's own fields."""


class Chunk(BaseModel):
    id: str
    content: str
    metadata: Metadata

    @property
    def url(self) -> str | None:
        """The link to cite."""
        return self.metadata.url

    def flat_metadata(self) -> dict[str, str | int | float | bool]:
        """The metadata as scalars, within what vector stores take: no None, `custom_<name>` and `page_<name>`."""
        fields = self.metadata.model_dump(mode="json")
        fields["headings"] = " > ".join(fields["headings"]) or None
        nested = [(f"{kind}_{name}", value) for kind in ("custom", "page") for name, value in fields.pop(kind).items()]
        flat: dict[str, str | int | float | bool] = {}
        for name, value in [*fields.items(), *nested]:
            if value not in (None, [], {}) and len(flat) < STORED_KEYS:
                flat[_stored_key(name, flat)] = _stored_value(value)
        return flat


class Heading(BaseModel):
    level: int
    """1 to 6, or 7 for a definition's term."""
    text: str
    anchor: str | None


class CodeBlock(BaseModel):
    language: str | None
    code: str


class Table(BaseModel):
    header: list[str]
    rows: list[list[str]]


class Inspection(BaseModel):
    source: str | None
    metadata: dict[str, Any]
    """The page's title, description, language, author, date, site and canonical URL; or its frontmatter."""
    structured_data: list[Any]
    """Each JSON-LD script that is not broken."""
    outline: list[Heading]
    links: list[Link]
    images: list[Link]
    code_blocks: list[CodeBlock]
    tables: list[Table]


def _stored_key(name: str, taken: Container[str]) -> str:
    """A key of ASCII letters, digits and `_` alone. Other scripts are spelled by code point, to stay apart."""
    plain = _NOT_IN_KEY.sub(lambda found: "_" if found[0].isascii() else f"u{ord(found[0]):x}", name)
    key, number = plain[:STORED_KEY_SIZE], 1
    while key in taken:
        number += 1
        key = f"{plain[: STORED_KEY_SIZE - 3]}_{number}"
    return key


def _stored_value(value: Any) -> str | int | float | bool:
    if isinstance(value, float) or (isinstance(value, int) and abs(value) < 2**63):
        return value
    if isinstance(value, str):
        return value.encode(errors="replace")[:STORED_VALUE_SIZE].decode(errors="ignore")
    if not isinstance(value, list | dict):
        return _stored_value(str(value))
    # A long list or mapping loses its last items, and so is still JSON.
    items = list(value.items() if isinstance(value, dict) else value)

    def first(count: int) -> str:
        return json.dumps(type(value)(items[:count]), ensure_ascii=False)

    if len((whole := first(len(items))).encode()) <= STORED_VALUE_SIZE:
        return whole
    return first(bisect_right(range(len(items)), STORED_VALUE_SIZE, key=lambda count: len(first(count).encode())) - 1)


def cite(address: str, anchor: str | None) -> str:
    if anchor is None:
        return address
    if "://" in address:
        address = address.partition("#")[0]
    return f"{address}#{anchor if _PLAIN_ANCHOR.fullmatch(anchor) else quote(anchor, safe=':/?@!$&*+,;=')}"
