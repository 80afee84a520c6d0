import re
from collections import Counter

import pytest
from selectolax.lexbor import LexborHTMLParser
from support.data import SAMPLES, pages
from support.guarantees import check

from ragparse import Parser

MAIN = Parser(main_content=True)
GERMAN = """<div class="kopf"><a href=/>Startseite</a> <a href=/a>Wirtschaft</a>
<a href=/b>Kultur</a> <a href=/c>Anmelden</a></div>
<div class="inhalt"><h1>Die Brücke ist wieder offen</h1>
<p>Nach zwei Jahren Bauzeit dürfen Fußgänger und Radfahrer seit heute Morgen wieder über den Hafen. Rund vierhundert
Menschen warteten am Nordufer, als die Tore um sieben Uhr geöffnet wurden.</p><h2>Die Kosten</h2>
<p>Die Reparatur war günstiger als geplant, dauerte aber vier Monate länger, weil das erste Lager einen Riss hatte.</p>
<ul><li>Neues Lager</li><li>Neuer Antrieb</li></ul><p>Die Fähre stellt ihren Betrieb zum Ende des Monats ein.</p></div>
<div class="fuss"><a href=/i>Impressum</a> <a href=/d>Datenschutz</a> <a href=/k>Kontakt</a></div>"""


@pytest.mark.parametrize(
    ("page", "kept", "dropped"),
    [
        (
            "news.html",
            ["# Harbour", "## What the work", "lifeboat\n- never"],
            ["cookies", "Advert", "Sport", "Seal", "Copyright"],
        ),
        ("docs.html", ["# Configuring", "```python", "| `keep_dead`", "from zero"], ["Installation", "Privacy"]),
        ("chinese.html", ["# 绿茶的冲泡方法", "## 保存", "| 太平猴魁", "3. 冷藏"], ["首页", "联系方式"]),
        (GERMAN, ["# Die Brücke", "## Die Kosten", "- Neuer Antrieb", "Fähre"], ["Startseite", "Impressum"]),
    ],
    ids=["news", "docs", "Chinese", "German"],
)
def test_boilerplate_goes_and_structure_stays(page, kept, dropped):
    text, _ = check(MAIN, (SAMPLES / page).read_bytes() if page.endswith(".html") else page.encode())
    assert [part for part in kept if part not in text] + [part for part in dropped if part in text] == []


@pytest.mark.parametrize(
    "page",
    [
        "<p>Hello.",
        "<h1>List</h1><ul><li>a<li>b</ul><table><tr><th>c<th>d</table><pre>e</pre><p>Thanks",
        "<nav><p>All that this page has is one sentence, and it stands where a menu would.</p></nav>",
    ],
)
def test_a_page_with_no_boilerplate_comes_out_whole(page):
    assert MAIN.convert(page) == Parser().convert(page)


def test_a_dropped_heading_is_not_in_the_path():
    menu = "<nav><h2>Menu</h2><ul>" + "<li><a href=/a>Section</a>" * 6 + "</ul></nav>"
    [chunk] = MAIN.parse(menu + "<main>" + "<p>The tide came in over the flats, and the birds moved up the shore." * 4)
    assert chunk.metadata.headings == []


def test_a_long_document_goes_window_by_window():
    stream = MAIN.stream()
    section = b"<h2>Part</h2><p>" + b"The tide came in over the flats. " * 30
    early = stream.feed(section * 600)
    assert 0 < len(early) < len(early + stream.close()) == len(list(Parser().parse(section * 600)))


def test_documentation_keeps_its_text():
    parser = Parser(main_content=True, output="text")
    for page in pages("python-docs", 20):
        main = Parser(output="text").convert(LexborHTMLParser(page).css_first("[role=main]").html)
        wanted, found = (Counter(re.findall(r"\w+", text)) for text in (main, parser.convert(page)))
        assert (wanted & found).total() >= 0.97 * wanted.total()


@pytest.mark.parametrize(("permalink", "is_kept"), [("<a href=#it>¶</a>", True), ("", False)])
def test_the_id_of_a_section_with_a_permalink_is_a_subject(permalink, is_kept):
    sections = "".join(
        f"<section id={name}><h2>Method {number}{permalink}</h2><p>With {name}, the query follows each foreign key, "
        f"and caches the rows that it finds.<p>See <a href=/a>the guide to {name}</a>.</section>"
        for number, name in enumerate(["filter", "order", "values", "related-cookie-comments"])
    )
    text = MAIN.convert(f"<nav>{'<p><a href=/a>Section</a>' * 6}</nav><main><h1>Queries</h1>{sections}</main>")
    assert ("guide to related" in text) == is_kept
