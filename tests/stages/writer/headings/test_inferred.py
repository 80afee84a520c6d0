import pytest

from ragparse import Parser, Rule

TEXT = "<p>Send it back within a month of the day that it came.</p>"
BREAK = "<hr style='page-break-after:always'>"


def outline(page, **options):
    """A slash in the page stands for a paragraph of text."""
    headings = Parser(**options).inspect(page.replace(" / ", TEXT)).outline
    return [f"{heading.level} {heading.text}" for heading in headings]


@pytest.mark.parametrize(
    ("page", "headings"),
    [
        (
            "<p><b>PART II</b><table><td><b>Item 5.</b><td><b>Market</b></table> / <p><u>Dividends</u> / ",
            ["1 PART II", "2 Item 5. Market", "3 Dividends"],
        ),
        (
            "<p><font size=5>Rules</font> / <p>FUEL AND WATER / <p><b>Diesel</b> / <p>WASTE / ",
            ["2 Rules", "3 FUEL AND WATER", "4 Diesel", "3 WASTE"],
        ),
        (
            "<p>1. Terms / <p>1.1 Scope of Terms / <p>2. Payment / ",
            ["2 1. Terms", "3 1.1 Scope of Terms", "2 2. Payment"],
        ),
        (
            "<h1>Law</h1><p>CHAPTER I<p>Hives<p>Article 1<p>Marking / <p>Article 2 / ",
            ["1 Law", "2 CHAPTER I Hives", "3 Article 1 Marking", "3 Article 2"],
        ),
        ("<p><b>Title II—Health</b><p><b>SEC. 2. TERMS.</b> / ", ["1 Title II—Health", "2 SEC. 2. TERMS."]),
        ("<h1>Blog</h1><p><b>Article 8</b> / <p><b>Our view</b> / ", ["1 Blog", "2 Article 8"]),
        ("<p>第一章 总则 / <p>第二章 渡口 / ", ["2 第一章 总则", "2 第二章 渡口"]),
        ("<p><b>Item 6. [Reserved]</b><p><b>Item 7. Results</b> / ", ["2 Item 6. [Reserved]", "2 Item 7. Results"]),
        ("<b>Mooring</b><br>Use two lines at each end.<br><br><b>Fuel</b><br>Ask first.", ["2 Mooring", "2 Fuel"]),
        ("<div style='font: bold 10pt serif'>Mooring</div><p>(in metres) / ", ["2 Mooring"]),
        ("<div role=heading aria-level=3>Returns</div>", ["3 Returns"]),
        (
            "<h1>Shop</h1><div role=heading>Filter</div><ul><li>Red</ul><p role=heading>Returns / ",
            ["1 Shop", "2 Returns"],
        ),
    ],
)
def test_headings_with_no_tag_are_found(page, headings):
    assert outline(page) == headings


@pytest.mark.parametrize(
    "page",
    [
        "<p><b>Never open both gates.</b> / ",
        "<p>Item 4 of the list is optional / ",
        "<p><b>Note:</b> / ",
        "<p><b>Goodbye</b>",
        "<p><b>Account</b><p><a href=/a>Orders</a> / ",
        "<p>Best regards,<p><b>Mira Lind</b> / ",
        "<p>Item 1. Business 3<p>Item 2. Properties 9 / ",
        "<p><b>Item 1. Business</b><p><b>Item 2. Properties</b><p><b>Item 3. Disputes</b> / ",
        "<p><a href=#a>Item 1. Business</a> / ",
        "<p><b>Mooring . . . . 12</b> / ",
        f"{BREAK}<p><b>Acme Corp</b> / {BREAK}<p><b>Acme Corp</b> / ",
        f" / <p><b>Acme Corp</b>{BREAK} / ",
        "<h5><a href=#toc>Table of Contents</a></h5> / ",
        "<nav><p><b>Products</b> / </nav>",
        "<p><b>Products</b><ul><li><a href=/a>Ropes</a></ul>",
    ],
)
def test_other_lines_are_left(page):
    assert outline(page) == []


def test_a_page_with_heading_tags_keeps_its_bold_lines():
    assert outline("<h1>Locks</h1><p><b>Gates</b> / ") == ["1 Locks"]


def test_a_bold_first_line_that_is_no_heading_stays_in_its_paragraph():
    assert Parser().convert("<p><b>Mira Lind</b><br>4 Quay Street") == "**Mira Lind**  \n4 Quay Street"


def test_an_id_becomes_the_anchor():
    page = f"<div id=one></div>{BREAK}<p><b>Item 1. Business</b>{TEXT}<p id=two><b>Item 2. Ships</b>{TEXT}"
    assert [chunk.metadata.anchor for chunk in Parser().parse(page)][-2:] == ["one", "two"]


def test_the_first_heading_tag_ends_what_was_guessed_from_styles():
    *_, last = Parser(chunk_size=70).parse(f"<p><b>Cookies</b>{TEXT}<h3>Ropes</h3>{TEXT}")
    assert last.metadata.headings == ["Ropes"]


def test_it_can_be_turned_off():
    assert outline("<p><b>Item 1. Business</b> / <p role=heading>Returns / ", infer_headings=False) == []


def test_rules_declare_headings_and_code():
    parser = Parser(rules=[Rule(".t", "h3"), Rule(".c", "code")])
    assert parser.convert("<span class=t>Nine</span><div class=c>a\n  b</div>") == "### Nine\n\n```\na\n  b\n```"
