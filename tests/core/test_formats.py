import pytest

from ragparse import Parser
from ragparse.core import formats


@pytest.mark.parametrize("row", formats.TABLE, ids=lambda row: row.suffixes)
def test_each_row_is_found_by_its_name_suffixes_and_media_types(row, tmp_path):
    for suffix in row.suffixes.split():
        (tmp_path / f"a{suffix}").write_text("Tides")
    patterns = [f"*{suffix}" for suffix in row.suffixes.split() if row.needs_pattern]
    found = [*Parser().parse_many(tmp_path, include_files=patterns), *Parser().parse("Tides", format=row.name)]
    assert [(chunk.content, chunk.metadata.type) for chunk in found] == [("Tides", row.type)] * (
        len(row.suffixes.split()) + 1
    )
    assert all(formats.by_response(f"{kind}; charset=utf-8", "") is row for kind in row.media_types.split())


@pytest.mark.parametrize(
    ("content_type", "url", "name"),
    [
        ("text/plain", "https://a.example/b.md?raw=1", "markdown"),
        ("text/html", "https://a.example/b.md", "html"),
        ("", "https://a.example/", "html"),
        ("text/plain", "https://a.example/b.html", None),
        ("image/png", "https://a.example/b.md", None),
    ],
)
def test_a_responses_type_outranks_its_suffix_unless_it_is_vague(content_type, url, name):
    assert getattr(formats.by_response(content_type, url), "name", None) == name
