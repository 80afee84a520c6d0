"""A LlamaIndex reader and a node parser. They give nodes, which are chunks already: index them with no splitter."""

from collections.abc import Iterator, Sequence
from typing import Any

from llama_index.core.node_parser import NodeParser
from llama_index.core.readers.base import BaseReader
from llama_index.core.schema import BaseNode, NodeRelationship, ObjectType, RelatedNodeInfo, TextNode
from pydantic import Field

from ragparse.core.documents import check_keywords
from ragparse.integrations.held import chunks_of_texts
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


class RagparseNodeParser(NodeParser):
    """Chunks documents whose text is HTML, Markdown or plain. Each node has its parent's metadata too."""

    parser: Parser = Field(default_factory=Parser)
    format: str | None = None

    def _parse_nodes(self, nodes: Sequence[BaseNode], show_progress: bool = False, **unused: Any) -> list[BaseNode]:
        texts = ((each.get_content(), each.id_, each.metadata) for each in nodes)
        children: list[BaseNode] = []
        for index, chunk in chunks_of_texts(self.parser, texts, self.format):
            parent = nodes[index]
            child = _node(chunk, parent.metadata if self.include_metadata else {})
            child.relationships[NodeRelationship.SOURCE] = parent.source_node or parent.as_related_node_info()
            shown = parent.metadata.keys() - parent.excluded_llm_metadata_keys
            hidden = [name for name in child.excluded_llm_metadata_keys if name not in shown]
            child.excluded_llm_metadata_keys = [*hidden, *parent.excluded_llm_metadata_keys]
            children.append(child)
        return children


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
