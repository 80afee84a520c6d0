import pytest

from ragparse import InputError, Parser


def parse(text):
    return list(Parser().parse(text, name="a.md"))


@pytest.mark.parametrize(
    "head",
    [
        "---\ntitle: 1.10\ndate: 2024-02-03\ntags: [a]\n---",
        '+++\ntitle = "1.10"\ndate = 2024-02-03\ntags = ["a"]\n+++',
        '{\n  "title": "1.10",\n  "date": "2024-02-03",\n  "tags": ["a"]\n}',
    ],
)
def test_frontmatter_is_metadata(head):
    [chunk] = parse(f"{head}\nText")
    assert (chunk.content, chunk.metadata.title) == ("Text", "1.10")
    assert chunk.metadata.page == {"title": "1.10", "date": "2024-02-03", "tags": ["a"]}


@pytest.mark.parametrize("key", ["Last Updated", "题目", "$schema", "og:title", "2024"])
def test_frontmatter_may_start_with_any_key(key):
    [chunk] = parse(f"---\n{key}: soon\n---\nText")
    assert (chunk.content, chunk.metadata.page) == ("Text", {key: "soon"})


@pytest.mark.parametrize("text", ["---\nJust words\n---\nText", "---\n# Title\n\nwords", "---\nWarning: words\n\nText"])
def test_a_rule_is_not_frontmatter(text):
    assert [chunk.metadata.page for chunk in parse(text) if "words" in chunk.content] == [{}]


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("head", "message"),
    [
        ("---\ntitle: a\nsummary: b: c\n---", "line 3: broken YAML"),
        ("+++\ntitle = 'a'\ndate = \n+++", "line 3: broken TOML"),
        ('{\n"title": "a",\n"date": \n}', "line 4: broken JSON"),
        ("---\ntitle: a\n", "line 1: .* no closing"),
        ("---\nrun: !!python/object/apply:os.getcwd []\n---", "line 2: broken YAML"),
        ("---\na: " + "[" * 30_000 + "\n---", "line 2: .* nest"),
        (f"---\n{ALIASES}---", "line 1: .* expands"),
        ("+++\nb = 1\na" + ".a" * 8000 + " = 1\n+++", "line 3: .* nests"),
    ],
    ids=range(8),
)
def test_broken_frontmatter_names_the_file_and_line(head, message):
    with pytest.raises(InputError, match=f"^a.md: {message}"):
        parse(f"{head}\nText")


def test_folders_skip_drafts_unless_asked(tmp_path):
    (tmp_path / "a.md").write_text("---\ndraft: true\n---\nSoon")
    skipped = []
    assert list(Parser().parse_many(tmp_path, on_skip=lambda source, reason: skipped.append(reason))) == []
    assert skipped == ["draft"]
    assert (
        len(list(Parser().parse_many(tmp_path, drafts=True))) == len(list(Parser().parse_many(tmp_path / "a.md"))) == 1
    )


def test_values_are_read_as_site_generators_read_them():
    [chunk] = parse("---\nlang: no\ntime: 12:30\nzip: 01234\nweight: 2\ntoc: true\nempty:\n---\nText")
    assert chunk.metadata.page == {
        "lang": "no",
        "time": "12:30",
        "zip": "01234",
        "weight": 2,
        "toc": True,
        "empty": None,
    }


def test_each_chunk_has_its_own_lists():
    first, second = parse("---\nauthor: {tags: [a]}\n---\n# A\nx\n# B\ny")
    first.metadata.page["author"]["tags"].append("mine")
    assert second.metadata.page == {"author": {"tags": ["a"]}}


def test_a_field_too_large_for_every_chunk_is_left_to_inspect():
    text = f"---\nnote: {'x' * 60_000}\ntitle: Tides\n---\nText"
    assert parse(text)[0].metadata.page == {"title": "Tides"}
    assert len(Parser().inspect(text, name="a.md").metadata["note"]) == 60_000


def test_a_blank_line_may_stand_before_it():
    assert next(Parser().parse("\n---\ntitle: Tides\n---\nText", format="markdown")).metadata.title == "Tides"
    assert "Text" in Parser().convert("\n---\nnote: [\n\nText", format="markdown")
