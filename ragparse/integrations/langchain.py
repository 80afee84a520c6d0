"""A LangChain document loader. Its documents are chunks already, and need no splitter."""

from collections.abc import Iterator
from typing import Any

from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document

from ragparse.core.documents import check_keywords
from ragparse.parser import Parser
from ragparse.sources.options import CrawlKeywords, Locations

# LangChain's `index()` embeds a document again if its metadata changes, and an edit moves these in all later chunks.
_OFFSETS = ("position", "start", "end", "overlap", "prefix_length")


class RagparseLoader(BaseLoader):
    """Takes the sources and keyword arguments of `Parser.parse_many`."""

    def __init__(self, sources: Locations, parser: Parser | None = None, **call: Any) -> None:
        check_keywords("RagparseLoader", call, CrawlKeywords.__annotations__)
        self.sources, self.parser, self.call = sources, parser or Parser(), call

    def lazy_load(self) -> Iterator[Document]:
        for chunk in self.parser.parse_many(self.sources, **self.call):
            metadata = {name: value for name, value in chunk.flat_metadata().items() if name not in _OFFSETS}
            yield Document(id=chunk.id, page_content=chunk.content, metadata=metadata)
