import pytest
from support.rendering import body, render

from ragparse import Parser, to_markdown


@pytest.mark.parametrize(
    ("html", "language"),
    [
        ('<pre><code class="hljs language-c++">x</code></pre>', "c++"),
        ('<div class="mw-highlight mw-highlight-lang-lua"><pre>x</pre></div>', "lua"),
        ('<pre data-lang="rust">x</pre>', "rust"),
        ('<div class="highlight highlight-source-js"><pre>x</pre></div>', "js"),
        ('<div class="language-ruby highlighter-rouge"><div class="highlight"><pre>x</pre></div></div>', "ruby"),
        ('<pre class="sourceCode haskell">x</pre>', "haskell"),
        ('<div class="highlight-default"><pre>x</pre></div>', ""),
        ('<div class="highlight-go"></div><pre>x</pre>', ""),
        ('<pre data-lang="a`b">x</pre>', ""),
    ],
)
def test_language(html, language):
    assert to_markdown(html) == f"```{language}\nx\n```"


@pytest.mark.parametrize(
    ("html", "code"),
    [
        ("<pre>\n\ta\n\n  b\n</pre>", "\ta\n\n  b"),
        ('<pre><span style="user-select:none">1</span>a</pre>', "a"),
        ('<div style="font-family: monospace; white-space: pre"><div>a</div><div>  b</div></div>', "a\n  b"),
        ("<pre><div>a</div>\n<div><br></div><div>b</div></pre>", "a\n\nb"),
        ('<pre><span class="line">a</span><span class="line">b</span></pre>', "a\nb"),
        ('<pre><span class="ln">1</span>a\n<span class="gutter">kept</span></pre>', "a\nkept"),
        (
            '<table class="js-file-line-container">\n <tr>\n <td class="blob-num">1</td>\n <td>a</td></tr>\n'
            ' <tr><td class="blob-num">2</td><td>  b</td>\n</tr></table>',
            "a\n  b",
        ),
        ("<pre>" + "a\n" * 20_000 + "````\nb</pre>", "a\n" * 20_000 + "````\nb"),
    ],
    ids=range(8),
)
def test_text_is_exact(html, code):
    assert "".join(node.text() for node in body(render(to_markdown(html))).css("pre")) == f"{code}\n"


def test_prose_in_a_gutter_stays():
    assert to_markdown('<div class="gutter"><p>Real text</div>') == "Real text"


def test_scripts_and_styles_can_be_kept():
    html = "<head><style>p{}</style><script>a<b</script></head><p>c"
    assert Parser(clean_scripts=False).convert(html) == "```javascript\na<b\n```\n\nc"
    assert Parser(clean_styles=False).convert(html) == "```css\np{}\n```\n\nc"
