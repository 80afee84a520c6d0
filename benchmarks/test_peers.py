"""ragparse beside the tools that its users would otherwise chain."""

import pytest
import tiktoken
import trafilatura
import turbohtml
from bs4 import BeautifulSoup
from langchain_text_splitters import RecursiveCharacterTextSplitter
from semantic_text_splitter import MarkdownSplitter

import ragparse
from ragparse import Parser

SPLITTER = RecursiveCharacterTextSplitter(chunk_size=500, chunk_overlap=50)


def chunker(format=None, **options):
    parser = Parser(**options)
    return lambda page: [(c.id, c.content, c.metadata.headings) for c in parser.parse(page, format=format)]


def turbo(page):
    return turbohtml.parse(page.decode(errors="replace")).to_markdown()


FAST = {
    "turbohtml: Markdown": turbo,
    "turbohtml + LangChain: chunks": lambda page: SPLITTER.split_text(turbo(page)),
    "ragparse: chunks": chunker(),
    "ragparse: Markdown": ragparse.to_markdown,
    "ragparse: main-content chunks": chunker(main_content=True),
}
SLOW = {
    "BeautifulSoup: text": lambda page: BeautifulSoup(page, "html.parser").get_text(),
    "trafilatura: main content": trafilatura.extract,
}


@pytest.mark.parametrize("name", FAST | SLOW)
def test_html(measure, pages, name):
    measure("HTML", name, (FAST | SLOW)[name], pages if name in FAST else pages[:: max(len(pages) // 40, 1)])


@pytest.mark.parametrize("name", ["semantic-text-splitter", "ragparse"])
def test_markdown(measure, markdown_files, name):
    splitter = MarkdownSplitter(500, overlap=50)
    function = chunker("markdown") if name == "ragparse" else lambda file: splitter.chunks(file.decode())
    measure("Markdown", name, function, markdown_files)


@pytest.mark.parametrize("name", ["one encode_ordinary of the Markdown", "ragparse: chunks of 512 tokens"])
def test_tokens(measure, pages, name):
    """It needs the cl100k_base vocabulary, from the network or TIKTOKEN_CACHE_DIR."""
    encoding = tiktoken.get_encoding("cl100k_base")
    if name.startswith("ragparse"):
        measure("Tokens", name, chunker(chunk_size=512, tokenizer=encoding), pages)
    else:
        measure("Tokens", name, encoding.encode_ordinary, list(map(Parser().convert, pages)), sum(map(len, pages)))
