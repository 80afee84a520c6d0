import runpy

import pytest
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
