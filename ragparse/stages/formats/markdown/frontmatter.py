"""YAML and TOML frontmatter, as plain JSON values."""

import datetime
import math
import re
import tomllib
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
_OPENING = re.compile(r"(---|\+\+\+)[ \t]*\n")
_CLOSINGS = {"---": re.compile(r"(?m)^(?:---|\.\.\.)[ \t]*$\n?"), "+++": re.compile(r"(?m)^\+\+\+[ \t]*$\n?")}
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?m)(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{limits.FRONTMATTER_DEPTH + 1}}}")
_FIRST_KEY = re.compile(r"""(?:[ \t]*(?:#.*)?\n)*[ \t]*["']?(\w[\w .-]*)["']?[ \t]*(?::(?:\s|$)|=)|\s*\[+\w""")


def split(text: str) -> tuple[dict[str, Any], str]:
    """The frontmatter's fields, and the text after it. `text` is the whole file, or more than frontmatter can be."""
    opening = _OPENING.match(text)
    if not opening:
        return {}, text
    closing = _CLOSINGS[opening[1]].search(text, opening.end(), limits.FRONTMATTER_SIZE)
    source = text[opening.end() : closing.start() if closing else limits.FRONTMATTER_SIZE]
    if closing and not source.strip() and text[closing.end() :].strip():
        return {}, text[closing.end() :]
    key = _FIRST_KEY.match(source)
    if not key or (opening[1] == "---" and (not key[1] or key[0].endswith("="))):
        return {}, text
    # A rule, then a sentence such as "Note: ...", is prose unless it proves to be a mapping.
    is_surely_meant = opening[1] == "+++" or (key[1].islower() and " " not in key[1].strip())
    if not is_surely_meant and (not closing or source.startswith("\n")):
        return {}, text
    if not closing:
        raise InputError(
            f"line 1: the frontmatter has no closing {opening[1]} within {limits.FRONTMATTER_SIZE // 1024} KB"
        )
    try:
        fields = _load_toml(source) if opening[1] == "+++" else _load_yaml(source)
    except InputError:
        if is_surely_meant:
            raise
        return {}, text
    return _plain(fields, [limits.FRONTMATTER_VALUES], 0), text[closing.end() :]


def _load_toml(source: str) -> dict[str, Any]:
    # The parser's memory grows with the square of a dotted key's length.
    if key := _DEEP_KEY.search(source):
        number = source.count("\n", 0, key.end()) + 2
        raise InputError(
            f"line {number}: broken TOML frontmatter: a key nests more than {limits.FRONTMATTER_DEPTH} deep"
        )
    try:
        return tomllib.loads(source)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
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
        # The loader recurses in C, so what is long enough to overflow the stack is first checked on events.
        depth = 0
        for event in yaml.parse(source, yaml.CSafeLoader) if len(source) > 256 else ():
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.FRONTMATTER_DEPTH:
                raise ValueError(f"it nests more than {limits.FRONTMATTER_DEPTH} deep")
        fields = yaml.load(source, _safe_loader())
        if not isinstance(fields, dict):
            raise ValueError("it is not a mapping of names to values")
        if not isinstance(fields.get("title"), str | None):
            # YAML reads the title "1.10" as 1.1.
            fields["title"] = yaml.load(source, yaml.CBaseLoader).get("title", fields["title"])
    except (yaml.YAMLError, ValueError) as error:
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
