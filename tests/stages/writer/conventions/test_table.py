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
    "Chroma's gutter": ('<pre><span class="line"><span class="ln">1</span>a</span></pre>', "```\na\n```"),
    "Org mode's language": ('<pre class="src src-lisp">a</pre>', "```lisp\na\n```"),
    "WP Rocket's image": ('<img src="blank.gif" data-lazy-src="a.png">', "![](a.png)"),
    "a copy button": ("<p>a <button>Copy code</button>", "a"),
}


@pytest.mark.parametrize("name", CASES)
def test_conventions(name):
    page, markdown = CASES[name]
    assert to_markdown(page) == markdown


def test_every_row_can_be_found():
    """A row whose sign does not suit its meaning would be ignored."""
    by_pattern = meanings.BEFORE_LANGUAGE | meanings.PERMALINK_LABEL | meanings.COPY_BUTTON_LABEL
    by_value = meanings.LANGUAGE | meanings.LANGUAGE_SETTINGS | meanings.IMAGE_URL | meanings.IMAGE_URLS
    for row in table.CONVENTIONS:
        assert (row.sign.kind == "pattern") == bool(row.meaning & by_pattern), row
        assert (row.sign.kind == "level") == (row.meaning == meanings.LIST_LEVEL), row
        assert row.sign.kind == "present" or not row.meaning & by_value, row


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
