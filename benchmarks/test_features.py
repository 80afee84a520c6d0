"""What each option, interface and encoding costs, against plain chunking of the same pages."""

import asyncio
import io
from collections import deque
from pathlib import Path

import pytest

from ragparse import Parser, Rule

PARSER = Parser()
OPTIONS = {
    "default": {},
    "text": {"output": "text"},
    "heading_context": {"heading_context": True},
    "exclude": {"exclude": "aside, .advert, #banner, div > .share a"},
    "include": {"include": "body"},
    "a function rule that matches nothing": {"rules": [Rule("x-none", str)]},
    "drop_hidden": {"drop_hidden": True},
    "inline links": {"links": "inline"},
    "extract_links": {"extract_links": True},
    "extract_links, absolute": {"extract_links": True},
}


@pytest.mark.parametrize("name", OPTIONS)
def test_options(measure, pages, name):
    parser, url = Parser(**OPTIONS[name]), "https://site.example/a/b" if "absolute" in name else None
    measure("Options", name, lambda page: deque(parser.parse(page, url=url), 0), pages)


def pushed(page, size):
    stream = PARSER.stream()
    for at in range(0, len(page), size):
        stream.feed(page[at : at + size])
    stream.close()


async def awaited(page):
    async def pieces():
        for at in range(0, len(page), 65536):
            yield page[at : at + 65536]

    async for _ in PARSER.aparse(pieces()):
        pass


LOOP = asyncio.new_event_loop()
INTERFACES = {
    "generator, bytes": lambda page: deque(PARSER.parse(page), 0),
    "callback": lambda page: PARSER.parse_with_callback(page, id),
    "binary file": lambda page: deque(PARSER.parse(io.BytesIO(page)), 0),
    "text file": lambda page: deque(PARSER.parse(io.TextIOWrapper(io.BytesIO(page), "utf-8", "replace")), 0),
    "async": lambda page: LOOP.run_until_complete(awaited(page)),
    "push, 1,400 bytes at a time": lambda page: pushed(page, 1400),
    "push, 100 bytes at a time": lambda page: pushed(page, 100),
    "inspect": PARSER.inspect,
}


@pytest.mark.parametrize("name", INTERFACES)
def test_interfaces(measure, pages, name):
    measure("Interfaces", name, INTERFACES[name], pages[:: max(len(pages) // 150, 1)])


SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("sample", "encoding"),
    [("news", "utf-8"), ("news", "cp1252"), ("news", "utf-16"), ("chinese", "utf-8"), ("chinese", "gb18030")],
)
def test_encodings(measure, sample, encoding):
    page = (SAMPLES / f"{sample}.html").read_text("utf-8").replace('<meta charset="utf-8">', "") * 50
    measure("Encodings", f"{sample}, {encoding}", INTERFACES["generator, bytes"], [page.encode(encoding)])


def test_fragment(measure):
    page = (SAMPLES / "news.html").read_text("utf-8").partition('<div class="story-body">')[2]
    measure("A fragment of 1 KB", "reused parser", INTERFACES["generator, bytes"], [page.encode()[:1024]] * 1000)
