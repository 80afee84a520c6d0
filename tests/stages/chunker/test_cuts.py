import statistics

from support.rendering import select

from ragparse import Parser

SENTENCE = "The tide came in over the flats. "


def contents(html, size, overlap=0, **options):
    return [chunk.content for chunk in Parser(chunk_size=size, overlap=overlap, **options).parse(html)]


def test_big_headings_start_a_chunk_and_small_sections_merge():
    html = "<h1>A</h1><h2>B</h2><p>b<h3>C</h3><p>c<h2>D</h2><p>d"
    chunks = list(Parser().parse(html))
    assert [chunk.content for chunk in chunks] == ["# A\n\n## B\n\nb\n\n### C\n\nc", "## D\n\nd"]
    assert [chunk.metadata.headings for chunk in chunks] == [["A", "B"], ["A", "D"]]
    assert len(contents(html, 500, split_levels=[1, 2, 3])) == 3
    assert len(contents(html, 500, split_levels=[])) == 1


def test_a_heading_stays_with_what_follows():
    assert contents(f"<p>{SENTENCE * 2}<h3>Next</h3><p>{SENTENCE}", 90)[1].startswith("### Next\n\nThe tide")


def test_boundaries_by_rank():
    assert contents("<p>One two three four. Five six seven eight", 30)[0] == "One two three four."
    assert contents("<p>Ask the kindly Dr. Lee about it today", 30)[0] == "Ask the kindly Dr. Lee about"
    assert contents("<p>春眠不觉晓处处闻啼。夜来风雨声花落", 14)[0] == "春眠不觉晓处处闻啼。"
    assert contents("<p>" + "a" * 25, 10) == ["a" * 10, "a" * 10, "a" * 5]


def test_what_fits_is_not_cut():
    assert contents("<p>Go <a href=/u>to the far shore</a> now", 22, 5, links="inline")[1] == "[to the far shore](/u)"
    assert contents("<p>Run this<pre>one\ntwo\nthree</pre>", 25, 10) == ["Run this", "```\none\ntwo\nthree\n```"]


def test_overlap_is_the_longest_end_that_starts_a_word_outside_code():
    first, second = list(
        Parser(chunk_size=40, overlap=14).parse("<p>Aaaa bbbb cccc dddd <code>ee ff</code> gg hh. Ii jj kk")
    )
    assert (first.content[-6:], second.content, second.metadata.overlap) == ("gg hh.", "`ee ff` gg hh. Ii jj kk", 14)
    assert contents("<p>Aaaa bbbb cccc dddd <code>ee ff</code> gg hh. Ii jj kk", 40, 12)[1] == "gg hh. Ii jj kk"


def test_there_is_no_overlap_across_a_heading():
    assert contents(f"<p>{SENTENCE}<h3>B</h3><p>{SENTENCE}", 50, 20)[1].startswith("### B")


def test_each_piece_of_a_table_or_of_code_stands_alone_even_in_a_list():
    rows = "".join(f"<tr><td>{n}<td>x" for n in range(40))
    code = "\n".join(f"  line({n})" for n in range(40))
    for frame in ["{}", "<blockquote>{}", "<ol><li><ul><li>{}"]:
        pieces = contents(frame.format(f"<table><tr><th>N<th>V{rows}</table>"), 120, 30)
        assert all(select(piece, "th") == ["N", "V"] for piece in pieces)
        assert [cell for piece in pieces for cell in select(piece, "td:first-child")] == list(map(str, range(40)))
        pieces = contents(frame.format(f"<pre class=language-py>{code}</pre>"), 120, 30)
        assert [word for piece in pieces for word in select(piece, "code.language-py")[0].split()] == code.split()


def test_a_wide_header_is_not_repeated():
    pieces = contents(f"<table><tr><th>{'h' * 70}<th>b" + "<tr><td>1<td>2" * 30, 100)
    assert sum("hhh" in piece for piece in pieces) == 1


def test_heading_context_is_the_whole_path():
    pieces = contents(f"<h1>A &lt;b&gt;</h1><h2>C</h2><p>{SENTENCE * 3}<h2>D</h2><p>d", 90, heading_context=True)
    assert [piece.partition("\n")[0] for piece in pieces] == ["A \\<b> > C", "A \\<b> > C", "A \\<b> > D"]


def test_anchors_and_terms():
    html = (
        '<section id=s><span id=old></span><h1>A</h1><p>a<h2><span id="b c">B</span></h2><p>b'
        "<dl><dt id=f>f(x)<dd><p>" + SENTENCE * 2 + "</dl><p>" + SENTENCE * 2 + "<p><a name=n></a>" + SENTENCE * 2
    )
    chunks = Parser(chunk_size=74, overlap=0).parse(html, url="https://e.example/p#top")
    assert [(chunk.metadata.headings[1:], chunk.url.partition("#")[2]) for chunk in chunks] == [
        ([], "s"),
        (["B"], "b%20c"),
        (["B", "f(x)"], "f"),
        (["B"], "f"),
        (["B"], "n"),
    ]


def test_an_edit_keeps_the_ids_of_the_rest():
    paragraphs = [f"<p>{SENTENCE * (n % 7 + 1)}Paragraph {n}." for n in range(100)]
    before = {chunk.id for chunk in Parser().parse("".join(paragraphs), name="a")}
    changes = []
    for place in range(0, 100, 5):
        edited = "".join([*paragraphs[:place], paragraphs[place] + " A new sentence.", *paragraphs[place + 1 :]])
        changes.append(len({chunk.id for chunk in Parser().parse(edited, name="a")} - before))
    assert statistics.median(changes) <= 3
    assert before.isdisjoint(chunk.id for chunk in Parser().parse("".join(paragraphs), name="b"))


def test_ids_stay_distinct_once_the_table_of_repeats_is_full():
    html = "".join(f"<p>{n:05}" for n in range(17_000)) + "<p>again<p>again<p>00001"
    assert len({chunk.id for chunk in Parser(chunk_size=5).parse(html)}) == 17_003


def test_a_heading_takes_the_anchor_just_after_it_and_never_a_repeated_id():
    html = "<h2 id=a>A</h2><a name=x></a><p>a<div><h2>B</h2><a id=b href=#b></a></div><p>b<h2 id=a>C</h2><p>c"
    assert [chunk.metadata.anchor for chunk in Parser().parse(html)] == ["a", "b", "b"]


def test_a_heading_does_not_take_the_id_of_a_search_box():
    html = "<div id=search><form><input id=words></form></div><h2>A</h2><p>a<div id=b><h2>B</h2><p>b"
    assert [chunk.metadata.anchor for chunk in Parser().parse(html)] == [None, "b"]


def test_overlap_opens_no_heading_or_fence():
    assert contents(f"<p>{SENTENCE * 2}use ~~~ # ok.<p>{SENTENCE}", 90, 10)[1].startswith("ok.")


def test_a_chunk_that_starts_in_a_table_without_a_header_goes_on_past_code():
    page = "<table><tr><th>a<th>b" + "<tr><td>first cell<td>second cell" * 8 + "</table><pre>x=1</pre><p>after"
    chunks = list(Parser(chunk_size=200, overlap=0, table_format="records").parse(page.encode()))
    assert "second cell" in chunks[-1].content
    assert chunks[-1].content.endswith("x=1\n```\n\nafter")
