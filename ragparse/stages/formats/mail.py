"""Mail and MHTML: the HTML of a MIME message, or else its text, and never an attachment."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from email import policy, utils
from email.errors import HeaderParseError
from email.feedparser import BytesFeedParser
from email.header import decode_header
from email.message import Message
from itertools import count
from typing import Any

from w3lib.encoding import html_to_unicode, resolve_encoding, to_unicode

from ragparse.core import formats, limits, paths, sniffing
from ragparse.core.documents import DocumentInfo
from ragparse.errors import InputError
from ragparse.stages.formats.text import as_html

_NOT_PROSE = ("calendar", "vcard", "x-vcard", "css", "javascript", "rfc822-headers", "x-amp-html", "watch-html")
_UNREADABLE = {"encrypted": "is encrypted", "pkcs7-mime": "is in S/MIME", "ms-tnef": "has only a winmail.dat"}
# Mail has encodings that browsers refuse.
_MAIL_ENCODINGS = {"utf-7": "utf-7", "unicode-1-1-utf-7": "utf-7", "iso-2022-kr": "iso2022_kr"}
# A line that the sender's program broke ends with a space. The next goes on with it, if it is quoted as deeply.
_FLOWED_LINE = re.compile(rb"(?m)^(>*+) ?(.*+)\n?")


class _Policy(policy.Compat32):
    """The newer policies take ten times as long over each part's headers."""

    def header_source_parse(self, lines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(lines)
        return name, value[: limits.MESSAGE_HEADER_SIZE].strip()

    def header_fetch_parse(self, name: str, value: str) -> str:
        """Each byte stays a character, until the encoding is known."""
        return value.encode("ascii", "surrogateescape").decode("latin-1")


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
    for part in message.walk() if not parts else ():
        if cause := _UNREADABLE.get(part.get_content_subtype().removeprefix("x-")):
            raise InputError(f"the message {cause}, so its text cannot be read")
    is_text, charset = len(parts) == 1 and _is_text(parts[0]), parts[0].get_content_charset("") if parts else ""
    title, sender = (_header(message, name, charset) for name in ("subject", "from"))
    # A browser signs a page that it saves with its own name.
    fields = {"title": title, "author": "" if "Saved by" in sender else sender, "date": _date(message)}
    # A saved page says more of itself than do the headers that the browser gave it.
    info = info._replace(hinted=fields) if info.format.name == "mhtml" else info._replace(stated=fields)
    inner = formats.choose("text" if is_text else "html", None)._replace(type=info.format.type)
    if len(parts) != 1:
        return info._replace(format=inner, encoding="utf-8"), b"<div>".join(map(_as_page, parts))
    location = "".join(parts[0].get("content-location", "").split())
    url = info.url or (location if paths.is_url(location) else None)
    info = info._replace(encoding=info.encoding or _MAIL_ENCODINGS.get(charset))
    return info._replace(format=inner, url=url, content_type=parts[0].get("content-type")), _content(parts[0])


def _parse(data: bytearray) -> Message:
    if len(data) > limits.MESSAGE_SIZE or max(data.count(b"\n"), data.count(b"\r")) > limits.MESSAGE_LINES:
        raise formats.message_too_large()
    sniffing.refuse_binary(start := bytes(data[: sniffing.SNIFF_SIZE]))
    del data[: len(start) - len(start.removeprefix(codecs.BOM_UTF8).lstrip())]
    if data.startswith(b"From ") and sniffing.MAILBOX_LINE.search(data, 1):
        raise InputError("the input is a mailbox of several messages, which parse_many and the command read")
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
        is_prose = kind.startswith(("text/", "application/xhtml")) and part.get_content_subtype() not in _NOT_PROSE
        return [part] if is_prose and not is_attached else []
    children = part.get_payload()
    if kind == "multipart/related":
        # The parts that have an address or an id are the first one's images, styles and frames.
        roots = [child for child in children if child.get("content-id", "") == part.get_param("start")] or children[:1]
        children = roots + [
            child for child in children if not (child in roots or child["content-id"] or child["content-location"])
        ]
    shown = list(filter(None, map(_shown_parts, children)))
    if kind == "multipart/alternative":
        shown = sorted(shown, key=lambda parts: (not any(map(_has_words, parts)), all(map(_is_text, parts))))[:1]
    return [each for parts in shown for each in parts]


def _is_text(part: Message) -> bool:
    return "html" not in part.get_content_subtype()


def _has_words(part: Message) -> bool:
    return bool(re.sub(rb"<[^<>]*+>|&nbsp;", b"", _content(part)).strip())


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    if str(part.get_param("format")).lower() != "flowed":
        return content
    deletes_space, lines, open_quotes = str(part.get_param("delsp")).lower() == "yes", [], None
    for found in _FLOWED_LINE.finditer(content.replace(b"\r\n", b"\n")):
        quotes, text = found.groups()
        if quotes != open_quotes or not text:
            lines.append(b"\n" + quotes + b" " * bool(quotes))
        open_quotes = quotes if text.endswith(b" ") and text != b"-- " else None
        lines.append(text[:-1] if deletes_space and open_quotes is not None else text)
    return b"".join(lines)


def _as_page(part: Message) -> bytes:
    text = html_to_unicode(part.get("content-type"), _content(part))[1].encode()
    return as_html(text) if _is_text(part) else text


def _header(message: Message, name: str, charset: str) -> str:
    """Bytes with no encoding of their own are UTF-8 if they can be, and else in that of the body."""
    written, texts = message.get(name, "").replace("\r", "").replace("\n", ""), []
    try:
        parts = decode_header(written)
    except HeaderParseError:
        parts = [(written, None)]
    for part, label in parts:
        data = part.encode("latin-1") if isinstance(part, str) else part
        label = label or ("utf-8" if "\ufffd" not in data.decode(errors="replace") else charset)
        texts.append(to_unicode(data, resolve_encoding(label.partition("*")[0]) or "cp1252"))
    return "".join(texts)


def _date(message: Message) -> str:
    with suppress(ValueError, OverflowError):
        return utils.parsedate_to_datetime(message.get("date", "")).date().isoformat()
    return ""
