"""Finds the page's own metadata in JSON-LD, among the nodes for its site, its images and its breadcrumbs."""

import html
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

Node = dict[str, Any]
_PROPERTIES = {
    "headline": "ld:headline",
    "datePublished": "ld:published",
    "dateCreated": "ld:created",
    "dateModified": "ld:modified",
    "description": "ld:description",
    "inLanguage": "ld:language",
}
# Nodes of these types describe something that the page mentions, and not the page itself.
_OTHER_THINGS = frozenset(
    ["BreadcrumbList", "Comment", "ImageObject", "Organization", "Person", "Review", "SiteNavigationElement"]
)


def load(text: bytes) -> Any:
    """The parsed data, or None if it is broken."""
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        return None


def findings(data: Any) -> Iterator[tuple[str, str]]:
    """Each (source, value) that the data offers."""
    nodes = list(_nodes(data))
    for node in nodes:
        kind = node.get("@type")
        if kind == "WebSite":
            yield "ld:site", _names(node, nodes)
        elif not (isinstance(kind, str) and kind in _OTHER_THINGS):
            for key, source in _PROPERTIES.items():
                if isinstance(value := node.get(key), str):
                    yield source, html.unescape(value)
            for key in ("author", "publisher"):
                if key in node:
                    yield f"ld:{key}", _names(node[key], nodes)


def _nodes(data: Any) -> Iterator[Node]:
    if isinstance(data, list):
        for item in data:
            yield from _nodes(item)
    elif isinstance(data, dict):
        yield data
        for key in ("@graph", "mainEntity"):
            if key in data:
                yield from _nodes(data[key])


def _names(value: Any, nodes: list[Node]) -> str:
    """The name or names in a value, joined by commas. A node with only an `@id` is looked up in `nodes`."""
    if isinstance(value, list):
        return ", ".join(dict.fromkeys(filter(None, (_names(item, nodes) for item in value[:20]))))
    if isinstance(value, dict):
        if "name" not in value and "@id" in value:
            value = next((node for node in nodes[:100] if node.get("@id") == value["@id"] and "name" in node), value)
        value = value.get("name")
    return html.unescape(value).strip() if isinstance(value, str) else ""
