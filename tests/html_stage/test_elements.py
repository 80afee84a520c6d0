import pytest

from ragparse import to_markdown


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>a<p>b<div>c</div>d", "a\n\nb\n\nc\n\nd"),
        ("<ul><li>a<li>b<ul><li>c</ul><li>d</ul>", "- a\n- b\n  - c\n- d"),
        ("<dl><dt>a<dd>b<dt>c</dl>", "a\n\nb\n\nc"),
        ("<table><th>a<th>b<tr><td>1<td>2</table>c", "| a | b |\n| --- | --- |\n| 1 | 2 |\n\nc"),
        ("<table>early<tr><th>a<th>b</table>", "early\n\n| a | b |\n| --- | --- |"),
        ("<h1>a<h2>b</h1>c", "# a\n\n## b\n\nc"),
        ("<b>a<p>b</b>c</p>", "**a**\n\n**b**c"),
        ("<b>a <i>b</b> c</i>", "**a *b*** *c*"),
        ("<a href=/1>a <a href=/2>b</a> c", "[a](/1) [b](/2) c"),
        ("a</p>b</br>c</span></div>", "a\n\nb  \nc"),
        ("<td>a</td><td>b</td>", "a\n\nb"),
        ("<svg><style>.a{}</style><title>t</title><text>a</text><text>b</text><p>c", "a b\n\nc"),
        ("<svg><text><![CDATA[a > b]]></text></svg> <![CDATA[gone]]>", "a > b"),
        ("<select><option>a<input>b", "b"),
        ("<head><meta charset=utf-8>a<title>t</title></head><body>b</body></html>c", "abc"),
        ("<noscript><p>a</p></noscript><template><p>b</template><textarea>c</textarea>", "a"),
        ("<P CLASS=x>A<BR>B", "A  \nB"),
    ],
)
def test_markup_is_read_as_a_browser_reads_it(html, markdown):
    assert to_markdown(html) == markdown


@pytest.mark.parametrize("tag", ["div", "font"])
def test_text_and_scripts_are_told_apart_past_the_depth_limit(tag):
    assert to_markdown(f"<{tag}>" * 700 + "<h2>a</h2><script>b</script><template><p>c</template>") == "## a"
