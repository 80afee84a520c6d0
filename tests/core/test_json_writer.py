from hypothesis import given
from hypothesis import strategies as st
from support.data import SAMPLES

from ragparse import Chunk, Metadata, Parser
from ragparse.core.json_writer import json_lines, with_ids

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


def by_pydantic(chunks):
    return "".join(f"{chunk.model_dump_json()}\n" for chunk in chunks).encode()


@given(st.text(), VALUES)
def test_any_value_is_written_as_pydantic_writes_it(text, value):
    chunk = Chunk(id="a", content=text, metadata=Metadata(type="html", position=0, start=0, end=1, page={text: value}))
    assert json_lines([chunk, chunk]) == by_pydantic([chunk, chunk])


def test_real_chunks():
    chunks = list(Parser(extract_links=True).parse_many(SAMPLES))
    assert json_lines(chunks) == by_pydantic(chunks)


def test_only_ids_are_changed():
    [chunk] = Parser().parse('<pre>\n{"id":"a"}')
    assert with_ids(json_lines([chunk] * 2), str.upper) == json_lines(
        [chunk.model_copy(update={"id": chunk.id.upper()})] * 2
    )
