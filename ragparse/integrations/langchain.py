"""A LangChain loader and a transformer. The documents that they give are chunks already, and need no splitter."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import BaseDocumentTransformer, Document

from ragparse.core.documents import check_keywords
from ragparse.integrations.held import chunks_of_texts
from ragparse.models import Chunk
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
            yield _document(chunk, {})


class RagparseSplitter(BaseDocumentTransformer):
    """Chunks documents whose `page_content` is HTML, Markdown or text. Each chunk has its parent's metadata too."""

    def __init__(self, parser: Parser | None = None, *, format: str | None = None, workers: int = 1) -> None:
        self.parser, self.format, self.workers = parser or Parser(), format, workers

    def transform_documents(self, documents: Sequence[Document], **unused: Any) -> list[Document]:
        parents = list(documents)
        texts = (
            (each.page_content, each.id or str(each.metadata.get("source", "")), each.metadata) for each in parents
        )
        chunks = chunks_of_texts(self.parser, texts, self.format, self.workers)
        return [_document(chunk, deepcopy(parents[index].metadata)) for index, chunk in chunks]

    split_documents = transform_documents


def _document(chunk: Chunk, inherited: dict[str, Any]) -> Document:
    metadata = {name: value for name, value in chunk.flat_metadata().items() if name not in _OFFSETS}
    return Document(id=chunk.id, page_content=chunk.content, metadata=metadata | inherited)
