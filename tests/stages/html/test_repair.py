import re
import sys

import pytest
from hypothesis import given
from support import soup
from support.data import SAMPLES, shared
from support.rendering import letters

from ragparse import Parser, SetupError, to_markdown, to_text

NOT_PROSE = """audio button datalist desc iframe math metadata noembed noframes rp script select style template
    textarea title video""".split()


@pytest.fixture(scope="module")
def html5_parser():
    return pytest.importorskip("html5_parser")


def prose_of(node):
    if isinstance(node.tag, str) and node.tag.rpartition("}")[2] not in NOT_PROSE:
        yield node.text or ""
        for child in node:
            yield from prose_of(child)
            yield child.tail or ""


def lost(html5_parser, page):
    """Text that a browser's tree has and the stream lacks. Foster parenting moves text, so order is not compared."""
    found = letters(to_text(page.encode(), encoding="utf-8", style={"tables": False}))
    words = [letters(word) for text in prose_of(html5_parser.parse(page)) for word in text.split()]
    return [word for word in words if word not in found and any(word.count(c) > found.count(c) for c in word)]


def test_streaming_loses_no_prose_of_the_html5lib_documents(html5_parser):
    files = sorted(shared("data/html5lib/tree-construction").glob("*.dat"))
    pages = [page for path in files for page in re.findall(r"(?s)#data\n(.*?)\n#errors", path.read_text("utf-8"))]
    assert len(pages) > 1500
    # html5-parser still makes up a prompt for <isindex>, which the standard has dropped.
    assert [page for page in pages if "isindex" not in page and lost(html5_parser, page)] == []


@given(soup.soup)
def test_streaming_loses_no_prose_of_tag_soup(html5_parser, page):
    # These attributes ask for text to be replaced or dropped.
    page = re.sub(r' class="(katex|MathJax|gutter)"|\0', "", page.decode())
    assert lost(html5_parser, page) == []


def test_repair_reopens_formatting(html5_parser):
    assert to_markdown("<p><b>a<p>b") == "**a**\n\nb"
    assert to_markdown("<p><b>a<p>b", repair=True) == "**a**\n\n**b**"


def test_a_tree_gives_what_its_page_gives(html5_parser):
    for path in SAMPLES.glob("*.html"):
        tree = html5_parser.parse(path.read_bytes(), namespace_elements=True)
        assert list(Parser().parse(tree)) == list(Parser().parse(path.read_bytes()))
    assert to_markdown(html5_parser.parse("<p>a<!--c-->b<br><i>é &lt;x</i>tail").find(".//i")) == "*é \\<x*"


def test_a_missing_install_gives_the_install_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "html5_parser", None)
    with pytest.raises(SetupError, match="--no-binary lxml"):
        Parser(repair=True)


@pytest.mark.parametrize("start", ['<?xml version="1.0"?><html>', '<html xmlns="http://www.w3.org/1999/xhtml">'])
def test_repair_knows_xhtml(html5_parser, start):
    assert (
        to_text(f'{start}<head><title/><script src="a"/></head><body><iframe/><p><![CDATA[a<b]]>', repair=True) == "a<b"
    )
