"""Results are handed over in bounded batches, and a pause changes none of them."""

import pytest

from ragparse import Parser
from ragparse.core.documents import describe_document
from ragparse.parser import pipeline_of

BASE = f'<base href="http://a.example/{"x" * 4000}">'
SHAPES = {
    "tiny chunks": ({"chunk_size": 1}, "word " * 1500),
    "a window of main content": ({"chunk_size": 4, "main_content": True}, "<p>Tide and <b>time</b>. " * 900),
    "a held table": ({"chunk_size": 4}, "<table><tr><th>a<th>b" + "<tr><td>1<td>2" * 900),
    "long links in the text": ({"links": "inline"}, BASE + "<a href=?>x</a> " * 900),
    "long listed links": ({"extract_links": True, "chunk_size": 50}, BASE + "<p><a href=?>x</a>" * 900),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_batches_are_bounded_and_join_up(shape):
    options, page = SHAPES[shape]
    parser = Parser(**options)
    batches = list(pipeline_of(parser).chunks(describe_document(None)).batches([page], True))
    sizes = [sum(len(chunk.model_dump_json()) + 700 for chunk in batch) for batch in batches]
    assert max(sizes) < 1_500_000 < sum(sizes)
    small_pieces = (page[at : at + 40] for at in range(0, len(page), 40))
    assert [chunk for batch in batches for chunk in batch] == list(parser.parse(small_pieces))


def test_converted_text_comes_in_bounded_pieces():
    options, page = SHAPES["long links in the text"]
    sizes = [len(piece) for piece in Parser(**options).convert_pieces(page)]
    assert max(sizes) < 1_500_000 < sum(sizes)


def test_a_chunk_lists_a_bounded_weight_of_links():
    [chunk] = Parser(extract_links=True).parse(BASE + ("<a href=?></a>" * 100 + "x ") * 20)
    assert 200 < len(chunk.metadata.links) < 300
