import datetime
import json
from itertools import count, islice

import pytest
from support.command import run

from ragparse import Chunk, Document, InputError, Parser


def test_a_callers_title_and_fields_are_in_every_chunk():
    fields = {"team": 7, "groups": ("a", "b"), "on": datetime.date(2027, 1, 4)}
    text = "---\ntitle: Own\n" + "".join(f"f{n}: x\n" for n in range(40)) + "---\n## A\nx\n## B\ny"
    first, second = Parser(heading_context=True).parse(text, format="markdown", title="Refunds | EU", metadata=fields)
    first.metadata.custom["groups"].append("mine")
    assert second.metadata.custom == {"team": 7, "groups": ["a", "b"], "on": "2027-01-04"}
    assert (second.metadata.title, second.content.split("\n")[0]) == ("Refunds | EU", "Refunds | EU > B")
    assert (second.flat_metadata()["custom_team"], second.flat_metadata()["custom_groups"]) == (7, '["a", "b"]')
    assert Chunk.model_validate_json(second.model_dump_json()) == second


@pytest.mark.parametrize("fields", [{"a": object()}, {"a": "x" * 300_000}, ["a"]])
def test_fields_that_no_chunk_could_store_are_refused(fields):
    with pytest.raises(InputError, match="metadata"):
        Parser().parse("Text", metadata=fields)


@pytest.mark.parametrize("workers", [1, 2])
def test_documents_are_taken_lazily_and_parsed_as_parse_would(workers):
    def keywords(number):
        return {"name": f"{number}.md", "url": "https://e.example/", "title": "T", "metadata": {"n": number}}

    documents = (Document(f"*Page* {number}", **keywords(number)) for number in count())
    expected = [next(Parser().parse(f"*Page* {number}", **keywords(number))) for number in range(400)]
    assert list(islice(Parser().parse_many(documents, workers=workers), 400)) == expected


def test_a_bad_document_is_one_error_and_twins_have_their_own_ids():
    errors, documents = [], [Document("Same"), Document(None, name="gone"), Document(7), Document(b"Same")]
    first, second = Parser().parse_many(documents, on_error=errors.append)
    assert (first.content, first.id == second.id) == (second.content, False)
    assert str(errors[0]) == "gone: a Document's content is a str or bytes, not NoneType (in document 2)"
    assert len(errors) == 2


def test_a_record_keeps_the_fields_that_are_named(tmp_path):
    record = {"name": "Refunds", "a.b": 1, "acl": [{"id": 7}], "body": {"value": "<p>Thirty days."}}
    (tmp_path / "a.jsonl").write_text(json.dumps(record))
    flags = ["--html-field=body.value", "--title-field=name"]
    flags += [f"--metadata-fields={name}" for name in ("a.b", "acl.0.id", "absent")]
    chunk = Chunk.model_validate_json((result := run("chunk", tmp_path, *flags)).stdout)
    assert b"has a value for 'absent'" in result.stderr
    assert (chunk.content, chunk.metadata.title) == ("Thirty days.", "Refunds")
    assert chunk.metadata.custom == {"a.b": 1, "acl.0.id": 7}
