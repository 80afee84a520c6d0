"""Readers that translate other formats to HTML, which then goes through the same stages as any page.

A row of `core.formats.TABLE` names its reader as `module:Class`, relative to this package. The pipeline imports the
class on first use, and makes one instance for each document. A reader must offer:

- `__init__(info, observer)`, which takes the `DocumentInfo` and an `Observer`. The reader may report metadata to the
  observer, as with `read_frontmatter`.
- `translate(pieces, final)`, which takes the next pieces of the document as UTF-8, and yields HTML as UTF-8 in steps of
  bounded size (see `core.steps.byte_steps`). It is called repeatedly, and may hold input back until `final`.

A row may name an opener instead. That is a function from the `DocumentInfo` and the first bytes to the same two for the
document inside. `mail` opens mail and MHTML, and `unknown` a file whose name says nothing.
"""

import pkgutil
from functools import cache
from typing import Any


@cache
def load(name: str) -> Any:
    return pkgutil.resolve_name(f"{__name__}.{name}")
