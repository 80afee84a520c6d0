import pytest
from support.guarantees import in_pieces

from ragparse import Parser, Plugin, Rule, to_markdown
from ragparse.videos import video_embeds


@pytest.mark.parametrize(
    ("rule", "html", "markdown"),
    [
        (Rule(".x", "remove"), "a<div class=x>b</div>c", "a\n\nc"),
        (Rule("x-card", "block"), "<x-card>a</x-card><x-card>b</x-card>", "a\n\nb"),
        (Rule("div", "inline"), "a<div>b</div>c", "abc"),
        (Rule("kbd", "html"), "a <kbd k='\"'>*<i>&lt;</i><br></kbd>", 'a <kbd k="&quot;">&#42;<i>&lt;</i><br></kbd>'),
        (Rule("details", "wrap"), "<details open><b>a</b></details>", '<details open="">\n\n**a**\n\n</details>'),
        (Rule("mark", lambda element: f"=={element.markdown}=="), "a <mark><i>b</i></mark>.", "a ==*b*==."),
        (Rule("x-y", lambda element: f"{element.attributes['k']}\n{element.text}"), "<li><x-y k=v>*</x-y>", "- v\n  *"),
        (Rule("q", lambda element: f"«{element.markdown}»"), "<q>a <q>b</q></q>", "«a «b»»"),
        (Rule("ul, a", lambda element: None), "<ul><li><a href=/b>a</a></ul>", "- [a](/b)"),
    ],
)
def test_actions(rule, html, markdown):
    assert to_markdown(html, rules=[rule]) == to_markdown(in_pieces(html.encode()), rules=[rule]) == markdown


def test_a_function_that_declines_leaves_the_element_to_the_next_rule():
    rules = [Rule("b", "remove"), Rule("b", lambda element: "yes" if element.text == "a" else None, priority=1)]
    assert to_markdown("<b>a</b> <b>b</b> c", rules=rules) == "yes c"


def test_an_element_too_large_for_a_function_is_converted_as_usual():
    html = "<ul><li>" + "word " * 60_000 + "<template>x</template><li><i>end</i></ul>"
    rules = [Rule("ul", lambda element: "gone"), Rule("i", lambda element: "END")]
    assert to_markdown(html, rules=rules) == "- " + "word " * 59_999 + "word\n- END"


def test_transformers():
    plugin = Plugin(
        "tidy",
        text=lambda text: text.replace("secret word", "*"),
        block=lambda block: "" if block.text == "ad" else block.text.upper() if block.kind == "heading" else block.text,
        chunk=lambda chunk: None if "skip" in chunk.content else chunk,
    )
    html = b"<h1>top</h1><p>ad<p>secret word <code>secret word</code><h2>b</h2><p>skip"
    [chunk] = Parser(plugins=[plugin]).parse(bytes([byte]) for byte in html)
    assert (chunk.content, chunk.metadata.headings) == ("# TOP\n\n\\* `secret word`", ["TOP"])


@pytest.mark.parametrize(
    "make",
    [
        lambda: Rule("p[", "remove"),
        lambda: Rule("p", "erase"),
        lambda: Plugin(""),
        lambda: Plugin("a", rules=["p"]),
        lambda: Plugin("a", text="upper"),
        lambda: Parser(plugins=[Plugin("a"), Plugin("a")]),
    ],
)
def test_mistakes_are_found_on_registering(make):
    with pytest.raises(ValueError, match=r"selector|action|plugin"):
        make()


def test_the_video_plugin():
    html = '<iframe src="https://www.youtube.com/embed/a1_B?x" title="A [b]"></iframe><iframe src="/ad">x</iframe>'
    assert to_markdown(html, plugins=[video_embeds]) == "[A \\[b\\]](https://youtu.be/a1_B)"


@pytest.mark.parametrize("text", ["👩\u200d👩\u200d👧", "می\u200cخواهم", "x" * 40_000], ids=range(3))
def test_kept_html_is_the_same_however_it_is_read(text):
    parser, page = Parser(rules=[Rule("code", "html")]), f"<b><code>{text}</code></b>"
    assert parser.convert(iter(page)) == parser.convert(page)
    assert text[:100] in parser.convert(iter(page))
