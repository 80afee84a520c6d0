"""One case for each generator's convention that no test of a construct shows. A new row gets a case here."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ragparse
from ragparse import to_markdown
from ragparse.stages.writer.conventions import meanings, table

CASES = {
    "MediaWiki's edit link": ('<h2>Tides<span class="mw-editsection">[edit]</span></h2>', "## Tides"),
    "Sphinx's permalink": ('<dt>moor()<a class="headerlink" href="#moor">¶</a>', "moor()"),
    "Sphinx's source link": ('<dt>moor()<a href="m"><span class="viewcode-link">[source]</span></a>', "moor()"),
    "Sphinx's classifier": ('<dt><b>n</b><span class="classifier">int</span>', "**n** int"),
    "Sphinx's environment": (
        r'<p>\begin{a*}\end{a*}<div class="math">\begin{a*} x &amp; y\\ \{z\}\end{a*}</div>',
        "\\begin{a\\*}\\end{a\\*}\n\n" + r"$$\begin{a*} x & y\\ \{z\}\end{a*}$$",
    ),
    "DocBook's note": ('<table summary="Note"><tr><td rowspan=2><th>Note<tr><td>Moor.</table>', "Note\n\nMoor."),
    "Haddock's permalink": ('<p>moor :: Boat <a href="#v:moor" class="selflink">#</a>', "moor :: Boat"),
    "nested environments": (
        r'<div class="math">\begin{a}\begin{a}x\end{a}\end{a} \begin{document}\end{document}</div>',
        r"$$\begin{a}\begin{a}x\end{a}\end{a}$$ \begin{document}\end{document}",
    ),
    "Chroma's gutter": ('<pre><span class="line"><span class="ln">1</span>a</span></pre>', "```\na\n```"),
    "Org mode's language": ('<pre class="src src-lisp">a</pre>', "```lisp\na\n```"),
    "WP Rocket's image": ('<img src="blank.gif" data-lazy-src="a.png">', "![](a.png)"),
    "Inline XBRL's header": ("<ix:header><ix:hidden>false</ix:hidden></ix:header>a", "a"),
    "a shadow root": ('<x-y><template shadowrootmode="open"><p>a</template></x-y><template>b</template>', "a"),
    "Confluence's status": (
        '<p>It is <ac:structured-macro ac:name="status"><ac:parameter ac:name="colour">Green</ac:parameter>'
        '<ac:parameter ac:name="title">DONE</ac:parameter></ac:structured-macro>.',
        "It is DONE.",
    ),
    "a permalink after its heading": ('<h2>Moor</h2><a href="#moor"><svg></svg><span>Permalink</span></a>', "## Moor"),
    "Material's icons": ('<p>Call<i class="material-icons-round">phone</i>us <mat-icon>home</mat-icon>', "Call us"),
    "Quill's formula": ('<span class="ql-formula" data-value="e=mc^2"><span>x</span></span>', "$e=mc^2$"),
    "WordPress's formula": ('<img class="latex" alt="a+b" src="l.png">', "$a+b$"),
    "Gemini's formula": ('<div class="math-block" data-math="x^2"><span>z</span></div>', "$$x^2$$"),
    "CodeMirror 5": (
        '<div class="CodeMirror-code"><div><div class="CodeMirror-gutter-wrapper">1</div><pre>if a:</pre></div>'
        "<div><pre>  b</pre></div></div>",
        "```\nif a:\n  b\n```",
    ),
    "Ace": (
        '<div class="ace_gutter">1</div><div class="ace_text-layer"><div class="ace_line">a</div>'
        '<div class="ace_line">  b</div></div>',
        "```\na\n  b\n```",
    ),
    "VitePress's label": ('<div class="language-sh"><span class="lang">sh</span><pre>a</pre></div>', "```sh\na\n```"),
    "a language's name in a menu": ('<div><span class="lang">EN</span></div>', "EN"),
    "a title inside code": ('<pre><div class="code-title">app.js</div><code>a</code></pre>', "app.js\n\n```\na\n```"),
    "a header that is code": ('<pre><div class="diff-header">--- a/x</div>+b</pre>', "```\n--- a/x\n+b\n```"),
    "a spreadsheet's formula": ('<span data-formula="=A1*2">84</span>', "84"),
    "a tooltip inside code": ("<pre>a<span role=tooltip>int</span> = 1</pre>", "```\na = 1\n```"),
    "a fragment that is not Doxygen's": ('<div class="fragment"><p>A slide.</p></div>', "A slide."),
    "a wrapper of code": ('<div class="code-block"><p>Run:</p><pre>a</pre></div>', "Run:\n\n```\na\n```"),
    "Ad Inserter's block": ('<div class="code-block code-block-2">Advert</div>', "Advert"),
    "Quill's mixed list": (
        '<ol><li data-list=ordered>a<li data-list=bullet class="ql-indent-1">b<li>c<li data-list=checked>d</ol>',
        "1. a\n   - b\n2. c\n\n- [x] d",
    ),
    "a copy button": ("<p>a <button>Copy code</button>", "a"),
}


@pytest.mark.parametrize("name", CASES)
def test_conventions(name):
    page, markdown = CASES[name]
    assert to_markdown(page) == markdown


def test_every_row_can_be_found():
    """A row whose sign does not suit its meaning would be ignored."""
    by_pattern = meanings.BEFORE_LANGUAGE | meanings.PERMALINK_LABEL | meanings.COPY_BUTTON_LABEL
    by_pattern |= meanings.RUNNING_HEADER_LABEL
    by_value = meanings.LANGUAGE | meanings.LANGUAGE_SETTINGS | meanings.IMAGE_URL | meanings.IMAGE_URLS
    by_value |= meanings.TEX_SOURCE
    for row in table.CONVENTIONS:
        assert (row.sign.kind == "pattern") == bool(row.meaning & by_pattern), row
        assert (row.sign.kind == "level") == (row.meaning == meanings.LIST_LEVEL), row
        assert row.sign.kind == "present" or not row.meaning & by_value, row
        if row.sign.kind.endswith("class"):
            assert all(len(name) > 3 for name in row.sign.value.split() if name.endswith("*")), row


@pytest.mark.parametrize(
    ("sign", "element"),
    [
        ("signs.has_class('z')", '<b class="a Z">'),
        ("signs.first_class('zap')", '<p class=" zap a">'),
        ("signs.attribute('data-new')", "<x-y data-new>"),
        ("signs.attribute_is('data-kind', 'ad')", "<li DATA-KIND=AD>"),
        ("signs.style('position', 'fixed')", '<div style="top:0; position: fixed">'),
    ],
)
def test_a_new_row_is_all_that_it_takes(tmp_path, sign, element):
    package = Path(ragparse.__file__).parent
    shutil.copytree(package, tmp_path / "ragparse", ignore=shutil.ignore_patterns("__pycache__"))
    with open(tmp_path / "ragparse/stages/writer/conventions/table.py", "a", encoding="utf-8") as file:
        file.write("from ragparse.stages.writer.conventions import signs\n")
        file.write(f"CONVENTIONS.append(Convention('New', meanings.CLUTTER, {sign}))\n")
    script = f"import ragparse; print(ragparse.to_text({'<p class=zip>kept</p>' + element + 'dropped'!r}))"
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True).stdout.split() == [b"kept"]
