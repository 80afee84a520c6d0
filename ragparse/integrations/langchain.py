"""A LangChain document loader. Its documents are chunks already, and need no splitter."""

from collections.abc import Iterator
from typing import Any

from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document

from ragparse.crawl.plan import Locations
from ragparse.parser import Parser


class RagparseLoader(BaseLoader):
    """Takes the sources and keyword arguments of `Parser.parse_many`."""

    def __init__(self, sources: Locations, parser: Parser | None = None, **call: Any) -> None:
        self.sources, self.parser, self.call = sources, parser or Parser(), call

    def lazy_load(self) -> Iterator[Document]:
        for chunk in self.parser.parse_many(self.sources, **self.call):
            yield Document(id=chunk.id, page_content=chunk.content, metadata=chunk.flat_metadata())
