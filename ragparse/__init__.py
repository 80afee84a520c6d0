"""Stream HTML and Markdown into Markdown chunks for RAG, fast and in bounded memory."""

from ragparse.errors import BinaryInputError, Cancelled, InputError, RagparseError, SetupError
from ragparse.html import tokenizer as _tokenizer
from ragparse.models import Chunk, Link, Metadata
from ragparse.options import Style
from ragparse.parser import Parser, to_markdown, to_text
from ragparse.rules.plugins import Element, Plugin, Rule, TextBlock
from ragparse.stream import Stream
from ragparse.version import __version__

COMPILED = not _tokenizer.__file__.endswith(".py")
"""Whether the hot stages were compiled when ragparse was installed."""

__all__ = [
    "COMPILED",
    "BinaryInputError",
    "Cancelled",
    "Chunk",
    "Element",
    "InputError",
    "Link",
    "Metadata",
    "Parser",
    "Plugin",
    "RagparseError",
    "Rule",
    "SetupError",
    "Stream",
    "Style",
    "TextBlock",
    "__version__",
    "to_markdown",
    "to_text",
]
