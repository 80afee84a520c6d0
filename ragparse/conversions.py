"""One-call conversions of a whole document. Each takes the options of `Parser` and the arguments of `convert`."""

from functools import cache
from typing import Any

from ragparse.core import formats, paths
from ragparse.core.documents import DocumentKeywords, describe_document
from ragparse.parser import Parser, pipeline_of
from ragparse.sources import inputs
from ragparse.sources.inputs import Source


@cache
def _plain_parser(**options: Any) -> Parser:
    return Parser(**options)


def _convert(source: Source, defaults: dict[str, Any], options: dict[str, Any]) -> str:
    call: Any = {name: options.pop(name) for name in DocumentKeywords.__annotations__ if name in options}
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
    call: Any = {name: options.pop(name) for name in DocumentKeywords.__annotations__ if name in options}
    info = describe_document(source, **call)
    if not call.get("format") and not formats.by_name(paths.path_of(source) or call.get("name") or ""):
        info = info._replace(format=formats.choose("markdown", None))
    # Other formats, and Markdown that options or a base URL would change, go through the converter first.
    if info.format.type != "markdown" or options or info.url:
        source = to_markdown(source, **{**options, **call, "format": info.format.name or None}).encode()
        info = describe_document(None, format="markdown", encoding="utf-8")
    return pipeline_of(_plain_parser()).for_display(info, inputs.pieces_of(source), sanitize, highlight)
