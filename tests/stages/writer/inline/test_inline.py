import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import soup
from support.rendering import meaning, render

from ragparse import Parser, to_markdown, to_text


@given(soup.inline, st.sampled_from("*_"), st.sampled_from(["**", "__"]), st.sampled_from(["{}", "<ul><li>{}</ul>"]))
def test_any_mix_of_spans_and_signs_renders_as_it_was(inline, emphasis, strong, frame):
    html = frame.format(inline)
    markdown = to_markdown(f"<div>{html}", style={"emphasis": emphasis, "strong": strong})
    assert meaning(render(markdown)) == meaning(html), markdown


@pytest.mark.parametrize(
    "text",
    ["snake_case_name", "2 * 3 * 4", "a < b > c", "AT&T", "[1] and [2]", "C:\\dir", "costs $5", "#1", "-5", "3.14"],
)
def test_harmless_signs_are_not_escaped(text):
    assert to_markdown(f"<p>{text.replace('&', '&amp;')}") == text


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("a<b> b </b>c", "a **b** c"),
        ("<b>a</b><b>b</b> <b>c</b>", "**ab** **c**"),
        ("<b>Note:</b>text", "<strong>Note:</strong>text"),
        ("这是<b>重点</b>内容", "这是**重点**内容"),
        ("<code>a</code> <code>`b</code>", "`a` `` `b ``"),
        ("<code>a <b>b</b></code>", "`a b`"),
        ("$5 or $10", "\\$5 or \\$10"),
        ("1. a<br># b<br>&gt; c", "1\\. a  \n\\# b  \n\\> c"),
        ("a<br><br>b<br>", "a\n\nb"),
        ("10<sup>6</sup> e<sup>n+1</sup> H<sub>2</sub>O 1<sup>st</sup> X<sup>®</sup>", "10^6 e^(n+1) H_2O 1st X®"),
        ("Sale <sub>ends today</sub><p>&zwj;</p>", "Sale ends today"),
        (
            "2<sup>2<sup>n</sup></sup> 2<sup>2n</sup> x<sup>2</sup>y 1<sup>1</sup>⁄<sub>2</sub>",
            "2^(2^n) 2^(2n) x^(2)y 1 1⁄2",
        ),
        ("https://a.b/Foo_(c) https://a.b/_d/~e", "https://a.b/Foo_(c) https://a.b/_d/~e"),
        ('<ac:image ac:alt="Map"><ri:url/></ac:image> on <time datetime="2020-01-01"/>', "Map on 2020-01-01"),
        ("<ruby>漢<rp>(</rp><rt>kan</rt><rp>)</rp></ruby>", "漢(kan)"),
        ("hy&shy;phen&nbsp;&nbsp;x&#8203;", "hyphen x"),
        ('<span style="font-weight:1000">a</span> <b style="font-weight:100">b</b>', "**a** b"),
        ('<span style="font-weight:700">a</span> <span style="font-style: italic">b</span>', "**a** *b*"),
        ("<h2><b>Bold</b></h2><h2>C #</h2>", "## Bold\n\n## C \\#"),
        ('<h2>T<a href="#t">#</a></h2><h2><a href="#u">U</a></h2>', "## T\n\n## [U](#u)"),
        ("<button>Copy</button><button>Buy</button><button>Rent</button>", "Buy Rent"),
    ],
)
def test_spelling(html, markdown):
    assert to_markdown(f"<div>{html}") == markdown


def test_plain_text_has_no_markup():
    html = "<h1>A *b*</h1><blockquote><b>c</b> <a href=/d>d</a><br><code>e</code></blockquote><hr><pre>f\n g</pre>"
    assert to_text(html) == "A *b*\n\nc d\ne\n\nf\n g"


@pytest.mark.parametrize("word", ["<b>w</b> ", "w ", "<i>w</i>x", "語"])
def test_a_paragraph_too_long_to_hold_keeps_its_text(word):
    html = f"<p>{word * 7000}"
    assert [place[0] for place in meaning(render(Parser().convert(html)))] == [place[0] for place in meaning(html)]
