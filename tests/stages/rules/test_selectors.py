import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser
from support import soup

from ragparse import Parser, to_markdown

SIMPLE = [
    "div",
    "span",
    "*",
    ".a",
    ".b.a",
    "#x",
    "[k]",
    "[k=v-w]",
    "[k|=v]",
    "[k^=v]",
    "[k$=w]",
    "[k*='-']",
    "[k=V-W i]",
]
compound = st.sampled_from([*SIMPLE, "div.a", "[class~=b]", ":first-child", "span:nth-child(2n)", ":nth-child(-n+2)"])
selectors = st.recursive(
    compound,
    lambda inner: (
        st.builds("{}{}{}".format, inner, st.sampled_from([" ", " > ", " + ", " ~ ", ", "]), inner)
        | st.builds("div:{}({})".format, st.sampled_from(["is", "not"]), inner)
    ),
    max_leaves=4,
)
ELEMENTS = ["div", "span", "div class=a", "span class='b a'", "div id=x", "span k=v-w", "div class=ab k"]
trees = st.recursive(st.just("@"), lambda inner: soup.wrapped(ELEMENTS, soup.joined(inner, 4)), max_leaves=14)


@given(selectors, trees)
def test_selectors_match_what_a_browser_engine_matches(selector, tree):
    numbers = iter(range(1000))
    html = "<body><main>" + re.sub("@", lambda _: f" w{next(numbers)} ", tree)
    selector = f"main :is({selector})"
    matched = {word for node in LexborHTMLParser(html).css(selector) for word in node.text().split()}
    assert set(Parser(include=selector).convert(html).split()) == matched
    assert set(Parser(exclude=selector).convert(html).split()) == set(re.findall(r"w\d+", html)) - matched


def test_what_is_left_out_still_gives_metadata_and_a_base():
    html = "<title>T</title><base href=https://e.example/><p>a<b><a href=b>b</a><i>c</i></b><b>d</b>"
    [chunk] = Parser(include="b", exclude=["i"], links="inline").parse(html)
    assert (chunk.content, chunk.metadata.title) == ("**[b](https://e.example/b)**\n\n**d**", "T")


def test_implied_elements_match():
    assert to_markdown("<table><td>a<td>b</table>c", include="html > body > table > tbody > tr > td") == "a\n\nb"


@pytest.mark.parametrize("selector", ["p:has(a)", "li:last-child", ":not(:empty)", "a:hover", "p:nth-last-child(2)"])
def test_what_cannot_be_streamed_is_refused_by_name(selector):
    with pytest.raises(ValueError, match=re.findall(r":[a-z-]+", selector)[-1] + " (depends|is not)"):
        Parser(include=selector)


def test_drop_hidden():
    html = "<p hidden>a<p style='color:red; DISPLAY : none'>b<p aria-hidden=true>c<p aria-hidden=false>d"
    assert (to_markdown(html).split(), to_markdown(html, drop_hidden=True)) == (["a", "b", "c", "d"], "d")


@pytest.mark.parametrize("selector", ["*|p[*|dir]", "[dir=rtl]"])
def test_any_namespace_and_values_that_html_compares_without_case(selector):
    assert to_markdown("<p dir=RTL>a<p>b", include=selector) == "a"


def test_a_selector_of_too_many_parts_is_refused():
    with pytest.raises(ValueError, match="too many parts"):
        Parser(include="p " * 5000)
