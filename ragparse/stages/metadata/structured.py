"""Finds the page's own metadata in JSON-LD, among the nodes for its site, its images and its breadcrumbs."""

import html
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
    "articleBody": "ld:body",
}
# The types that say what kind of page this is, in Open Graph's words where it has one.
_KINDS = {
    **dict.fromkeys("Article BlogPosting NewsArticle Recipe ReportageNewsArticle TechArticle".split(), "article"),
    **dict.fromkeys(["DiscussionForumPosting", "QAPage"], "forum"),
    **dict.fromkeys(["Product", "ProductGroup"], "product"),
    **dict.fromkeys(["CollectionPage", "ItemList", "SearchResultsPage"], "listing"),
}
# Nodes whose types end so describe something that the page mentions, and not the page itself.
_OTHER_THINGS = (
    *("BreadcrumbList", "Comment", "Review", "SiteNavigationElement", "ImageObject", "Person"),
    *("Organization", "Corporation", "LocalBusiness"),
)
# A page may be about one of these, or only show it.
_MEDIA = ("VideoObject", "AudioObject")


def load(text: bytes) -> Any:
    """The parsed data, or None if it is broken."""
    try:
        return from_json(text, allow_inf_nan=False, cache_strings="keys")
    except ValueError:
        return None


def findings(data: Any) -> list[tuple[str, str]]:
    """Each (source, value) that the data offers."""
    found: list[tuple[str, str]] = []
    nodes: list[Node] = []
    _gather_nodes(data, nodes)
    for node in sorted(nodes, key=_is_media) if len(nodes) > 1 else nodes:
        kinds = _types(node)
        found += [("ld:type", _KINDS[kind]) for kind in kinds if kind in _KINDS]
        if "WebSite" in kinds:
            found.append(("ld:site", _names(node, nodes)))
        elif not kinds or [kind for kind in kinds if not kind.endswith(_OTHER_THINGS)]:
            for key, source in _PROPERTIES.items():
                if isinstance(value := node.get(key), str):
                    found.append((source, _unescaped(value)))
            for key in ("author", "publisher"):
                if key in node:
                    found.append((f"ld:{key}", _names(node[key], nodes)))
    return found


def _types(node: Node) -> list[str]:
    kinds = node.get("@type")
    return [kind for kind in (kinds if isinstance(kinds, list) else [kinds]) if isinstance(kind, str)]


def _is_media(node: Node) -> bool:
    return node.get("@type") in _MEDIA


def _unescaped(text: str) -> str:
    return html.unescape(text) if "&" in text else text


def _gather_nodes(data: Any, nodes: list[Node]) -> None:
    if isinstance(data, list):
        for item in data:
            _gather_nodes(item, nodes)
    elif isinstance(data, dict):
        nodes.append(data)
        for key in ("@graph", "mainEntity"):
            if key in data:
                _gather_nodes(data[key], nodes)


def _names(value: Any, nodes: list[Node]) -> str:
    """The name or names in a value, joined by commas. A node with only an `@id` is looked up in `nodes`."""
    if isinstance(value, list):
        return ", ".join(dict.fromkeys(filter(None, [_names(item, nodes) for item in value[:20]])))
    if isinstance(value, dict):
        if "name" not in value and "@id" in value:
            for node in nodes[:100]:
                if "name" in node and node.get("@id") == value["@id"]:
                    return _name_of(node)
        return _name_of(value)
    return _unescaped(value).strip() if isinstance(value, str) else ""


def _name_of(node: Node) -> str:
    name = node.get("name")
    return _unescaped(name).strip() if isinstance(name, str) else ""
