"""Mail and MHTML: the HTML of a MIME message, or else its text, and never an attachment."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from email import policy, utils
from email.feedparser import BytesFeedParser
from email.message import Message
from itertools import count
from typing import Any

from w3lib.encoding import html_to_unicode

from ragparse.core import formats, limits, paths, sniffing
from ragparse.core.documents import DocumentInfo
from ragparse.errors import InputError
from ragparse.stages.formats.text import as_html


class _Policy(policy.Compat32):
    """The newer policies take ten times as long over each part's headers."""

    def header_source_parse(self, lines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(lines)
        return name, value[: limits.MESSAGE_HEADER_SIZE].strip()

    def header_fetch_parse(self, name: str, value: str) -> str:
        return value.encode("ascii", "surrogateescape").decode(errors="replace")


class _Part(Message):
    depth = 0
    numbers: Iterator[int] | None = None

    def attach(self, part: Any) -> None:
        self.numbers = self.numbers or count(1)
        part.depth, part.numbers = self.depth + 1, self.numbers
        if part.depth > limits.MESSAGE_DEPTH or next(self.numbers) > limits.MESSAGE_PARTS:
            raise InputError(
                f"the message is over the limit of {limits.MESSAGE_PARTS:,} parts or {limits.MESSAGE_DEPTH} levels"
            )
        super().attach(part)


def open_message(info: DocumentInfo, data: bytearray) -> tuple[DocumentInfo, bytes]:
    message = _parse(data)
    parts = _shown_parts(message)
    if not parts and not message.is_multipart() and message.get_content_maintype() == "multipart":
        raise InputError("the message is damaged: its parts do not have the boundary that it names")
    is_text = len(parts) == 1 and parts[0].get_content_subtype() == "plain"
    fields = {"title": _header(message, "subject"), "author": _sender(message), "date": _date(message)}
    # A saved page says more of itself than do the headers that the browser gave it.
    info = info._replace(hinted=fields) if info.format.name == "mhtml" else info._replace(stated=fields)
    inner = formats.choose("text" if is_text else "html", None)._replace(type=info.format.type)
    if len(parts) != 1:
        return info._replace(format=inner, encoding="utf-8"), b"<div>".join(map(_as_page, parts))
    location = "".join(parts[0].get("content-location", "").split())
    url = info.url or (location if paths.is_url(location) else None)
    return info._replace(format=inner, url=url, content_type=parts[0].get("content-type")), _content(parts[0])


def _parse(data: bytearray) -> Message:
    if len(data) > limits.MESSAGE_SIZE or max(data.count(b"\n"), data.count(b"\r")) > limits.MESSAGE_LINES:
        raise InputError(
            f"the message is over the limit of {limits.MESSAGE_SIZE >> 20} MB or {limits.MESSAGE_LINES:,} lines"
        )
    sniffing.refuse_binary(start := bytes(data[: sniffing.SNIFF_SIZE]))
    del data[: len(start) - len(start.removeprefix(codecs.BOM_UTF8).lstrip())]
    parser = BytesFeedParser(_Part, policy=_Policy())
    while data:
        parser.feed(data[: limits.STEP])
        del data[: limits.STEP]
    message = parser.close()
    if not message.keys() and sniffing.looks_like_markup(start):
        message["content-type"] = "text/html"
    return message


def _shown_parts(part: Any) -> list[Message]:
    """The parts whose text a mail reader shows, in order."""
    if part.depth and part.get_content_disposition() == "attachment":
        return []
    kind = part.get_content_type()
    if not part.is_multipart():
        # A part with a file's name is attached, unless it says otherwise.
        is_attached = part.depth and part.get_filename() and part.get_content_disposition() != "inline"
        return [part] if kind in ("text/html", "application/xhtml+xml", "text/plain") and not is_attached else []
    children = part.get_payload()
    if kind == "multipart/related":
        # The other parts are the first one's images, styles and frames.
        children = [child for child in children if child.get("content-id", "") == part.get_param("start")] or children
    shown = list(filter(None, map(_shown_parts, children)))
    if kind == "multipart/alternative":
        shown.sort(key=lambda parts: all(each.get_content_subtype() == "plain" for each in parts))
    is_choice = kind in ("multipart/alternative", "multipart/related")
    return [each for parts in (shown[:1] if is_choice else shown) for each in parts]


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    if str(part.get_param("format")).lower() == "flowed":
        # Such a line ends with a space if the sender's program broke it.
        space = b"" if str(part.get_param("delsp")).lower() == "yes" else b" "
        return content.replace(b"\r\n", b"\n").replace(b" \n", space)
    return content


def _as_page(part: Message) -> bytes:
    text = html_to_unicode(part.get("content-type"), _content(part))[1].encode()
    return as_html(text) if part.get_content_subtype() == "plain" else text


def _header(message: Message, name: str) -> str:
    text = str(policy.default.header_factory("subject", " ".join(message.get(name, "").split())))
    return text.encode(errors="replace").decode()


def _sender(message: Message) -> str:
    """A browser signs a page that it saves with its own name, and no address."""
    return sender if "@" in (sender := _header(message, "from")) else ""


def _date(message: Message) -> str:
    with suppress(ValueError, OverflowError):
        return utils.parsedate_to_datetime(message.get("date", "")).date().isoformat()
    return ""
