"""Tells from the first bytes of an input whether it is markup, other text, or binary data to refuse."""

import codecs
import re

from ragparse.errors import BinaryInputError

SNIFF_SIZE = 512
_SIGNATURES = {
    "a PDF": (b"%PDF-",),
    "an image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    "an Office document, or a ZIP archive (parse_many and the command read ZIP and EPUB from a path)": (b"PK\x03\x04",),
    "an Office document": (b"\xd0\xcf\x11\xe0", b"{\\rtf1"),
    "a WARC archive (parse_many and the command read that by its name)": (b"WARC/1.0\r\n", b"WARC/1.1\r\n"),
    "compressed data (parse_many and the command read that)": (
        *(b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ"),
        *(b"BZh%d1AY" % size for size in range(1, 10)),
    ),
}
_ANY_SIGNATURE = sum(_SIGNATURES.values(), ())
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<[!?/a-zA-Z][^\0]")
_WHOLE_PAGE = re.compile(rb"(?i)<(?:!doctype|html|head|body)\b")
# A line of Markdown, or else the whole of an element whose lines could pass for one.
_MARKDOWN_LINE = re.compile(rb"(?ms)(^#{1,6} \S|^```)|<(pre|script|style)\b.*?(?:</\2>|\Z)")
_BLOCK_END = re.compile(rb"(?i)</(?:p|div|li|h[1-6])>")
# Not every program escapes a sentence that starts with "From", so an mbox's separating line must have a time too.
MAILBOX_LINE = re.compile(rb"(?m)^From \S*+ .{0,80}\d:\d\d[: ].{0,20}\d{4}")
_TEXT_BYTES = bytes([*b"\t\n\f\r\x1b", *range(0x20, 0x100)])


def looks_like_markup(start: bytes) -> bool:
    return _MARKUP.match(start, 0, SNIFF_SIZE) is not None


def format_of_text(start: bytes) -> str:
    """For text that is HTML, Markdown or plain. Markdown loses nothing of plain text, and may start with a tag."""
    if looks_like_markup(start) and _WHOLE_PAGE.search(start, 0, SNIFF_SIZE):
        return "html"
    is_markdown = any(found[1] for found in _MARKDOWN_LINE.finditer(start))
    return "html" if not is_markdown and (looks_like_markup(start) or _BLOCK_END.search(start)) else "markdown"


def count_controls(start: bytes) -> int:
    """One byte in ten of random data is a control character. A page may have a stray few."""
    return len(start.translate(None, _TEXT_BYTES))


def is_binary(start: bytes) -> bool:
    """Whether it has the signature of something that is refused by name."""
    return start.startswith(_ANY_SIGNATURE)


def refuse_binary(start: bytes) -> None:
    for kind, signatures in _SIGNATURES.items() if is_binary(start) else ():
        if start.startswith(signatures):
            raise BinaryInputError(f"the input is {kind}, not HTML or Markdown")
    has_mark = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if count_controls(start) > 4 + len(start) // 32 and not has_mark:
        if start.count(0) * 3 > len(start) and (b"<\0" in start or b" \0" in start):
            raise BinaryInputError("the input is binary, or UTF-16 with no byte order mark: if so, give its encoding")
        raise BinaryInputError("the input is binary data, not HTML or Markdown")
