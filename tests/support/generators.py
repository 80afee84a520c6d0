"""Builds a small site with awkward names and headings, with a real generator, and notes where each paragraph went.

To record a generator's result in tests/sites/published.json, with its program on the PATH:

    python tests/support/generators.py NAME FOLDER

For Docusaurus and VitePress, FOLDER is one in which npm has installed them.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

RECORDED = Path(__file__).parents[1] / "sites" / "published.json"
HEADINGS = [
    *("What's new?", "C++ & C#: a (short) guide", "`parse_many()` and **bold**", "1.2 Über uns", "Same", "Same"),
    *(
        "Same",
        "日本語 の 見出し",
        "a - b -- c --- d",
        "`--flag`",
        "snake_case / kebab-case",
        "🚀 Launch",
        "Wait... “why”?",
    ),
    *("A [link](https://example.com/x) in it", "Ça coûte 5 €", "हिन्दी शीर्षक", "Two  spaces", "E=mc²", "???"),
]
COMMON = dict.fromkeys(["index.md", "guide/index.md", "guide/My Page.md", "guide/01-Café.v2.md", "a&b/c+d (e).md"], "")
# For each generator: its content folder, its own files with their frontmatter, its settings, its command and output.
GENERATORS = {
    "mkdocs": (
        "docs",
        {"other/README.md": "", "_under.md": "", "slugged.md": "slug: ignored"},
        {"mkdocs.yml": "site_name: Test"},
        [sys.executable, "-m", "mkdocs", "build", "-q"],
        "site",
    ),
    "hugo": (
        "content",
        {
            "index.md": None,
            "guide/index.md": None,
            "_index.md": "",
            "guide/_index.md": "",
            "bundle/index.md": "",
            "Named/index.md": "slug: Other Name",
            "guide/s.md": "slug: own-slug",
            "u.md": "url: /moved/Here",
            "v.md": "url: plain.html",
            "hidden/index.md": "headless: true",
            "guide/README.md": "",
        },
        {
            "config.toml": "baseURL = 'https://example.com/'",
            **dict.fromkeys(["layouts/_default/single.html", "layouts/_default/list.html"], "{{ .Content }}"),
        },
        ["hugo", "--quiet"],
        "public",
    ),
    "jekyll": (
        ".",
        {
            "p.md": "permalink: /moved/",
            "_docs/setup.md": "",
            "_docs/deep/index.md": "",
            "_includes/part.md": "",
            "_posts/2020-01-02-Hello World.md": "",
            "news/_posts/2020-1-3-a.md": "categories: [Big Ships, b]",
            "_posts/2020-01-04-b.md": "slug: own\ndate: 2021-05-06 12:00:00",
            "off.md": "published: false",
        },
        {"_config.yml": "collections: {docs: {output: true}}"},
        ["jekyll", "build", "-q"],
        "_site",
    ),
    "docusaurus": (
        "docs",
        {
            "02-api/01_first.md": "",
            "02-api/README.md": "",
            "ships/ships.md": "",
            "2024-01-notes.md": "",
            "guide/a.md": "slug: /top",
            "guide/b.md": "slug: near",
            "guide/c.md": "id: own",
            "_part.md": "",
            "03-kept.mdx": "parse_number_prefixes: false",
            "02-api/up.md": "slug: ../above",
            # Its router takes parentheses for a pattern, and publishes no such page.
            "a&b/c+d (e).md": None,
        },
        {
            "docusaurus.config.js": "module.exports = {title: 'Test', url: 'https://example.com', baseUrl: '/', "
            "presets: [['classic', {docs: {routeBasePath: '/'}, blog: false}]]}"
        },
        ["npx", "docusaurus", "build"],
        "build",
    ),
    "vitepress": ("docs", {"other/README.md": ""}, {}, ["npx", "vitepress", "build", "docs"], "docs/.vitepress/dist"),
}


def write_site(name, folder):
    """Return the content folder. Each paragraph is one word that no other has."""
    content, own, files, *_ = GENERATORS[name]
    pages = {path: fields for path, fields in (COMMON | own).items() if fields is not None}
    for number, (path, fields) in enumerate(pages.items()):
        headings = ["# Top", *(f"## {text}" for text in (HEADINGS if path == "guide/My Page.md" else ["Part"]))]
        body = "".join(f"{heading}\n\nmark{number}x{place}\n\n" for place, heading in enumerate(headings))
        files = files | {f"{content}/{path}": f"---\ntitle: Page\n{fields}\n---\n\n{body}"}
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    return folder / content


def build(name, folder):
    """For each paragraph's word, the file that it is in and the id of its heading."""
    *_, command, output = GENERATORS[name]
    subprocess.run(command, cwd=folder, check=True)
    places = {}
    for page in sorted((folder / output).rglob("*.html")):
        anchor = None
        for node in LexborHTMLParser(page.read_text("utf-8")).css("h1, h2, p"):
            if node.tag != "p":
                anchor = node.id
            elif re.fullmatch(r"mark\d+x\d+", node.text()):
                places[node.text()] = f"{page.relative_to(folder / output).as_posix()}#{anchor or ''}"
    return places


if __name__ == "__main__":
    name, folder = sys.argv[1], Path(sys.argv[2])
    write_site(name, folder)
    recorded = json.loads(RECORDED.read_text("utf-8")) | {name: build(name, folder)}
    RECORDED.write_text(json.dumps(recorded, indent=0, ensure_ascii=False) + "\n", "utf-8")
