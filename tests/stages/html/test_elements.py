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


@pytest.mark.parametrize("empty", ["<title/>", '<script src="a"/>', "<style/>", "<iframe/>", "<code/>", "<textarea/>"])
@pytest.mark.parametrize(
    ("start", "name"),
    [
        ('<?xml version="1.0"?>', None),
        ('<html xmlns="http://www.w3.org/1999/xhtml">', None),
        ("", "a.xhtml"),
        ('<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "x">', None),
    ],
)
def test_xhtml_closes_its_empty_elements(start, name, empty):
    page = f"{start}{empty}<p>Text <![CDATA[a < b]]></p>".encode()
    assert to_markdown(page, name=name) == to_markdown([bytes([byte]) for byte in page], name=name) == "Text a < b"


def test_html_does_not_and_a_pasted_drawing_does_not_make_it_xhtml():
    assert to_markdown('<p>a<?xml version="1.0"?><script/>b</script><b/>c') == "a**c**"


@pytest.mark.parametrize("inside", ["<div>", "<div>" * 600, "<table><td>" * 600, "<span>" * 600], ids=range(4))
def test_a_skipped_element_ends_at_its_end_tag(inside):
    assert to_markdown(f"<video>{inside}fallback</video>Text") == "Text"


def test_attributes_that_matter_are_read_after_any_number_of_others():
    others = " ".join(f"data-{number}=x" for number in range(300))
    assert to_markdown(f"<img {others} alt=Chart {others} src=a.png alt=Second>") == "![Chart](a.png)"
