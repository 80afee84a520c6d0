"""The chunk guarantees that hold for every input, as assertions."""

import random
import uuid


def in_pieces(page, seed=0):
    sizes, at = random.Random(seed), 0
    while at < len(page):
        yield page[at : (at := at + sizes.choice([1, 1, 2, 3, 7, 100, 5000]))]


def check(parser, page, count=len, **call):
    text, chunks = parser.convert(page, **call), list(parser.parse(page, **call))
    covered = 0
    for position, chunk in enumerate(chunks):
        start, end, content = chunk.metadata.start, chunk.metadata.end, chunk.content
        assert content.strip()
        assert count(content) <= parser.chunk_size
        assert chunk.metadata.tokens == (None if parser.tokenizer is None else count(content))
        assert chunk.metadata.position == position
        assert content[chunk.metadata.prefix_length :].startswith(text[start:end])
        assert not text[covered:start].strip()
        assert end > covered
        assert chunk.metadata.overlap == max(covered - start, 0)
        assert covered <= start or count(text[start:covered]) - count("") <= parser.overlap
        assert all(len(heading) <= 256 for heading in chunk.metadata.headings)
        covered = end
    assert not text[covered:].strip()
    assert len({uuid.UUID(chunk.id) for chunk in chunks}) == len(chunks)
    assert list(parser.parse(in_pieces(page, len(page)), **call)) == chunks
    return text, chunks
