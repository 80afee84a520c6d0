"""Finds the format of a file whose name says nothing: markup, a MIME message, or else plain text."""

import re

from w3lib.encoding import read_bom

from ragparse.core import formats, sniffing
from ragparse.core.documents import DocumentInfo

_HEADERS = re.compile(rb"(?:From .*+\n)?(?:[\w-]++:.*+\n(?:[ \t].*+\n)*+)++")
_MESSAGE_HEADER = re.compile(rb"(?im)^(?:mime-version|message-id|received|delivered-to):")
_SAVED_PAGE = re.compile(rb"(?im)^content-type:\s*+multipart/related")


def recognize(info: DocumentInfo, data: bytearray) -> tuple[DocumentInfo, bytearray]:
    first = bytes(data[: formats.UNKNOWN.held_size])
    start = first.decode(read_bom(first)[0] or info.encoding or "utf-8", "replace").lstrip("\ufeff \t\r\n").encode()
    headers = found[0] if (found := _HEADERS.match(start)) else b""
    if _MESSAGE_HEADER.search(headers):
        name = "mhtml" if _SAVED_PAGE.search(headers) else "mail"
    else:
        name = "html" if sniffing.looks_like_markup(start) else "text"
    return info._replace(format=formats.choose(name, None)), data
