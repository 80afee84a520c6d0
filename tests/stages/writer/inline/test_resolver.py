import html

from ada_url import join_url
from hypothesis import given, settings
from hypothesis import strategies as st

from ragparse import Parser

BASES = ["https://e.example/a/b.html?q#f", "http://u@E.example:80", "file:///a/b", "ftp://e.example/a/", "https://[/"]
PARTS = [
    *"/./?#:@%\\'|^aB é",
    "//",
    "../",
    "..",
    "%2e",
    "%2E",
    "http:",
    "https://",
    "HTTP://",
    "h.example",
    "1.2",
    ":443",
]
PARSER = Parser(extract_links=True)


def by_ada(base, url):
    try:
        return join_url(base, url)
    except ValueError:
        return url


@settings(max_examples=400)
@given(st.sampled_from(BASES), st.lists(st.lists(st.sampled_from(PARTS), min_size=1, max_size=7), max_size=5))
def test_urls_resolve_as_ada_resolves_them(base, lists):
    urls = [url for parts in lists if (url := "".join(parts).strip())]
    page = "".join(f'<a href="{html.escape(url)}">x</a>' for url in urls)
    found = [link.url for chunk in PARSER.parse(page, url=base) for link in chunk.metadata.links]
    assert found == [by_ada(base, url) for url in urls]
