"""Hypothesis strategies for HTML, from tidy to broken."""

import html

from hypothesis import strategies as st

WORDS = ["lorem", "ipsum dolor.", "Sit amet,", " ", "\n", "漢字仮名。", "e\u0301", "👩\u200d🚀", "🇫🇷", "x" * 40, "1."]
WORDS += ["Item 1.", "PART II", "Title", "2024", "%", "•"]
SIGNS = [
    *"*_`~$[]()<>&\\#-+=|!:.\"'",
    "「",
    "」",
    "©",
    "&amp;",
    "---",
    "```",
    "http://a.b/",
    "http://a.b",
    "a",
    "b",
    " ",
]
TAGS = """p div span b i em strong del code a h1 h2 h3 ul ol li dl dt dd blockquote pre table tr td th thead
    caption br hr img sup sub button script style svg math mi title select template form font nav rt x-y
    ac:link section aside noscript""".split()
ATTRIBUTES = [
    *["", "", "", ' href="/a (b)"', ' href="#x"', " id=x", ' src="i.png" alt="a]"', " colspan=2", " rowspan=3"],
    *[" start=9", ' class="gutter"', ' class="katex"', ' class="MathJax"', ' class="language-c"', " hidden", "/"],
    *[' style="mso-list:l0 level2"', ' style="font-weight:700"', ' role="presentation"', ' type="math/tex"'],
    *[" role=tab", " role=tabpanel", " role=heading", " role=table", " role=row", " role=cell", " type=a"],
    *[" class=flex", " class=block", " class=note", " class=ql-indent-1", " class=code-block", " face=Symbol"],
    *[' style="white-space:pre-wrap"', ' style="page-break-after:always"', " class=material-icons", " title=t"],
]
ODDITIES = ["<!--", "-->", "<![CDATA[", "]]>", "&#x41", "&notit;", "\r\n", "\0", "</", "<?x>", "\xa0", "\u200b"]

prose = st.lists(st.sampled_from(WORDS), min_size=1, max_size=25).map(" ".join)
signs = st.lists(st.sampled_from(SIGNS), min_size=1, max_size=5).map(lambda parts: html.escape("".join(parts)))
soup = st.lists(
    st.one_of(
        st.builds("<{}{}>".format, st.sampled_from(TAGS), st.sampled_from(ATTRIBUTES)),
        st.builds("<{}{}>".format, st.sampled_from(TAGS), st.sampled_from(ATTRIBUTES)),
        st.sampled_from(TAGS).map("</{}>".format),
        prose,
        st.sampled_from(SIGNS + ODDITIES),
    ),
    min_size=8,
    max_size=70,
).map(lambda parts: ("<!doctype html>" + "".join(parts)).encode())


def wrapped(names, content):
    return st.builds(lambda name, inner: f"<{name}>{inner}</{name.split()[0]}>", st.sampled_from(names), content)


def joined(parts, most):
    return st.lists(parts, min_size=1, max_size=most).map("".join)


_leaves = signs | wrapped(["code"], signs) | st.just("<br>")
_marked = st.recursive(_leaves, lambda inner: wrapped(["b", "i", "del"], joined(inner, 3)), max_leaves=6)
inline = joined(_marked | wrapped(['a href="/u"'], joined(_marked, 2)), 4)

_lines = st.lists(prose, min_size=1, max_size=12).map("\n".join)
_table = joined(wrapped(["tr"], joined(wrapped(["td"], prose), 2)), 8).map("<table><tr><th>A<th>B{}</table>".format)
_block = wrapped(["p", "h1", "h3"], prose) | wrapped(["pre class=language-c"], _lines) | _table
document = joined(
    st.recursive(
        _block,
        lambda inner: (
            wrapped(["blockquote"], joined(inner, 3))
            | wrapped(["ul", "ol"], joined(wrapped(["li"], joined(inner, 2)), 3))
        ),
        max_leaves=6,
    ),
    4,
).map(str.encode)

options = st.builds(
    lambda size, share, **others: {"chunk_size": size, "overlap": int(size * share), **others},
    st.integers(1, 30) | st.integers(30, 400),
    st.sampled_from([0, 0.1, 0.5, 0.95]),
    output=st.sampled_from(["markdown", "markdown", "text"]),
    links=st.sampled_from(["text", "inline"]),
    heading_context=st.booleans(),
    extract_links=st.booleans(),
    clean_scripts=st.booleans(),
    main_content=st.sampled_from([False, False, True]),
    exclude=st.sampled_from([None, None, "div > b, .gutter"]),
    style=st.sampled_from([{}, {}, {"headings": "setext", "fence": "~~~", "spanned_cells": "mirror"}]),
)
