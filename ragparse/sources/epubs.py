"""The chapters of an EPUB in reading order, each with the book's title, author, language and date."""

import posixpath
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree import ElementTree

from ragparse.core import formats, limits
from ragparse.errors import Damaged, InputError
from ragparse.sources.members import Member

CONTAINER, _ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"
_FIELDS = {"title": "title", "author": "creator", "language": "language", "date": "date"}


def chapters(members: list[Member]) -> Iterator[Member]:
    by_path = {member.path: member for member in members}
    root = _xml(by_path, CONTAINER).find(".//{*}rootfile")
    package_path = _resolved("", "" if root is None else root.get("full-path", ""))
    package, stated = _xml(by_path, package_path), {}
    for field, tag in _FIELDS.items():
        texts = [text for element in package.iterfind(f"{{*}}metadata//{{*}}{tag}") if (text := element.text)]
        stated[field] = ", ".join(texts if field == "author" else texts[:1])
    locked = _xml(by_path, _ENCRYPTION).iterfind(".//{*}CipherReference") if _ENCRYPTION in by_path else ()
    encrypted = {_resolved("", element.get("URI", "")) for element in locked}
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    for id in dict.fromkeys(reference.get("idref") for reference in package.iterfind("{*}spine/{*}itemref")):
        item = items.get(id, ElementTree.Element("item", href=str(id)))
        path = _resolved(posixpath.dirname(package_path), item.get("href", ""))
        format = formats.by_response(item.get("media-type", ""), "")
        if format is None:
            continue
        member = by_path.get(path) or Member(path, 0, partial(_refuse, "the book lacks this chapter"))
        if path in encrypted:
            member = Member(path, 0, partial(_refuse, "the chapter is encrypted, by the book's DRM"))
        # A book has no boilerplate to drop.
        yield member._replace(format=format._replace(type="epub", is_web_page=False), stated=stated)


def _resolved(folder: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(folder, unquote(address))).lstrip("/")


def _xml(by_path: dict[str, Member], path: str) -> ElementTree.Element:
    if path not in by_path:
        raise Damaged(f"the EPUB has no {path}")
    if by_path[path].size > limits.EPUB_PACKAGE_SIZE:
        raise InputError(f"the EPUB's {path} is over the limit of {limits.EPUB_PACKAGE_SIZE >> 20} MB")
    try:
        return ElementTree.fromstring(b"".join(by_path[path].read()).lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Damaged(f"the EPUB's {path} is damaged: {error}") from error


def _refuse(cause: str) -> Iterator[bytes]:
    raise InputError(cause)
