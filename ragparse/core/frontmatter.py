"""YAML, TOML and JSON frontmatter, as plain JSON values."""

import datetime
import json
import math
import re
import tomllib
from contextlib import suppress
from functools import cache
from typing import Any

from ragparse.core import limits
from ragparse.errors import InputError

_SCALARS = {
    "null": "|~|null|Null|NULL",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(?:0|[1-9][0-9]*)",
    "float": r"-?[0-9]+\.[0-9]+",
    "merge": "<<",
}
_CLOSINGS = {b"---": re.compile(rb"\n(?:---|\.\.\.)[ \t]*+(?:\n|\Z)"), b"+++": re.compile(rb"\n\+\+\+[ \t]*+(?:\n|\Z)")}
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{limits.FRONTMATTER_DEPTH + 1}}}")
_FIRST_KEY = re.compile(
    r"""(?:[ \t]*+(?:#.*+)?\n)*+[ \t]*+(?:(?P<key>"[^"\n]*+"|'[^'\n]*+'|[^\s:=#*>|\[`!<-](?:[^\n:=]|:(?=\S))*+)"""
    r"(?:(?P<colon>:)|=)|\[++\w)"
)
# A line that needs no YAML parser: a plain name, then a string in quotes, a whole number or a truth value, or else
# words, a path or a date that can only be a string.
_SIMPLE_LINE = re.compile(
    r"""(?m)^([a-z][\w-]*+): ++(?:"([^"\\\n]*+)"|'([^'\n]*+)'|([1-9][0-9]{0,17}+|0|true|false)"""
    r"|(?!(?i:null|true|false)$)"
    r"([^\W\d_][^:#\t\n]*+(?<! )|/[\w/.-]*+|\d{4}-\d\d-\d\d))$"
)


def split(data: bytes) -> tuple[dict[str, Any], bytes]:
    """The frontmatter's fields, and the text after it. `data` is the whole file, or more than frontmatter can be."""
    if data.startswith(b"\n") and (stripped := data[:8].lstrip(b"\n") + data[8:]).startswith((b"---", b"+++")):
        # After a stray blank line, only what proves to be frontmatter is taken for it.
        with suppress(InputError):
            if (found := split(stripped))[0]:
                return found
    if data.startswith(b"{"):
        return _split_json(data)
    mark = data[:3]
    start = data.find(b"\n", 3, 64) + 1
    if mark not in _CLOSINGS or not start or data[3:start].strip():
        return {}, data
    closing = _CLOSINGS[mark].search(data, start - 1, limits.FRONTMATTER_SIZE)
    end, rest = (closing.start() + 1, closing.end()) if closing else (-1, -1)
    source = data[start : end if end >= 0 else limits.FRONTMATTER_SIZE].decode(errors="replace")
    if end >= 0 and not source.strip() and data[rest:].strip():
        return {}, data[rest:]
    if end >= 0 and mark == b"---" and (simple := _load_simple(source)):
        return simple, data[rest:]
    key = _FIRST_KEY.match(source)
    if not key or (mark == b"---" and not key["colon"]):
        return {}, data
    # A rule, then a sentence such as "Note: ...", is prose unless it proves to be a mapping.
    is_surely_meant = mark == b"+++" or (key["key"].islower() and " " not in key["key"].strip())
    if not is_surely_meant and (end < 0 or source.startswith("\n")):
        return {}, data
    if end < 0:
        raise InputError(
            f"line 1: the frontmatter has no closing {mark.decode()} within {limits.FRONTMATTER_SIZE // 1024} KB"
        )
    try:
        fields = _load_toml(source) if mark == b"+++" else _load_yaml(source)
    except InputError:
        if is_surely_meant:
            raise
        return {}, data
    return _plain(fields, [limits.FRONTMATTER_VALUES], 0), data[rest:]


def _load_simple(source: str) -> dict[str, Any] | None:
    """Most frontmatter is a few strings, and the YAML parser would take longer than the rest of a small file."""
    lines = _SIMPLE_LINE.findall(source)
    if len(lines) < source.count("\n") or not source.replace("\n", "").isprintable():
        return None
    return {
        name: json.loads(value) if value else double or single or bare for name, double, single, value, bare in lines
    }


