import json
import shutil
from importlib.util import find_spec
from urllib.parse import unquote

import pytest
from support import generators

from ragparse import InputError, Parser, Site

BASE = "https://example.com/"


def cited(folder, site):
    """Each paragraph's link, as the file that a web server would give for it, and its anchor."""
    places = {}
    for chunk in Parser(split_levels=[1, 2]).parse_many(folder, base_url=BASE, site=site):
        path, _, anchor = map(unquote, chunk.url.removeprefix(BASE).partition("#"))
        file = path if path.endswith(".html") else f"{path.rstrip('/')}/index.html".lstrip("/")
        places[chunk.content.split()[-1]] = file, anchor
    return places


def check_links(found, published):
    assert found.keys() == published.keys()
    real = {tuple(place.rsplit("#", 1)) for place in published.values()}
    for word, (file, anchor) in found.items():
        # The last heading has no letters, so its text is cited by the heading before it.
        assert f"{file}#{anchor}" == published[word] or word.endswith(f"x{len(generators.HEADINGS)}")
        assert (file, anchor) in real


@pytest.mark.parametrize("name", ["mkdocs", "hugo"])
def test_links_land_in_what_the_generator_builds(tmp_path, name):
    if not (find_spec(name) if name == "mkdocs" else shutil.which(name)):
        pytest.skip(f"{name} is not installed")
    check_links(cited(generators.write_site(name, tmp_path), name), generators.build(name, tmp_path))


@pytest.mark.parametrize("name", ["docusaurus", "jekyll", "vitepress"])
def test_links_land_in_what_the_generator_built(tmp_path, name):
    published = json.loads(generators.RECORDED.read_text("utf-8"))[name]
    check_links(cited(generators.write_site(name, tmp_path), name), published)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "guide").mkdir()
    text = "---\nkey: k1\n---\n# Big Ships\n\n[a](../faq.md#top) ![b](b.png) [c](#here) [d](/e.md) [e](../f/)"
    (tmp_path / "guide/ships.md").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    return tmp_path


def test_links_between_files_are_made_those_of_the_site(folder):
    (chunk,) = Parser(extract_links=True).parse_many(folder, base_url=BASE, site="mkdocs")
    found = [link.url.removeprefix(BASE) for link in chunk.metadata.links + chunk.metadata.images]
    assert found == ["faq/#top", "guide/ships/#here", "e.md", "guide/f/", "guide/b.png"]


def test_a_site_of_the_users_own(folder):
    site = Site(url=lambda path, fields: f"kb/{fields.get('key')}", slug=lambda text: text.replace(" ", "_"))
    for number in range(200):
        shutil.copy(folder / "guide/ships.md", folder / f"{number}.md")
    chunks = list(Parser().parse_many(folder, base_url=BASE, site=site, workers=2))
    assert {chunk.url for chunk in chunks} == {f"{BASE}kb/k1#Big_Ships"}


def test_without_a_site_links_are_githubs(folder):
    assert next(Parser().parse_many(folder, base_url=BASE)).url == f"{BASE}guide/ships.md#big-ships"


@pytest.mark.parametrize(("call", "cause"), [({"site": "hugo"}, "needs base_url"), ({"site": "sphinx"}, "one of")])
def test_misuse_is_named(folder, call, cause):
    with pytest.raises(InputError, match=cause):
        Parser().parse_many(folder, **call)
