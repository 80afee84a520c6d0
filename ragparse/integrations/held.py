"""Chunks the texts that a framework's pipeline already holds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ragparse.core import limits, paths, sniffing
from ragparse.models import Chunk, Document
from ragparse.parser import Parser


def chunks_of_texts(
    parser: Parser, texts: Iterable[tuple[str, str | None, Mapping[str, Any]]], format: str | None, workers: int = 1
) -> Iterator[tuple[int, Chunk]]:
    """From each parent's text, name and metadata, its chunks with its index."""
    documents = (_document(index, *each, format) for index, each in enumerate(texts))
    for chunk in parser.parse_many(documents, workers=workers):
        yield chunk.metadata.custom.pop("parent"), chunk


def _document(index: int, text: str, name: str | None, fields: Mapping[str, Any], format: str | None) -> Document:
    """A loader may have converted the text already, so its source's name says nothing of its format."""
    format = format or sniffing.format_of_text(text[: limits.STEP].encode(errors="replace"))
    url = next((address for key in ("url", "source") if paths.is_url(address := str(fields.get(key)))), None)
    title = fields["title"] if isinstance(fields.get("title"), str) else None
    return Document(text, name=name, url=url, format=format, title=title, metadata={"parent": index})
