import re
import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support import interpreted, soup
from support.data import SAMPLES, pages
from support.guarantees import check
from support.rendering import body, render

from ragparse import COMPILED, Parser
from ragparse.core import limits

FENCE = re.compile(r"(?m)^[ >\-*\d.)]*```[^`\n]*$")


@given(soup.soup | soup.document, soup.options)
def test_any_page_at_any_size(page, options):
    check(Parser(**options), page)


@pytest.fixture(scope="module")
def oracle():
    """The build that is not the one under test."""
    if not interpreted.has_compiled_build():
        pytest.skip("there is no compiled build to compare with")
    process = interpreted.Twin("interpreted" if COMPILED else "compiled")
    yield process
    process.close()


@given(soup.soup | soup.document, soup.options)
def test_compiled_equals_interpreted(oracle, page, options):
    assert interpreted.results(page, options) == oracle.results(page, options)


@pytest.mark.parametrize("name", ["docs.html", "news.html", "chinese.html"])
def test_compiled_equals_interpreted_on_pages_longer_than_every_window(oracle, name):
    sample, options = (SAMPLES / name).read_bytes(), {"main_content": name == "news.html", "extract_links": True}
    window = limits.CONTENT_WINDOW if options["main_content"] else limits.TABLE_WINDOW
    page = sample * (window * 5 // 4 // len(Parser().convert(sample).encode()))
    assert interpreted.results(page, options) == oracle.results(page, options)


@pytest.mark.parametrize(
    "page",
    [
        "<p>" + "Some words here. " * 6000,
        "<h1>" + "語" * 30_000,
        "<pre>" + " " * 90_000 + "a" + "\n" * 5000 + "`" * 90_000,
        "<blockquote><pre>" + "line\n\n" * 15_000,
        "<table><tr><th>a<th>b" + "<tr><td><a href=/x>1</a><td>2" * 4000,
        "<a href=/x><b>" + "bold link " * 9000,
    ],
    ids=range(6),
)
def test_one_construct_longer_than_every_window(page):
    check(Parser(links="inline", extract_links=True, heading_context=True), page.encode())


@given(soup.document, st.integers(150, 500))
@example(b"<p>lorem<ol><li><ol><li><blockquote><p>lorem<pre>" + b"lorem\n" * 11 + b"x" * 43 + b"</pre><pre>a", 150)
def test_every_fence_renders_as_one(page, size):
    for chunk in Parser(chunk_size=size).parse(page):
        assert "```" not in body(render(chunk.content)).text()
        assert not FENCE.fullmatch(chunk.content)


@given(soup.document, st.integers(20, 200))
def test_no_cut_is_inside_a_combining_sequence(page, size):
    text, chunks = check(Parser(chunk_size=size, output="text"), page)
    for chunk in chunks:
        if " " * (size // 2) not in text:
            following = text[chunk.metadata.end : chunk.metadata.end + 1] or " "
            assert not unicodedata.combining(following)
            assert "\u200d" not in (following, chunk.content[-1])


@pytest.mark.parametrize("folder", ["web", "python-docs"])
def test_real_pages(folder):
    for page in pages(folder, 150 if folder == "web" else 40):
        _, chunks = check(Parser(heading_context=True), page)
        for chunk in chunks:
            assert len(FENCE.findall(chunk.content)) % 2 == 0
            assert chunk.metadata.anchor is None or chunk.metadata.anchor.encode() in page
