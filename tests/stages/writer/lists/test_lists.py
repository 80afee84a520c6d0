import pytest

from ragparse import to_markdown


def word_item(level, marker, text):
    number = f"<![if !supportLists]><span style='mso-list:Ignore'>{marker}<span>&nbsp;</span></span><![endif]>"
    return f"<p class=MsoListParagraph style='mso-list:l0 level{level} lfo1'>{number}{text}<o:p></o:p></p>"


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<ol start=9><li>a<li><p>b<p>c<li value=20>d</ol>", "9. a\n10. b\n\n    c\n\n20. d"),
        (
            "<ul><li><input type=checkbox checked> a<li><input type=checkbox>b<li>[x] c</ul>",
            "- [x] a\n- [ ] b\n- \\[x] c",
        ),
        ("<ul><li>a</ul><ul><li>b</ul><ol><li>c</ol><ol><li>d</ol>", "- a\n\n* b\n\n1. c\n\n1) d"),
        ("<ul><li>a</li>b<ul><li>c</ul><ul><li>d</ul></ul>", "- a\n\n  b\n\n  - c\n\n  * d"),
        ("".join(f'<ol class="c1 lst-kix_b-{n} start"><li>x</ol>' for n in (0, 1, 0)), "1. x\n   1. x\n2. x"),
        ("<li>a<li>b", "- a\n- b"),
        ("<ul><li><li>a<ol start=3><li>b</ol></ul>", "- a\n\n  3. b"),
        ("<blockquote>a<blockquote><ul><li>b</ul></blockquote></blockquote>", "> a\n>\n> > - b"),
        (word_item(1, "1.", "a") + word_item(2, "o", "b") + word_item(1, "2.", "c"), "1. a\n   - b\n2. c"),
        (
            "<ac:task-list><ac:task><ac:task-id>1</ac:task-id><ac:task-status>complete</ac:task-status>"
            '<ac:task-body>see <ac:link><ri:page ri:content-title="Plan"/></ac:link></ac:task-body></ac:task>',
            "- [x] see Plan",
        ),
    ],
)
def test_spelling(html, markdown):
    assert to_markdown(html) == markdown


def test_nesting_stops_at_sixteen_levels():
    lines = to_markdown("<ul><li>x" * 40).splitlines()
    assert (len(lines), lines[-1]) == (40, "  " * 15 + "- x")


def test_styles():
    html = "<h1>Top</h1><h3>b</h3><ul><li><i>c</i> <b>d</b> <s>e</s> *f*<a href=/g></a></ul><hr><pre>h</pre>"
    style = {"headings": "setext", "bullet": "+", "emphasis": "_", "strong": "__", "rule": "* * *", "fence": "~~~"}
    style |= {"strikethrough": False, "escape": "off", "empty_links": "keep"}
    assert to_markdown(html, style=style) == "Top\n===\n\n### b\n\n+ _c_ __d__ e *f*[](/g)\n\n* * *\n\n~~~\nh\n~~~"


@pytest.mark.parametrize(
    ("page", "markdown"),
    [
        ("<ol type=a start=26><li>x<li>y</ol>", "- z. x\n- aa. y"),
        ("<ol style='list-style-type: upper-roman'><li value=4>x<li>y</ol>", "- IV. x\n- V. y"),
    ],
)
def test_lettered_lists_keep_their_letters(page, markdown):
    assert to_markdown(page) == markdown