def _split_json(data: bytes) -> tuple[dict[str, Any], bytes]:
    """Hugo's form: an object whose braces have lines of their own. With no title and no text, it is just data."""
    end = data.find(b"\n}", 0, limits.FRONTMATTER_SIZE) + 2
    if (
        not data.startswith(b"{\n")
        or end < 2
        or data[end : end + 1].strip()
        or not data[1:end].lstrip().startswith(b'"')
    ):
        return {}, data
    try:
        fields = json.loads(data[:end].decode(errors="replace"))
    except (ValueError, RecursionError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise InputError(f"line {line}: broken JSON frontmatter: {cause}") from None
    if "title" not in fields and not data[end:].strip():
        return {}, data
    return _plain(fields, [limits.FRONTMATTER_VALUES], 0), data[end:]


def _load_toml(source: str) -> dict[str, Any]:
    # The parser's memory grows with the square of a dotted key's length.
    if key := _DEEP_KEY.search(source):
        number = source.count("\n", 0, key.end()) + 2
        raise InputError(
            f"line {number}: broken TOML frontmatter: a key nests more than {limits.FRONTMATTER_DEPTH} deep"
        )
    try:
        return tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        line = re.search(r" \(at line (\d+).*", str(error))
        cause = str(error).removesuffix(line[0]) if line else error
        number = int(line[1]) + 1 if line else source.count("\n") + 1
        raise InputError(f"line {number}: broken TOML frontmatter: {cause}") from None


@cache
def _safe_loader() -> Any:
    """PyYAML follows YAML 1.1, to which `no` is false and `12:30` is 750. Site generators follow 1.2."""
    import yaml

    loader: Any = type("Loader", (yaml.CSafeLoader,), {"yaml_implicit_resolvers": {}})
    for kind, pattern in _SCALARS.items():
        loader.add_implicit_resolver(f"tag:yaml.org,2002:{kind}", re.compile(rf"(?:{pattern})\Z"), None)
    return loader


def _load_yaml(source: str) -> dict[Any, Any]:
    import yaml

    try:
        # The loader recurses in C, so what could overflow the stack is first checked on events. Each level of nesting
        # takes a bracket or a column.
        depth, deepest = 0, source.count("[") + source.count("{") + max(map(len, source.split("\n")))
        for event in yaml.parse(source, yaml.CSafeLoader) if deepest > 256 else ():
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.FRONTMATTER_DEPTH:
                raise ValueError(f"it nests more than {limits.FRONTMATTER_DEPTH} deep")
        fields = yaml.load(source, _safe_loader())
        if not isinstance(fields, dict):
            raise ValueError("it is not a mapping of names to values")
        if not isinstance(fields.get("title"), str | None):
            # YAML reads the title "1.10" as 1.1.
            fields["title"] = yaml.load(source, yaml.CBaseLoader).get("title", fields["title"])
    # A tag such as `!!bool` on a value that does not suit it fails with whatever error its constructor meets.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        line = min(mark.line, source.count("\n") - 1) + 2 if mark else 2
        raise InputError(f"line {line}: broken YAML frontmatter: {getattr(error, 'problem', error)}") from None
    return fields


def _plain(value: Any, room: list[int], depth: int) -> Any:
    room[0] -= 1 + (len(value) // 32 if isinstance(value, str) else 0)
    if room[0] < 0 or depth > limits.FRONTMATTER_DEPTH:
        raise InputError(
            f"line 1: the frontmatter expands to over {limits.FRONTMATTER_VALUES} values "
            f"or {limits.FRONTMATTER_DEPTH} levels"
        )
    if isinstance(value, dict):
        return {str(key): _plain(item, room, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return [_plain(item, room, depth + 1) for item in (sorted(value, key=str) if isinstance(value, set) else value)]
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    is_json = isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value))
    return value if is_json else str(value)
