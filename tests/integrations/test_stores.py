import json
import re
import runpy

import pytest
import yaml
from support.data import SAMPLES

from ragparse import Parser

PARSER = Parser(extract_links=True)


@pytest.fixture
def chunks():
    return [
        *PARSER.parse_many(SAMPLES),
        *PARSER.parse("---\na: {b: []}\nc:\nd: 99999999999999999999\n---\nx", format="mdx"),
    ]


def test_chroma_takes_flat_metadata(chunks):
    chromadb = pytest.importorskip("chromadb")
    client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection("flat", embedding_function=None)
    metadata = [chunk.flat_metadata() for chunk in chunks]
    collection.add([chunk.id for chunk in chunks], embeddings=[[1.0]] * len(chunks), metadatas=metadata)
    assert collection.get([chunk.id for chunk in chunks])["metadatas"] == metadata


def test_qdrant_takes_ids_and_flat_metadata(chunks):
    qdrant = pytest.importorskip("qdrant_client")
    client = qdrant.QdrantClient(":memory:")
    client.create_collection("flat", qdrant.models.VectorParams(size=1, distance="Dot"))
    points = [qdrant.models.PointStruct(id=chunk.id, vector=[1], payload=chunk.flat_metadata()) for chunk in chunks]
    client.upsert("flat", points)
    assert client.retrieve("flat", [chunks[3].id])[0].payload == chunks[3].flat_metadata()


def test_the_indexing_example(capsys):
    pytest.importorskip("chromadb")
    runpy.run_path(str(SAMPLES / "index_samples.py"), run_name="__main__")
    output = capsys.readouterr().out
    assert "Source: https://docs.example/docs.html#backoff" in output
    assert output.splitlines()[-1].startswith("embedded 1 of")


def test_langchain(chunks):
    pytest.importorskip("langchain_core")
    from ragparse.integrations.langchain import RagparseLoader

    found = [(document.id, document.page_content) for document in RagparseLoader(SAMPLES, PARSER).load()]
    assert found == [(chunk.id, chunk.content) for chunk in chunks[:-1]]


def test_llama_index_embeds_the_content_alone(chunks):
    pytest.importorskip("llama_index.core")
    from ragparse.integrations.llama_index import RagparseReader

    found = [(node.id_, node.get_content("embed")) for node in RagparseReader(PARSER).load_data(SAMPLES)]
    assert found == [(chunk.id, chunk.content) for chunk in chunks[:-1]]


def test_llama_index_retrieves_cites_and_deletes():
    core = pytest.importorskip("llama_index.core")
    from ragparse.integrations.llama_index import RagparseReader

    nodes = RagparseReader().load_data([SAMPLES / "docs.html", SAMPLES / "news.html"], base_url="https://e.example")
    docs = [node for node in nodes if node.ref_doc_id == "https://e.example/docs.html"]
    assert [node.next_node and node.next_node.node_id for node in docs] == [*(node.id_ for node in docs[1:]), None]
    assert (docs[1].prev_node.node_id, nodes[len(docs)].prev_node) == (docs[0].id_, None)
    assert docs[1].get_content("llm") == f"url: {docs[1].metadata['url']}\n\n{docs[1].text}"
    index = core.VectorStoreIndex(
        nodes, embed_model=core.MockEmbedding(embed_dim=4), transformations=[lambda n, **_: n]
    )
    index.delete_ref_doc("https://e.example/docs.html", delete_from_docstore=True)
    assert {found.text for found in index.as_retriever(similarity_top_k=99).retrieve("a")} == {
        node.text for node in nodes[len(docs) :]
    }


@pytest.mark.filterwarnings("ignore:Using SHA-1")
def test_langchain_embeds_again_only_what_an_edit_changes(tmp_path):
    pytest.importorskip("langchain_core")
    from langchain_core import embeddings, indexing, vectorstores

    from ragparse.integrations.langchain import RagparseLoader

    manager = indexing.InMemoryRecordManager("test")
    store = vectorstores.InMemoryVectorStore(embeddings.DeterministicFakeEmbedding(size=8))
    text, added = "".join(f"## Part {number}\n\nText {number}.\n\n" for number in range(20)), []
    for version in (text, text.replace("Text 0", "New text 0"), f"## New\n\nText.\n\n{text}"):
        (tmp_path / "a.md").write_text(version)
        added.append(indexing.index(RagparseLoader(tmp_path), manager, store)["num_added"])
    assert added == [20, 1, 1]


HELD = ["<h1>Fares</h1><p>Two coins.", "# Tides\n\n```\na<b\n```", "Stop if a<b holds.", "Stop if a<b holds."]
CHUNKED = ["# Fares\n\nTwo coins.", HELD[1], *[Parser().convert(HELD[2], format="text")] * 2]


def test_langchain_chunks_the_documents_that_it_holds():
    documents = pytest.importorskip("langchain_core.documents")
    from ragparse.integrations.langchain import RagparseSplitter

    parents = [documents.Document(text, metadata={"source": "a.pdf", "acl": [n]}) for n, text in enumerate(HELD)]
    chunks = RagparseSplitter().transform_documents(parents)
    assert [(chunk.metadata["acl"][0], chunk.page_content) for chunk in chunks] == list(enumerate(CHUNKED))
    assert (chunks[0].metadata["headings"], len({chunk.id for chunk in chunks})) == ("Fares", 4)


def test_llama_index_chunks_the_documents_that_it_holds():
    core = pytest.importorskip("llama_index.core")
    from llama_index.core.ingestion import IngestionPipeline

    from ragparse.integrations.llama_index import RagparseNodeParser

    fields = {"metadata": {"team": 7, "acl": "x"}, "excluded_llm_metadata_keys": ["acl"]}
    parents = [core.Document(text=text, id_=f"d{n}", **fields) for n, text in enumerate(HELD)]
    nodes = IngestionPipeline(transformations=[RagparseNodeParser(parser=Parser())]).run(documents=parents)
    assert [(node.text, node.ref_doc_id) for node in nodes] == [(text, f"d{n}") for n, text in enumerate(CHUNKED)]
    assert (nodes[0].metadata["acl"], nodes[0].get_metadata_str("llm")) == ("x", "team: 7\nurl: d0")


def test_flat_metadata_keeps_within_the_stores_limits():
    fields = {"og:title": "a", "og-title": "b", "标题": "c", "k" * 99: "d", "note": "é" * 3000, "tags": ["x" * 50] * 90}
    fields |= dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1)
    [chunk] = Parser().parse(f"---\ntitle: T\n{yaml.dump(fields, sort_keys=False)}---\nText", format="markdown")
    flat = chunk.flat_metadata()
    assert len(flat) == 32
    assert all(re.fullmatch(r"[a-z]\w{,35}", key, re.ASCII) for key in flat)
    assert (flat["page_og_title"], flat["page_og_title_2"], flat["page_u6807u9898"]) == ("a", "b", "c")
    assert (flat["page_note"], json.loads(flat["page_tags"])) == ("é" * 2048, ["x" * 50] * 75)
