"""Bytes in any encoding, or text, to UTF-8, the same however they are cut into pieces.

w3lib chooses the encoding, as a browser would. It is asked once, at the first byte that is not ASCII,
so the ASCII before that byte is never kept waiting.
"""

import codecs
import re

from w3lib.encoding import html_encoding, resolve_encoding

from ragparse.errors import BinaryInputError, InputError

HEAD_SIZE = 64 * 1024  # where a declaration may be
SAMPLE_SIZE = 8 * 1024  # read from the first byte that is not ASCII
SNIFF_SIZE = 512
_ESCAPE = b"\x1b"  # ISO-2022-JP is all ASCII bytes
COMPRESSED_SIGNATURES = (b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", *(b"BZh%d1AY" % size for size in range(1, 10)))
_SIGNATURES = {
    "a PDF": (b"%PDF-",),
    "an image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    "a ZIP archive or an Office document": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    "compressed data (parse_many and the command read that)": COMPRESSED_SIGNATURES,
}
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<[!?/a-zA-Z][^\0]")
_TEXT_BYTES = bytes([*b"\t\n\f\r\x1b", *range(0x20, 0x100)])
_BYTE_ORDER_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def looks_like_markup(start: bytes) -> bool:
    return _MARKUP.match(start, 0, SNIFF_SIZE) is not None


def refuse_binary(start: bytes) -> None:
    for kind, signatures in _SIGNATURES.items():
        if start.startswith(signatures):
            raise BinaryInputError(f"the input is {kind}, not HTML or Markdown")
    # One byte in ten of random data is a control character. A page may have a stray few.
    controls = len(start.translate(None, _TEXT_BYTES))
    if controls > 4 + len(start) // 32 and not start.startswith(_BYTE_ORDER_MARKS):
        if start.count(0) * 3 > len(start) and (b"<\0" in start or b" \0" in start):
            raise BinaryInputError("the input is binary, or UTF-16 with no byte order mark: if so, give its encoding")
        raise BinaryInputError("the input is binary data, not HTML or Markdown")


def codec_for(label: str) -> str:
    try:
        name = codecs.lookup(label if label.lower() == "utf-16" else resolve_encoding(label) or label).name
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {label!r}") from None
    # Pages that say GBK use the four-byte characters of its successor.
    return "gb18030" if name == "gbk" else name


class Decoder:
    """`encoding` overrides everything. `content_type`, an HTTP header, yields to a byte order mark."""

    def __init__(self, encoding: str | None, content_type: str | None, may_declare: bool) -> None:
        self._content_type = content_type
        self._may_declare = may_declare
        self._held = bytearray()
        self._head = bytearray()
        self._sniffed = self._chosen = self._started = False
        self._transcoder: codecs.IncrementalDecoder | None = None
        if encoding is not None:
            self._use(encoding)
            self._sniffed = codec_for(encoding).startswith(("utf-16", "utf-32"))

    def _use(self, label: str) -> None:
        name = codec_for(label)
        self._chosen = True
        # The tokenizer reads UTF-8 itself, and replaces what is invalid.
        self._transcoder = None if name == "utf-8" else codecs.getincrementaldecoder(name)("replace")

    def decode(self, piece: bytes | str, final: bool = False) -> bytes:
        if isinstance(piece, str):
            self._chosen, self._transcoder = True, None
            piece = piece.encode(errors="surrogatepass")
        if self._held:
            self._held += piece
            if self._sniffed and len(self._held) < SAMPLE_SIZE and not final:
                return b""
            piece = bytes(self._held)
            self._held.clear()
        if not self._sniffed:
            if not looks_like_markup(piece):
                if len(piece) < SNIFF_SIZE and not final:
                    self._held += piece
                    return b""
                refuse_binary(piece[:SNIFF_SIZE])
            self._sniffed = True
        return self._transcode(piece, final) if self._chosen else self._pass_ascii(piece, final)

    def _pass_ascii(self, piece: bytes, final: bool) -> bytes:
        size = len(piece)
        if not piece.isascii():
            try:
                piece.decode("ascii")
            except UnicodeDecodeError as error:
                size = error.start
        if (escape := piece.find(_ESCAPE, 0, size)) >= 0:
            size = escape
        plain, rest = piece[:size], piece[size:]
        self._head += plain[: HEAD_SIZE - len(self._head)]
        self._started |= size > 0
        if len(rest) < SAMPLE_SIZE and not (final and rest):
            self._held += rest
            return plain
        sample = rest[:SAMPLE_SIZE]
        if len(sample) == SAMPLE_SIZE:
            # A character cut in two would rule out the right encoding.
            sample = sample[: sample.rfind(b"<") + 1] or sample
        sample = bytes(self._head) + sample
        if not self._may_declare:
            # A <meta charset> in a Markdown file is an example in its text.
            sample = sample.replace(b"<meta", b"<mete")
        self._use(html_encoding(self._content_type, sample))
        return plain + self._transcode(rest, final)

    def _transcode(self, piece: bytes, final: bool) -> bytes:
        if self._transcoder is not None:
            piece = self._transcoder.decode(piece, final).encode(errors="surrogatepass")
        if self._started or not piece:
            return piece
        self._started = True
        return piece.removeprefix(codecs.BOM_UTF8)
