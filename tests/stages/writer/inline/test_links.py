import pytest

from ragparse import Parser, to_markdown


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<a href="b?z=1&a=2#f">x</a>', "[x](https://e.example/a/b?z=1&a=2#f)"),
        ('<base href="/root/"><base href="/no/"><img src="i.png" alt=x>', "![x](https://e.example/root/i.png)"),
        ('<a href=" JaVa\tScript:go()">x</a> <a href="data:text/html,y">y</a>', "x y"),
        ('<base href="javascript://%0a"><a href="#a">x</a>', "[x](https://e.example/a/page#a)"),
        ('<a href="/M_(p)" title=\'a "b"\'>x</a>', '[x](https://e.example/M_(p) "a \\"b\\"")'),
        ('<img srcset="/s.png 1x, /l,1.png 2x" alt="">', "![](https://e.example/l,1.png)"),
        ('<picture><source srcset="/p.webp"></picture>a <img alt=x>', "a x"),
        ('<picture><source srcset="/p.webp"><img alt=x></picture>', "![x](https://e.example/p.webp)"),
        ('<img src="data:image/png;base64,AAAA" alt="chart">', "chart"),
        ("<a href=/c><h3>a</h3><p>b</a>", "### [a](https://e.example/c)\n\n[b](https://e.example/c)"),
        ("wow!<a href=/c>a</a><a href=/d></a>", "wow\\![a](https://e.example/c)"),
    ],
)
def test_inline_links(html, markdown):
    assert to_markdown(html, url="https://e.example/a/page") == markdown


def test_by_default_only_the_text_stays():
    assert Parser().convert("<a href=/a>Home</a><a href=/b>News</a><img src=i alt=Logo>x") == "Home News Logo x"


def test_an_unclosed_link_stops_repeating_its_url():
    assert to_markdown("<a href=/u>" + "<p>x" * 500).count("(/u)") == 64


def test_each_chunk_lists_its_own_links_and_images():
    rows = "".join(f"<tr><td>a|{n}<td><a href=/{n}>link <b>{n}</b></a><img src=/{n}.png>" for n in range(30))
    html = f"<ul><li><table><tr><th>A<th>B{rows}</table></ul>"
    parser = Parser(chunk_size=120, extract_links=True)
    chunks = list(parser.parse(html, url="https://e.example/"))
    assert [link.url for chunk in chunks for link in chunk.metadata.links] == [
        f"https://e.example/{n}" for n in range(30)
    ]
    assert sum(len(chunk.metadata.images) for chunk in chunks) == 30
    assert all(f"link **{link.text[5:]}**" in chunk.content for chunk in chunks for link in chunk.metadata.links)
    assert parser.convert(html) == Parser().convert(html)


def test_an_empty_link_in_code_leaves_no_backticks():
    assert to_markdown("<code><a href=x></a></code> b", style={"empty_links": "keep"}) == "[](x) b"
