import pytest
from support.data import SAMPLES
from support.guarantees import check
from support.rendering import body

import ragparse
from ragparse import Parser
from ragparse.core import limits


def convert(text):
    return ragparse.to_markdown(text.encode(), format="markdown")


@pytest.mark.parametrize(
    "text",
    [
        "import the data first, then export it",
        "Use {braces} and {a, b}",
        "- [x] done\n- [ ] ~~not~~",
        "| a | b |\n| :-- | --: |\n| 1 | `x\\|y` |",
        "Euler: $e^{i\\pi} < 0$\n\n$$a_1 * b_1$$",
        "````md\n```\n:::tip\n<Note>\nimport a from 'b'\n```\n````",
        "---\n\nNote: a rule, then prose\n\n---",
        "## Sets {a}",
        "```\n\na\xa0b\n\n```",
    ],
)
def test_tidy_markdown_is_unchanged(text):
    assert convert(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A List<String>, <your-key> and <script> tag", "A List\\<String>, \\<your-key> and \\<script> tag"),
        ("<details><summary>a</summary>\n\n<kbd>b</kbd><script>c</script>\n\n</details>", "a\n\n`b`"),
        ("[a][r] b[^n]\n\n[r]: /u\n[^n]: c", "[a](/u) b[1]\n\n[1] c"),
        ("[[My page|see]] [[Other]] `[[code]]`", "[see](My%20page) [Other](Other) `[[code]]`"),
        ("\x1b[1;32mpassed\x1b[0m", "passed"),
        ("$$\na % note\n+ b\n=\nc\n$$", "$$a + b = c$$"),
        ("<div markdown>\n*If* a<b then\n</div>", "*If* a\\<b then"),
        ("a\n\n%%\nprivate\n%%\n\n![[Note]]", "a\n\n[Note](Note)"),
        (
            '[a]({{< ref "b.md" >}}) `{{< c >}}`\n{{< highlight go >}}\nd\n  e\n{{< /highlight >}}',
            "[a](b.md) `{{< c >}}`\n\n```go\nd\n  e\n```",
        ),
        ("> [!WARNING]\n> Hot", "> **Warning**  \n> Hot"),
        (":::note Take care\nHot\n:::", "**Note: Take care**\n\nHot"),
        (
            '!!! tip "Fast"\n\n    Text\n\n    ```sh\n    ls\n    ```\n\nAfter',
            "**Tip: Fast**\n\nText\n\n```sh\nls\n```\n\nAfter",
        ),
    ],
)
def test_extensions(text, expected):
    assert convert(text) == expected


def test_anchors_are_githubs_slugs_or_explicit():
    found = Parser().inspect(b"# What's `new`?\n# Same\n# Same\n## \xc3\x9cber uns\n## Own {#my-id}", format="markdown")
    assert [heading.anchor for heading in found.outline] == ["whats-new", "same", "same-1", "über-uns", "my-id"]
    assert found.outline[-1].text == "Own"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(encoding):
    text = (SAMPLES / "guide.mdx").read_text("utf-8") + "\nA café’s “menu”.\n"
    _, chunks = check(Parser(), text.replace("\n", "\r\n").encode(encoding), name="guide.mdx")
    assert chunks == list(Parser().parse(text, name="guide.mdx"))
    assert (chunks[0].metadata.type, chunks[0].metadata.title) == ("markdown", "Scheduling jobs")


@pytest.mark.parametrize(("head", "line"), [("```py\n", "# word\n\n"), ("| a |\n|-|\n", "| word |\n"), ("", "word ")])
def test_one_block_longer_than_a_window_keeps_its_kind(monkeypatch, head, line):
    monkeypatch.setattr(limits, "MARKDOWN_WINDOW", 500)
    page = body(ragparse.to_html(head + line * 400))
    assert sum(node.text().count("word") for node in page.css("pre" if "`" in head else "td" if head else "p")) == 400


def test_to_html_is_sanitised_unless_asked():
    text = "# Hi\n\n- [x] [a](javascript:b()) <img src=x onerror=c()>\n\n<script>d()</script>\n\n```py\nimport e\n```"
    html = ragparse.to_html(text, highlight=True)
    assert all(part in html for part in ['<h1 id="hi">', "checkbox", '<span class="kn">import'])
    assert not any(part in html for part in ["javascript", "onerror", "d()"])
    assert "<script>" in ragparse.to_html(text, sanitize=False)
    assert ragparse.to_html("$5-$10 at www.a.org or https://a.org/b_(c).") == (
        '<p>$5-$10 at <a href="http://www.a.org" rel="noopener noreferrer">www.a.org</a> or '
        '<a href="https://a.org/b_(c)" rel="noopener noreferrer">https://a.org/b_(c)</a>.</p>\n'
    )
    assert ragparse.to_html("<h2 onclick=a()>B</h2>", format="html") == '<h2 id="b">B</h2>\n'
