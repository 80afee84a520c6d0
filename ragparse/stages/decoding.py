"""Bytes in any encoding, or text, to UTF-8, the same however they are cut into pieces.

ASCII passes at once, and so does the rest if it proves to be UTF-8, whatever the page declares. Anything else is
held until there is enough of it for w3lib to choose an encoding as a browser would, and w3lib decodes it.
"""

import codecs
from collections.abc import Iterable, Iterator

from ragparse.core import limits, sniffing
from ragparse.core.documents import DocumentInfo

_ESCAPE = b"\x1b"  # ISO-2022-JP is all ASCII bytes, and switches to Japanese with this one


class Decoder:
    def __init__(self, info: DocumentInfo) -> None:
        self._info = info
        self._encoding = info.encoding
        self._is_wide = any(
            name in (self._encoding or info.content_type or "").lower() for name in ("utf-16", "utf-32")
        )
        self._needed = 0 if self._is_wide else sniffing.SNIFF_SIZE  # bytes to hold before anything can be done
        self._held, self._head = bytearray(), bytearray()  # the head is the ASCII that has passed
        self._is_sniffed, self._has_started = self._is_wide, False

    def decode(self, piece: bytes | str, final: bool) -> Iterable[bytes]:
        if isinstance(piece, str):
            self._encoding, piece = "utf-8", piece.encode(errors="surrogatepass")
        if self._encoding == "utf-8" and self._has_started:
            return (piece,)
        self._held += piece
        if not self._is_sniffed and sniffing.looks_like_markup(bytes(self._held[: sniffing.SNIFF_SIZE])):
            self._is_sniffed, self._needed = True, 0
        return self._release(final) if final or len(self._held) >= self._needed else ()

    def _release(self, final: bool) -> Iterator[bytes]:
        held = self._held
        if not self._is_sniffed:
            sniffing.refuse_binary(bytes(held[: sniffing.SNIFF_SIZE]))
            self._is_sniffed = True
        if not self._encoding and not self._is_wide and (size := _ascii_size(held)):
            self._head += held[: min(size, limits.ENCODING_SAMPLE - len(self._head))]
            yield self._take(size, bytes(held[:size]))
        if held and not self._encoding:
            self._encoding = self._choose(final)
        else:
            self._needed = 0
        while self._encoding == "utf-8" and held:
            size = limits.STEP if len(held) > 2 * limits.STEP else len(held)
            yield self._take(size, bytes(held[:size]))
        while self._encoding and held and (final or len(held) > limits.STEP):
            yield self._transcode(self._encoding)

    def _choose(self, final: bool) -> str | None:
        """The encoding, or None if more must be held first."""
        for size in (limits.UTF8_SAMPLE, limits.ENCODING_SAMPLE):
            self._needed = 0 if final or len(self._held) >= size else size
            if self._needed or _is_utf8(self._held[:size]):
                return None if self._needed else "utf-8"
        from frostwork.encoding import autodetect_encoding
        from w3lib.encoding import html_encoding, http_content_type_encoding

        info, sample = self._info, bytes(self._head + self._held[: limits.ENCODING_SAMPLE])
        if len(self._held) >= limits.ENCODING_SAMPLE:
            # A character cut in two would rule out the right encoding.
            sample = sample[: max(sample.rfind(b"<"), sample.rfind(b"\n"), len(sample) - limits.STEP)]
        header = info.content_type
        if not info.format.is_web_page and not http_content_type_encoding(header):
            # A <meta charset> in a Markdown file is an example in its text, so only the bytes may speak.
            header = f"charset={autodetect_encoding(sample, url=info.url)}"
        return html_encoding(header, sample, url=info.url)

    def _transcode(self, encoding: str) -> bytes:
        """The next step's worth. The library's decoders keep no state, so it must end with a whole character."""
        from w3lib.encoding import to_unicode

        if encoding in ("utf-16", "utf-32"):
            is_big_endian = self._held.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
            encoding = self._encoding = f"{encoding}-{'be' if is_big_endian else 'le'}"
        block, is_last = bytes(self._held[: limits.STEP]), len(self._held) <= limits.STEP
        end = block.rfind(_ESCAPE) if encoding == "iso2022_jp" and not is_last and _ESCAPE in block[4:] else len(block)
        for size in (end, end - 1, end - 2, end - 3, end):
            text = to_unicode(block[:size], encoding)
            if is_last or not text.endswith("\ufffd"):
                break
        return self._take(size, text.encode(errors="surrogatepass"))

    def _take(self, size: int, decoded: bytes) -> bytes:
        del self._held[:size]
        has_started, self._has_started = self._has_started, True
        return decoded if has_started else decoded.removeprefix(codecs.BOM_UTF8)


def _ascii_size(data: bytearray) -> int:
    size = len(data)
    try:
        data.isascii() or data.decode("ascii")
    except UnicodeDecodeError as error:
        size = error.start
    return data.find(_ESCAPE, 0, size) % (size + 1)


def _is_utf8(sample: bytearray) -> bool:
    """Whether valid sequences outweigh damaged ones. In any other encoding, few are valid by chance."""
    text = sample.decode(errors="replace")
    return len(sample) - len(text) >= max(2 * text.count("\ufffd"), 1)
