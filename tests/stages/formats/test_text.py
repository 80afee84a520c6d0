import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragparse import Parser, to_text

NOTES = "Mail <ann@example.com> &amp; *go*.\n# Not a heading\n \n\nStop if a<b holds. The rest."


def test_nothing_is_markup():
    assert to_text(NOTES, format="text") == NOTES.replace("\n \n", "\n")
    [chunk] = Parser().parse(NOTES, name="notes.txt")
    assert (chunk.metadata.type, chunk.metadata.headings) == ("text", [])


def test_colour_codes_go():
    assert to_text(iter("\x1b[1;32mPassed\x1b[m [1m"), format="text") == "Passed [1m"


@given(st.lists(st.text(" \t\r\n\fa<&", max_size=4), max_size=12))
def test_cuts_change_nothing(pieces):
    assert to_text(iter(pieces), format="text") == to_text("".join(pieces), format="text")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["notes.log", "README"])
@pytest.mark.parametrize(("written", "read"), [("Café: a<b holds", "Café: a<b holds"), ("\r\n <p>Café <b>x", "Café x")])
def test_a_file_with_an_unknown_name_is_known_by_its_start(tmp_path, encoding, name, written, read):
    (path := tmp_path / name).write_text(written, encoding)
    parser = Parser(output="text")
    with path.open(encoding=encoding) as file:
        assert [parser.convert(path), parser.convert(file), next(parser.parse_many(path)).content] == [read] * 3


def test_a_name_that_is_no_files_leaves_it_html():
    assert to_text("One <b>two</b>", name="record 7") == "One two"
