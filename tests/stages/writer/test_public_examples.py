import json

import pytest
from support.data import shared
from support.rendering import body, letters, meaning, render

from ragparse import to_markdown

STYLES = [{}, {"emphasis": "_", "strong": "__", "bullet": "*"}, {"bullet": "+", "headings": "setext", "fence": "~~~"}]


def commonmark():
    examples = json.loads(shared("data/commonmark/examples.json").read_text("utf-8"))
    return [example for example in examples if render(example["markdown"]) == render(example["markdown"], False)]


@pytest.mark.parametrize("style", STYLES)
def test_commonmark_html_keeps_its_meaning(style):
    changed = [
        example["example"]
        for example in commonmark()
        if meaning(render(to_markdown(example["html"], style=style))) != meaning(example["html"])
    ]
    assert changed == []


def test_commonmark_markdown_keeps_its_meaning():
    changed = [
        example["example"]
        for example in commonmark()
        if meaning(render(to_markdown(example["markdown"].encode(), format="markdown"))) != meaning(example["html"])
    ]
    # Its [[foo]] is a wiki link here.
    assert changed == [592]


def test_the_golden_files_of_html_to_markdown_have_no_text_that_ours_lack():
    for path in sorted(shared("data/html-to-markdown").glob("*.in.html")):
        markdown = path.with_name(path.name.replace(".in.html", ".out.md")).read_text("utf-8")
        # One golden file lets the text "&ouml;" turn into a letter.
        golden = body(render(markdown.replace("&ouml;", "&amp;ouml;")))
        ours = letters(body(render(to_markdown(path))).text())
        assert [word for word in map(letters, golden.text().split()) if word not in ours] == [], path.name
