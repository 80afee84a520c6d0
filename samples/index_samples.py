"""Index the samples in Chroma, answer a question with a link to cite, then re-embed only what an edit changed.

pip install chromadb
python samples/index_samples.py
"""

import re
import shutil
import tempfile
import zlib
from pathlib import Path

import chromadb

from ragparse import Parser

PARSER = Parser(chunk_size=500, overlap=50, heading_context=True, main_content=True)


def embed(text):
    """Hashed words, so that this runs with no download. Put your embedding model here."""
    vector = [0.0] * 1024
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % len(vector)] = 1.0
    return vector


def synchronise(collection, folder):
    """A chunk's id changes only with its text, so the ids alone tell what to embed and what to delete."""
    chunks = {chunk.id: chunk for chunk in PARSER.parse_many(folder, base_url="https://docs.example/")}
    stored = set(collection.get(include=[])["ids"])
    new = [chunk for chunk in chunks.values() if chunk.id not in stored]
    if gone := list(stored - chunks.keys()):
        collection.delete(gone)
    if new:
        texts = [chunk.content for chunk in new]
        collection.add([chunk.id for chunk in new], embeddings=[embed(text) for text in texts], documents=texts)
    # Positions and offsets shift with an edit, and cost nothing to store again.
    collection.update(list(chunks), metadatas=[chunk.flat_metadata() for chunk in chunks.values()])
    print(f"embedded {len(new)} of {len(chunks)} chunks, deleted {len(gone)}")


def main():
    client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection("samples", embedding_function=None, metadata={"hnsw:space": "cosine"})
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(Path(__file__).parent, Path(scratch, "site"))
        synchronise(collection, folder)

        question = "Why does Ferry add random jitter to the wait?"
        found = collection.query(query_embeddings=[embed(question)], n_results=1)
        print(f"\n{question}\n\n{found['documents'][0][0]}\n\nSource: {found['metadatas'][0][0]['url']}\n")

        page = folder / "docs.html"
        page.write_text(page.read_text("utf-8").replace("an expired credential", "a revoked key"), "utf-8")
        synchronise(collection, folder)


if __name__ == "__main__":
    main()
