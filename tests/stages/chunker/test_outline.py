import pytest

from ragparse import Parser

AFTER = "<p>" + "The function splits a string at a delimiter. " * 4


def chunks(page, format="html", **options):
    return list(Parser(chunk_size=120, overlap=0, **options).parse(page, format=format))


@pytest.mark.parametrize("main_content", [False, True])
@pytest.mark.parametrize(
    "box",
    [
        '<div class="note"><h3>Note</h3><p>Old versions differ.</div>',
        "<aside><h2>Related</h2></aside>",
        "<section><h3>Example</h3><p>A short one.</section>",
        "<blockquote><h1>Quoted</h1><p>Words.</blockquote>",
        "<ul><li><h2>Card</h2></ul>",
        "<nav><section><h2>Contents</h2></section><p>One</nav>",
    ],
)
def test_a_heading_ends_with_its_box(box, main_content):
    page = f"<h2>Strings</h2>{AFTER}{box}{AFTER}"
    assert chunks(page, main_content=main_content)[-1].metadata.headings == ["Strings"]


@pytest.mark.parametrize(
    "wrapper",
    [
        "<div><h2>Strings</h2><p>By the editors</div>",
        "<section><h2>Strings</h2></section>",
        "<ol><li><h2>Strings</h2></ol>",
        "<section><h1>Strings</h1><p>A guide.<h2>Intro</h2><p>Short.</section>",
    ],
)
def test_a_heading_outlives_its_wrapper(wrapper):
    assert chunks(wrapper + AFTER)[-1].metadata.headings == ["Strings"]


def test_a_note_stays_under_its_section():
    page = f"<h4>Strings</h4><div class=note><h3>Note</h3>{AFTER}</div>"
    assert chunks(page)[-1].metadata.headings == ["Strings", "Note"]


@pytest.mark.parametrize(
    ("head", "context"),
    [
        ("<title>Moor | Harbour Co</title>", "Moor > Limits"),
        ("<title>Harbour - Moor</title><meta property=og:site_name content=Harbour>", "Moor > Limits"),
        ("<title>Moor — Harbour 2.1 documentation</title>", "Moor > Limits"),
        ("<title>Moor - The Harbour Company</title><h1>Moor</h1>", "Moor > Limits"),
        ("<title>Mooring boats | Guides | Harbour</title>", "Mooring boats > Limits"),
        ("<title>Limits - A Much Longer Name</title>", "Limits"),
        ("<title>Limits</title>", "Limits"),
    ],
)
def test_the_context_starts_with_the_title(head, context):
    assert chunks(f"{head}<h2>Limits</h2>{AFTER}", heading_context=True)[-1].content.startswith(f"{context}\n\n")


def test_the_title_of_frontmatter_is_taken_whole():
    page = "---\ntitle: Plans - Pro\n---\n## Limits\n\nFifty seats."
    assert chunks(page, "markdown", heading_context=True)[0].content.startswith("Plans - Pro > Limits\n\n")


def test_the_title_falls_back_to_the_first_main_heading():
    assert {chunk.metadata.title for chunk in chunks(f"<h1>Moor</h1>{AFTER}<h1>Index</h1>{AFTER}")} == {"Moor"}


def test_no_chunk_has_half_of_an_emphasis_that_would_fit():
    page = "<p>" + "Slack water comes <b>twice between <i>every</i> pair of tides</b> here. " * 12
    for size in range(60, 140, 7):
        for chunk in Parser(chunk_size=size, overlap=25).parse(page):
            assert chunk.content.count("**") % 2 == 0
