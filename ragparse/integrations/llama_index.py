"""A LlamaIndex reader. Its documents are chunks already: index them as nodes, with no splitter."""

from collections.abc import Iterator
from typing import Any

from llama_index.core.readers.base import BaseReader
from llama_index.core.schema import Document

from ragparse.crawl.plan import Locations
from ragparse.parser import Parser


class RagparseReader(BaseReader):
    def __init__(self, parser: Parser | None = None) -> None:
        self.parser = parser or Parser()

    def lazy_load_data(self, sources: Locations, extra_info: Any = None, **call: Any) -> Iterator[Document]:
        """Takes the sources and keyword arguments of `Parser.parse_many`."""
        for chunk in self.parser.parse_many(sources, **call):
            metadata = chunk.flat_metadata() | (extra_info or {})
            # LlamaIndex would put the metadata before the text, and so past the chunk's size.
            hidden = {"excluded_embed_metadata_keys": list(metadata), "excluded_llm_metadata_keys": list(metadata)}
            yield Document(id_=chunk.id, text=chunk.content, metadata=metadata, **hidden)
