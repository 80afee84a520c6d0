"""The language of a code block, from the conventions of highlighters and site generators."""

import re
from functools import lru_cache

_NAME = r"([\w+#.-]{1,32})(?![^\s;:,{])"
_IN_CLASS = re.compile(
    rf"(?:^|\s)(?:language-|lang-|lang:|highlight-(?:source-|text-)?|brush:\s*|sourceCode\s+|src-|mw-highlight-lang-"
    rf"|(?:hljs|highlight|syntaxhighlighter)\s+(?=\w+\s*$)){_NAME}"
)
_NO_LANGUAGE = frozenset(
    ["auto", "default", "highlight", "hljs", "nohighlight", "none", "notranslate", "null", "undefined", "wrapper"]
)


@lru_cache(maxsize=64)
def from_class(classes: str) -> str:
    return next(filter(None, map(from_name, _IN_CLASS.findall(classes))), "")


def from_name(name: str) -> str:
    """The name if it is one, and safe after a fence."""
    name = name.strip()
    return name if re.fullmatch(_NAME, name) and name.lower() not in _NO_LANGUAGE else ""
