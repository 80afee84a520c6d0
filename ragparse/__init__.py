"""Stream HTML and Markdown into Markdown chunks for RAG, fast and in bounded memory."""

from ragparse.conversions import to_html, to_markdown, to_text
from ragparse.core import buffer as _buffer
from ragparse.crawl.fetching import fetch
from ragparse.errors import BinaryInputError, Cancelled, FetchError, InputError, RagparseError, SetupError, WorkerError
from ragparse.models import Chunk, Document, Link, Metadata
from ragparse.options import Style
from ragparse.parser import Parser
from ragparse.pipeline.stream import Stream
from ragparse.plugins import Element, Plugin, Rule, TextBlock
from ragparse.sites import Site
from ragparse.version import __version__

COMPILED = not _buffer.__file__.endswith(".py")
"""Whether the hot stages were compiled when ragparse was installed."""

__all__ = [
    "COMPILED",
    "BinaryInputError",
    "Cancelled",
    "Chunk",
    "Document",
    "Element",
    "FetchError",
    "InputError",
    "Link",
    "Metadata",
    "Parser",
    "Plugin",
    "RagparseError",
    "Rule",
    "SetupError",
    "Site",
    "Stream",
    "Style",
    "TextBlock",
    "WorkerError",
    "__version__",
    "fetch",
    "to_html",
    "to_markdown",
    "to_text",
]
