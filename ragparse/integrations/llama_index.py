"""A LlamaIndex reader. It gives nodes, which are chunks already: index them with no splitter."""

from collections.abc import Iterator
from typing import Any

from llama_index.core.readers.base import BaseReader
from llama_index.core.schema import NodeRelationship, ObjectType, RelatedNodeInfo, TextNode

from ragparse.core.documents import check_keywords
from ragparse.models import Chunk
from ragparse.parser import Parser
from ragparse.sources.options import CrawlKeywords, Locations


class RagparseReader(BaseReader):
    def __init__(self, parser: Parser | None = None) -> None:
        self.parser = parser or Parser()

    def lazy_load_data(  # type: ignore[override]
        self, sources: Locations, extra_info: dict[str, Any] | None = None, **call: Any
    ) -> Iterator[TextNode]:
        """Takes the sources and keyword arguments of `Parser.parse_many`. A node's `ref_doc_id` is its source."""
        check_keywords("RagparseReader.load_data", call, ["extra_info", *CrawlKeywords.__annotations__])
        previous, position = None, 0
        for chunk in self.parser.parse_many(sources, **call):
            node = _node(chunk, extra_info or {})
            if previous is not None:
                if previous.ref_doc_id == node.ref_doc_id and position < chunk.metadata.position:
                    previous.relationships[NodeRelationship.NEXT] = _pointer(node.id_, ObjectType.TEXT)
                    node.relationships[NodeRelationship.PREVIOUS] = _pointer(previous.id_, ObjectType.TEXT)
                yield previous
            previous, position = node, chunk.metadata.position
        if previous is not None:
            yield previous


def _pointer(id: str, kind: ObjectType) -> RelatedNodeInfo:
    return RelatedNodeInfo(node_id=id, node_type=kind)


def _node(chunk: Chunk, extra: dict[str, Any]) -> TextNode:
    metadata = chunk.flat_metadata() | extra
    return TextNode(
        id_=chunk.id,
        text=chunk.content,
        metadata=metadata,
        relationships={NodeRelationship.SOURCE: _pointer(chunk.metadata.source or "-", ObjectType.DOCUMENT)},
        # LlamaIndex puts metadata before the text. That would take what is embedded past the chunk's size.
        excluded_embed_metadata_keys=list(metadata),
        excluded_llm_metadata_keys=[name for name in metadata if name != "url"],
    )
