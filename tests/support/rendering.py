"""Judges Markdown by what GitHub's reader makes of it."""

import re
from urllib.parse import unquote

import cmarkgfm
from cmarkgfm.cmark import Options
from selectolax.lexbor import LexborHTMLParser

BLOCKS = {"blockquote", "ul", "ol", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "td", "th"}
MARKS = {"em": "em", "i": "em", "strong": "strong", "b": "strong", "code": "code", "del": "del", "s": "del"}


def render(markdown, with_raw_html=True):
    options = Options.CMARK_OPT_UNSAFE if with_raw_html else 0
    return cmarkgfm.markdown_to_html_with_extensions(markdown, options, ["table", "strikethrough"])


def body(html):
    return LexborHTMLParser(f"<body>{html}").body


def select(markdown, selector):
    return [" ".join(node.text().split()) for node in body(render(markdown).replace("<br", " <br")).css(selector)]


def meaning(html):
    """Each visible character, image and rule, with the blocks and marks round it."""

    def walk(node, around, marks):
        for child in node.iter(include_text=True):
            if child.tag == "-text":
                yield from ((character, around, marks) for character in child.text() if not character.isspace())
            elif child.tag in ("img", "hr"):
                yield unquote(child.attributes.get("src") or child.tag), around, marks
            elif child.tag == "a" and child.attributes.get("href"):
                yield from walk(child, around, marks | {unquote(child.attributes["href"])})
            else:
                inner = (*around, child.tag) if child.tag in BLOCKS else around
                yield from walk(child, inner, marks | {MARKS[child.tag]} if child.tag in MARKS else marks)

    return list(walk(body(html), (), frozenset()))


def letters(text):
    return re.sub(r"[\W_]+", "", text)
