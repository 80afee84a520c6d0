"""The pages in a JSONL file, one to a line."""

import io
import json
import re
import warnings
from collections.abc import Iterator
from typing import Any

from ragparse.core import formats, limits
from ragparse.errors import InputError, Skipped
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.records import Record

# The reason for skipping a file that is someone's data, and no earlier output, starts so.
OTHER_DATA = "JSONL"
_CHUNK_LINE = re.compile(r'\{"id":"[0-9a-f-]{36}","content":".*","metadata":\{"type":"\w+","position":\d')


def read_jsonl(content: PieceReader, options: ReadOptions, was_found: bool) -> Iterator[Record]:
    """A folder may hold JSONL of any kind. So a file that `was_found` in one is skipped if no line has a page."""
    encoding = options["encoding"] or json.detect_encoding(content.peek(4))
    file = io.TextIOWrapper(io.BufferedReader(content, limits.STEP), encoding, "replace")
    field = options["html_field"]
    quoted_field = f'"{field.rpartition(".")[2]}":'
    is_doubted, doubted_lines = was_found, 0
    unmet = {*options["metadata_fields"], options["title_field"]} - {None}
    for number, line in enumerate(iter(lambda: file.readline(limits.JSONL_LINE_SIZE), ""), 1):
        if line.isspace():
            continue
        record = _parse_line(line, f"line {number}", options)
        if unmet:
            unmet -= {*(record.metadata or ()), record.title is not None and options["title_field"]}
        if is_doubted and isinstance(record.content, InputError) and quoted_field not in line:
            if _CHUNK_LINE.match(line):
                raise Skipped("a file of chunks")
            doubted_lines = number
        else:
            if is_doubted and doubted_lines:
                place = f"lines 1 to {doubted_lines}" if doubted_lines > 1 else "line 1"
                yield Record(None, place, InputError(f"no record has text in a field named {options['html_field']!r}"))
            is_doubted = False
            yield record
        while len(line) >= limits.HELD_RECORD_SIZE and not line.endswith("\n"):
            line = file.readline(limits.HELD_RECORD_SIZE)
    if is_doubted and doubted_lines:
        raise Skipped(f"{OTHER_DATA} with no {options['html_field']!r} field")
    if unmet:
        warnings.warn(f"no record in a JSONL file has a value for {', '.join(sorted(map(repr, unmet)))}", stacklevel=1)


def _parse_line(line: str, place: str, options: ReadOptions) -> Record:
    if len(line) == limits.JSONL_LINE_SIZE:
        return Record(None, place, InputError(f"the line is over the limit of {limits.JSONL_LINE_SIZE >> 20} MB"))
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Record(None, place, InputError(f"not JSON: {getattr(error, 'msg', 'it nests too deep')}"))
    page = _field(fields, options["html_field"])
    if not isinstance(page, str):
        is_misnamed = isinstance(fields, dict) and options["html_field"] not in fields
        names = f" (it has {', '.join(list(fields)[:10])})" if is_misnamed else ""
        return Record(
            None, place, InputError(f"the record has no text in a field named {options['html_field']!r}{names}")
        )
    url, title = _field(fields, options["url_field"]), _field(fields, options["title_field"])
    url = url.encode(errors="replace").decode() if isinstance(url, str) and url else None
    kept = {name: value for name in options["metadata_fields"] if (value := _field(fields, name)) is not None}
    record = Record(url, place, page.encode(errors="replace"), formats.choose(options["format"], None), "utf-8")
    return record._replace(title=str(title) if isinstance(title, str | int | float) else None, metadata=kept or None)


def _field(value: Any, name: str | None) -> Any:
    """A dot in the name leads into an object or a list, unless a field has the whole name."""
    if name is None or (isinstance(value, dict) and name in value):
        return name and value[name]
    for part in name.split("."):
        if isinstance(value, list):
            value = value[int(part)] if part.isdecimal() and int(part) < len(value) else None
        else:
            value = value.get(part) if isinstance(value, dict) else None
    return value
