import pytest
from support.data import SAMPLES

from ragparse import Parser


def test_a_chunk_has_the_metadata_of_its_page():
    assert next(Parser().parse(SAMPLES / "news.html")).metadata.page == {
        "language": "en-GB",
        "title": "Harbour footbridge reopens after two years",
        "site": "The Estuary Post",
        "description": "The swing bridge carries walkers again, four months late and under budget.",
        "canonical": "https://estuary.example/news/footbridge-reopens",
        "date": "2026-05-14",
        "author": "Transport desk",
    }


def test_a_chunk_has_only_what_came_before_its_end():
    html = '<h1>A</h1><p>a<h1>B</h1><meta name=author content="Late"><p>b'
    assert [chunk.metadata.page for chunk in Parser().parse(html)] == [{}, {"author": "Late"}]


def test_json_ld_is_followed_through_its_graph_and_skipped_if_broken():
    graph = '{"@graph": [{"@type": "Article", "author": [{"@id": "#p"}, "B"]}, {"@id": "#p", "name": "A &amp; Co"}]}'
    scripts = "".join(f'<script type="application/ld+json">{data}</script>' for data in ["{broken", "[" * 999, graph])
    found = Parser().inspect(scripts)
    assert (found.metadata, len(found.structured_data)) == ({"author": "A & Co, B"}, 1)


@pytest.mark.parametrize(
    ("written", "date"),
    [("2024-02-03T10:00Z", "2024-02-03"), ("Feb. 3rd, 2024", "2024-02-03"), ("01/02/2024", None), ("2024-13-45", None)],
)
def test_dates(written, date):
    assert Parser().inspect(f'<meta name=date content="{written}">').metadata.get("date") == date


def test_inspect_also_reads_the_byline():
    html = "<title>Tides | Site</title><h1>Tides</h1><p class=byline>By Sample Writer on 3 May 2024</p>"
    assert Parser().inspect(html).metadata == {"title": "Tides", "author": "Sample Writer", "date": "2024-05-03"}


def test_inspect_lists_what_the_page_holds():
    found = Parser().inspect(SAMPLES / "docs.html", url="https://ferry.example/docs/retries")
    assert [(heading.level, heading.anchor) for heading in found.outline][::4] == [
        (1, "configuring-retries"),
        (7, "ferry.Queue.requeue"),
    ]
    assert {link.text: link.url for link in found.links}["dead-letter queue"].endswith("/docs/queues#dead-letters")
    assert "" not in [link.text for link in found.links]
    assert [block.language for block in found.code_blocks] == ["python", "sh"]
    assert (found.tables[0].header[0], found.tables[0].rows[2][1]) == ("Setting", "float | None")


def test_a_byline_is_found_inside_and_after_nested_candidates():
    page = "<div class=author>" * 300 + "filler " * 500 + "<span class=byline>By Ann Lee</span>" + "filler " * 500
    assert Parser().inspect(page).metadata["author"] == "Ann Lee"


def test_json_ld_about_other_things_does_not_describe_the_page():
    nodes = [
        '{"@type": ["NewsMediaOrganization"], "description": "A paper"}',
        '{"@type": "VideoObject", "description": "A clip"}',
        '{"@type": ["NewsArticle"], "description": "The story"}',
    ]
    page = "<meta http-equiv=Content-Language content=de>"
    page += f'<script type="application/ld+json">[{",".join(nodes)}]</script>'
    assert Parser().inspect(page).metadata == {"description": "The story", "language": "de"}
