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


MENU = f"<nav>{'<p><a href=/a>Section</a>' * 6}</nav>"
PROSE = "<p>The query follows each foreign key, and caches the rows that it finds, so that a second reading is free."


@pytest.mark.parametrize("attribute", ["id", "class"])
@pytest.mark.parametrize("place", range(4))
def test_a_section_may_be_named_for_its_subject(attribute, place):
    names = ["filter", "order", "values"]
    names.insert(place, "related-cookie-share")
    sections = "".join(f"<div {attribute}={name}><h2>On {name}</h2>{PROSE} It has {name}.</div>" for name in names)
    assert "It has related-cookie-share" in MAIN.convert(f"{MENU}<main><h1>Queries</h1>{sections}</main>")


def test_a_lone_section_amid_the_text_stays():
    section = f"<section class=social-sharing><h2>Sharing</h2>{PROSE} Share it.</section>"
    assert "Share it." in MAIN.convert(f"{MENU}<main><h1>Queries</h1>{PROSE * 3}{section}{PROSE * 3}</main>")


@pytest.mark.parametrize("tag", ["h1", "h2"])
def test_the_headline_stays_wherever_it_is(tag):
    head = "<title>Seals return to the estuary | The Post</title><h1><a href=/>The Post</a></h1>"
    page = f"{head}<header class=promo-banner><{tag}>Seals return to the estuary</{tag}>{MENU}</header><div>{PROSE * 5}"
    assert "# Seals return to the estuary" in MAIN.convert(page)


def posts(name, count):
    post = "<div class={0}><div class=by><a href=/u>User {1}</a> 3 May 2024</div><div class=text>{2} Reply {1}.</div>"
    return "".join(post.format(name, number, PROSE) + "<a href=#r>Reply</a></div>" for number in range(count))


def test_comments_go_from_an_article_and_a_forums_posts_stay():
    article = f"{MENU}<article><h1>Queries</h1>{PROSE * 8}</article><div><h3>Comments</h3>{posts('comment', 5)}</div>"
    assert "Reply 2." not in MAIN.convert(article)
    assert "Reply 2." in MAIN.convert(f"{MENU}<div><h1>Slow queries?</h1>{posts('post', 5)}</div>")


@pytest.mark.parametrize(
    "needed",
    [
        "<table><tr><th>Package<th>Size<tr><td><a href=/a>Wanted</a><td><a href=/b>1</a></table>" + PROSE,
        "<p>There are three basic ideas:<ul><li><a href=/a>Wanted</a><li><a href=/b>Overload</a></ul>",
        "<aside class='admonition warning'><p>Wanted: паром будет ходить.</aside>" + PROSE,
        "<aside class=topic><p>References<p><a href=/a>Wanted</a>, 2009.</aside>",
    ],
    ids=["table", "introduced", "warning", "topic"],
)
def test_what_the_kept_text_needs_stays(needed):
    assert "Wanted" in MAIN.convert(f"{MENU}<main><h1>Queries</h1>{PROSE * 3}{needed}</main>")


def test_a_long_menu_goes_from_a_short_page():
    links = "".join(f"<li><a href=m{number}.html>harbour.Berth.method_{number}</a>" for number in range(300))
    main = "<main><h1>harbour.Berth.moor</h1><p>Ties the boat up.</main>"
    assert MAIN.convert(f"<div><nav><ul>{links}</ul></nav></div>{main}") == "# harbour.Berth.moor\n\nTies the boat up."


def test_the_label_of_a_kept_list_stays():
    label = "<div><a href=/news>Changes in July</a>:</div>"
    assert "Changes in July" in MAIN.convert(f"{MENU}{PROSE * 3}{label}<ul><li>{PROSE}</ul>")
