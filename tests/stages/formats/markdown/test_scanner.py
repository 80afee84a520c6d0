import re
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.guarantees import check

from ragparse import Parser, to_markdown
from ragparse.core import limits

# Each W is a word that a reader of the published page sees.
BLOCKS = [
    *("W W.", "# W", "## W {#id}", "W\n===", "> W\n> W", "- W\n\n- W\n\n  W", "1. W\n   - W", "---", "    W"),
    *("```py\nW\n\n# W\n```", "~~~\n<W>\n{% W %}\n~~~", "| W | W |\n|-|-|\n| W | W |", "W\n: W", "[W][r] `W` *W*"),
    *("<!--\nhidden\n\nhidden\n-->", "<div>\nW\n</div>", "<pre>\nW\n\nW\n</pre>", "<script>\na\n\nb\n</script>"),
    *("$$\nW\n$$", "$W$ $5 W $10", "\\(W^2\\)", ":::tip W\nW\n:::", '!!! note "W"\n\n    W\n\n    W', "> [!NOTE]\n> W"),
    *('=== "W"\n\n    ```\n    W\n    ```', '{% hint style="info" %}\nW\n{% endhint %}', '{{< alert "W W" >}}'),
    *("{% highlight c %}\nW\n\nW\n{% endhighlight %}", "```{note}\nW\n```", "[[W]] :W: W", "import W from the W"),
    *("+-+-+\n|W|W|\n+=+=+\n|W| |\n|W|W|\n+-+-+", "+--+\n| W | W", "[W W]{.a} {{</* W */>}}"),
    *("```{note}\n---\na: hidden\ncaption: W\n  W\n---\nW\n```", "/// tip | W\n    a: hidden\nW\n///"),
    *(
        '<Card title="W">\n  W\n\n  W\n</Card>',
        "import A from 'a'",
        "{/* hidden */}",
        "List<W> {W} a<b W",
        "W <iframe>",
    ),
]
SIGNS = [*"\n\n\n  \t`*_#>-|:[]()<{}$%\\!=+\"'", "```", ":::", "{%", "{{<", "<A", "</A>", "![", "\\(", "é", "\x1b["]


def numbered(text):
    numbers = count()
    return re.sub("W", lambda _: f"w{next(numbers)}x", text)


documents = st.lists(st.sampled_from(BLOCKS), max_size=40).map(lambda blocks: numbered("\n\n".join(blocks)))


# A block is cut inside only if it weighs more than a quarter of the window.
@given(documents, st.sampled_from(["markdown", "mdx"]), st.integers(800, 3000))
def test_any_window_and_any_cut_give_the_same_chunks(text, format, window):
    parser, page = Parser(chunk_size=120, overlap=20), f"[r]: /u\n\n{text}".encode()
    whole = list(parser.parse(page, format=format))
    with patch.object(limits, "MARKDOWN_WINDOW", window):
        assert check(parser, page, format=format)[1] == whole


@given(documents, st.sampled_from(["markdown", "mdx"]), st.integers(8, 400))
def test_no_word_is_lost_and_nothing_hidden_shows(text, format, window):
    with patch.object(limits, "MARKDOWN_WINDOW", window):
        converted = Parser().convert(f"a\n\n{text}".encode(), format=format)
    assert re.findall(r"w\d+x", converted) == re.findall(r"w\d+x", text)
    assert "hidden" not in converted


@given(st.lists(st.sampled_from(SIGNS), max_size=30).map("".join), st.sampled_from(["markdown", "mdx"]))
def test_nothing_left_open_takes_the_paragraphs_after_it(noise, format):
    assert Parser().convert(f"a\n\n{noise}\n\nfirst\n\nsecond".encode(), format=format).count("second") == 1


def test_long_text_gives_the_same_however_it_is_cut():
    page = numbered("\n\n".join(BLOCKS * 160)).encode()
    assert len(page) > limits.MARKDOWN_WINDOW
    check(Parser(), page, format="markdown")


@pytest.mark.parametrize(
    ("start", "filling", "end"),
    [("<!--", "hidden\n\n", "-->"), ("<style>\n", "hidden\n\n", "</style>"), ("![](data:a/b;base64,", "hidden", ")")],
)
def test_what_is_hidden_may_be_longer_than_a_window(start, filling, end):
    text = Parser().convert(f"a\n\n{start}{filling * (limits.MARKDOWN_WINDOW // 4)}{end}\n\nb", format="markdown")
    assert text == "a\n\nb"


def test_githubs_slugs_of_repeated_headings():
    outline = Parser().inspect(b"# a\n# a-1\n# a\n# a\n# a-2\n# ?\n# ?", format="markdown").outline
    assert [heading.anchor for heading in outline[:5]] == ["a", "a-1", "a-2", "a-3", "a-2-1"]
    assert to_markdown("[a](<my page>)", format="markdown") == "[a](my%20page)"
