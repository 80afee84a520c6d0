"""Page metadata beside trafilatura's, the stability of chunk ids, and how much of documentation's text is kept.

python benchmarks/accuracy.py WCXB_FOLDER DOCUMENTATION_FOLDER
"""

import gzip
import json
import random
import re
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, median

import trafilatura
from conftest import read_folder

from ragparse import Parser, to_text


def words(text):
    return re.findall(r"\w+", (text or "").lower())


def metadata(folder):
    """A field is right if its words are the reference's. "All pages" also counts a value for a page that has none."""
    rows = [json.loads(line) for line in gzip.decompress((folder / "truth.jsonl.gz").read_bytes()).splitlines()]
    pages = [gzip.decompress((folder / f"{row['id']}.html.gz").read_bytes()).decode(errors="replace") for row in rows]
    tools = {
        "ragparse": [Parser().inspect(page).metadata for page in pages],
        "trafilatura": [trafilatura.extract_metadata(page).as_dict() for page in pages],
    }
    for field, key in [("title", "title"), ("author", "author"), ("date", "publish_date")]:
        wanted = [words(row[key])[: 3 if field == "date" else None] for row in rows]
        for tool, found in tools.items():
            right = [words(fields.get(field)) == truth for fields, truth in zip(found, wanted, strict=True)]
            known = [is_right for is_right, truth in zip(right, wanted, strict=True) if truth]
            print(f"{field:8}{tool:13}{mean(known):.1%} of {len(known)} pages with one, {mean(right):.1%} of all")


def id_stability(pages):
    changes, choose, parser = [], random.Random(0).choice, Parser()
    for page in pages:
        places = [found.end() for found in re.finditer(rb"<p>(?=[A-Z])", page)]
        if len(before := {chunk.id for chunk in parser.parse(page)}) >= 40 and places:
            at = choose(places)
            edited = page[:at] + b"This sentence was put in by a later edit of the page. " + page[at:]
            changes.append(len({chunk.id for chunk in parser.parse(edited)} - before))
    print(f"ids changed by a new sentence: median {median(changes):g}, most {max(changes)}, over {len(changes)} pages")


def documentation(pages):
    shares = []
    for page in pages:
        wanted = Counter(words(to_text(page, include="[role=main]")))
        if wanted:
            shares.append(((wanted & Counter(words(to_text(page, main_content=True)))).total(), wanted.total()))
    total, worst = sum(kept for kept, _ in shares) / sum(size for _, size in shares), min(a / b for a, b in shares)
    print(f'main content keeps {total:.2%} of role="main" over {len(shares)} pages, and {worst:.1%} on the worst')


if __name__ == "__main__":
    web, docs = map(Path, sys.argv[1:])
    documentation(read_folder(docs, "*.html*"))
    id_stability(read_folder(docs, "*.html*") + read_folder(web, "*.html*"))
    metadata(web)
