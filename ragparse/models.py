"""What ragparse gives back."""

import json
import re
from typing import Any, Literal, NamedTuple
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict

_PLAIN_ANCHOR = re.compile(r"[\w.:~-]*", re.ASCII)


class Model(BaseModel):
    # Building validators would be most of the cost of importing ragparse, and most programs never validate.
    model_config = ConfigDict(defer_build=True)


class Link(Model):
    """A link and its text, or an image and its description."""

    url: str
    text: str


class Metadata(Model):
    type: Literal["html", "markdown"]
    position: int
    """The chunk's number in its document, from 0."""
    source: str | None = None
    title: str | None = None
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


class Chunk(Model):
    id: str
    content: str
    metadata: Metadata

    @property
    def url(self) -> str | None:
        """The link to cite."""
        return self.metadata.url

    def flat_metadata(self) -> dict[str, str | int | float | bool]:
        """The metadata as scalars, which any vector store takes: no None, and page fields as `page_<name>`."""
        fields = self.metadata.model_dump(mode="json")
        fields["headings"] = " > ".join(fields["headings"]) or None
        fields |= {f"page_{name}": value for name, value in fields.pop("page").items()}
        return {
            name: value if _is_scalar(value) else json.dumps(value, ensure_ascii=False)
            for name, value in fields.items()
            if value not in (None, [], {})
        }


def _is_scalar(value: object) -> bool:
    return isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 2**63)


class Origin(NamedTuple):
    """Where a document comes from."""

    type: str
    source: str | None
    url: str | None
    occurrence: str = ""  # tells apart documents of one source, as when an archive holds a URL twice


def cite(address: str, anchor: str | None) -> str:
    if anchor is None:
        return address
    if "://" in address:
        address = address.partition("#")[0]
    return f"{address}#{anchor if _PLAIN_ANCHOR.fullmatch(anchor) else quote(anchor, safe=':/?@!$&*+,;=')}"


def json_lines(chunks: list[Chunk]) -> bytes:
    """One chunk a line."""
    if not Chunk.__pydantic_complete__:
        Chunk.model_rebuild()
    return b"\n".join([*[chunk.__pydantic_serializer__.to_json(chunk) for chunk in chunks], b""])
