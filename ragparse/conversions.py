"""One-call conversions of a whole document. Each takes the options of `Parser` and the arguments of `convert`."""

from functools import cache
from typing import Any

from ragparse import sources
from ragparse.jobs import Call, make_job
from ragparse.parser import Parser
from ragparse.sources import Source


@cache
def _plain_parser(**options: Any) -> Parser:
    return Parser(**options)


def _convert(source: Source, defaults: dict[str, Any], options: dict[str, Any]) -> str:
    call: Any = {name: options.pop(name) for name in Call.__annotations__ if name in options}
    parser = Parser(**{**defaults, **options}) if options else _plain_parser(**defaults)
    return parser.convert(source, **call)


def to_markdown(source: Source, **options: Any) -> str:
    """The document as Markdown, with its links."""
    return _convert(source, {"links": "inline"}, options)


def to_text(source: Source, **options: Any) -> str:
    """The document as plain text."""
    return _convert(source, {"output": "text"}, options)


def to_html(source: Source, *, sanitize: bool = True, highlight: bool = False, **options: Any) -> str:
    """The document as GitHub would render it, with heading ids. A source with no file name is taken as Markdown.

    `sanitize` removes scripts, event handlers and unsafe URLs. `highlight` marks up code with Pygments' classes.
    """
    from ragparse.markdown import display

    name = sources.name_of(source) or options.get("name") or ""
    options["format"] = options.get("format") or sources.format_of(name) or "markdown"
    # HTML, and what options would change, goes through the converter first.
    if options["format"] == "html" or options.keys() - Call.__annotations__.keys() or options.get("url"):
        source, options = to_markdown(source, **options).encode(), {"format": "markdown", "encoding": "utf-8"}
    return display.to_html(make_job(source, **options), sources.pieces_of(source), sanitize, highlight)
