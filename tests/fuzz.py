"""Fuzzing of the tokenizer, writer, selectors and Markdown reader. docs/testing.md has the command.

Coverage comes from the interpreted source. Each input also goes to the compiled build, in a second process that
runs under AddressSanitizer, and the two must agree.
"""

import os
import sys

import atheris
from support import guarantees, interpreted

interpreted.prefer_source()
with atheris.instrument_imports(include=["ragparse"]):
    import ragparse
    import ragparse.core.json_writer
    import ragparse.pipeline.inspection
    import ragparse.stages.content.filter
    import ragparse.stages.formats.markdown.reader
    import ragparse.stages.rules.actions
    import ragparse.stages.rules.rulebook
    import ragparse.stages.rules.selection

OPTIONS = [
    {"output": "text"},
    {"links": "inline"},
    {"heading_context": True},
    {"extract_links": True},
    {"clean_scripts": False, "drop_hidden": True},
    {"main_content": True},
    {"style": {"headings": "setext", "emphasis": "_", "spanned_cells": "mirror", "empty_links": "keep"}},
]
compiled = interpreted.Twin("compiled", os.environ | {"LD_PRELOAD": os.environ.get("SANITIZER", "")})


def test_one_input(data):
    """Three bytes choose the options, and a selector may stand before a form feed."""
    if len(data) < 3:
        return
    size, flags, mode, page = data[0] + 1, data[1], data[2], data[3:]
    options = {"chunk_size": size, "overlap": size * (mode >> 4) // 16}
    for bit, option in enumerate(OPTIONS):
        options |= option if flags >> bit & 1 else {}
    if b"\f" in page[:80]:
        selector, page = page.split(b"\f", 1)
        options["include" if mode & 4 else "exclude"] = selector.decode(errors="replace")
    format = ["html", "html", "markdown", "mdx"][mode & 3]
    try:
        parser = ragparse.Parser(**options)
    except ValueError:
        return
    results = interpreted.results(page, options, format)
    assert results == compiled.results(page, options, format)
    if not isinstance(results, str):
        guarantees.check(parser, page, format=format)


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()
