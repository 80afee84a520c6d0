"""Bytes in any encoding, or text, to UTF-8, the same however they are cut into pieces.

ASCII passes at once, and so does the rest if it is UTF-8, whatever the page declares. Anything else is held until
there is enough of it for w3lib to choose an encoding as a browser would, and w3lib decodes it.
"""

import codecs
from collections.abc import Iterable, Iterator

from frostwork.encoding import autodetect_encoding
from w3lib import encoding as web

from ragparse.core import limits, sniffing
from ragparse.core.documents import DocumentInfo

_ESCAPE = b"\x1b"  # ISO-2022-JP is all ASCII bytes, and switches to Japanese with this one


class Decoder:
    def __init__(self, info: DocumentInfo) -> None:
        self._info, self._encoding = info, info.encoding
        self._from_header = web.http_content_type_encoding(info.content_type)
        self._is_wide = (info.encoding or self._from_header or "").startswith(("utf-16", "utf-32"))
        self._needed = 0 if self._is_wide else sniffing.SNIFF_SIZE  # bytes to hold before anything can be done
        self._held, self._head = bytearray(), bytearray()  # the head is the ASCII that has passed
        self._is_sniffed, self._has_started = self._is_wide, False
        # The caller may name an encoding that Python reads and browsers do not.
        is_foreign = info.encoding and web.resolve_encoding(info.encoding) in (None, "replacement")
        self._codec = codecs.getincrementaldecoder(info.encoding)("replace") if info.encoding and is_foreign else None

    def decode(self, piece: bytes | str, final: bool) -> Iterable[bytes]:
        if isinstance(piece, str):
            self._encoding, piece = "utf-8", piece.encode(errors="surrogatepass")
        if self._encoding == "utf-8" and self._has_started and not self._held:
            return (piece,)
        self._held += piece
        if not self._is_sniffed and sniffing.looks_like_markup(bytes(self._held[: sniffing.SNIFF_SIZE])):
            self._is_sniffed, self._needed = True, 0
        return self._release(final) if final or len(self._held) >= self._needed else ()

    def _release(self, final: bool) -> Iterator[bytes]:
        held, self._needed = self._held, 0
        if not self._is_sniffed:
            sniffing.refuse_binary(bytes(held[: sniffing.SNIFF_SIZE]))
            self._is_sniffed = True
        if not self._encoding and not self._is_wide and (size := _ascii_size(held)):
            self._head += held[: min(size, limits.ENCODING_SAMPLE - len(self._head))]
            yield self._take(size, bytes(held[:size]))
        if held and not self._encoding:
            self._encoding = self._choose(final)
        while self._encoding == "utf-8" and held:
            yield self._take(limits.STEP, bytes(held[: limits.STEP]))
        while self._encoding and held and (final or len(held) > limits.STEP):
            yield self._transcode(self._encoding)

    def _choose(self, final: bool) -> str | None:
        """The encoding, or None if more must be held first."""
        info, head, held = self._info, self._head, self._held
        declared = self._from_header or (info.format.is_web_page and web.html_body_declared_encoding(bytes(head)))
        if head and declared == "utf-8":
            return "utf-8"
        # A few bytes of an old encoding can be valid UTF-8 by chance, so a page that declares one is read further.
        for size in (limits.ENCODING_SAMPLE if declared else limits.UTF8_SAMPLE, limits.ENCODING_SAMPLE):
            self._needed = 0 if final or len(held) >= size else size
            if self._needed or _is_utf8(held[:size]):
                return None if self._needed else "utf-8"
        sample = bytes(head + held[:size])
        if len(held) >= size:
            # A character cut in two would rule out the right encoding.
            sample = sample[: max(sample.rfind(b"<"), sample.rfind(b"\n"), len(sample) - limits.STEP)]
        if info.format.is_web_page or declared:
            return web.html_encoding(info.content_type, sample, url=info.url)
        # A <meta charset> in a Markdown file is an example in its text, so only the bytes may speak.
        return web.read_bom(sample)[0] or web.resolve_encoding(autodetect_encoding(sample, url=info.url))

    def _transcode(self, encoding: str) -> bytes:
        """The next step's worth. The library's decoders keep no state, so it must end with a whole character."""
        block, is_last = bytes(self._held[: limits.STEP]), len(self._held) <= limits.STEP
        if self._codec is not None:
            return self._take(len(block), self._codec.decode(block, is_last).encode(errors="surrogatepass"))
        if encoding == "utf-16":
            encoding = self._encoding = web.read_bom(block)[0] or "utf-16-le"
        for size in [len(block) - cut for cut in (0, 1, 2, 3, 0)]:
            text = web.to_unicode(block[:size], encoding)
            if is_last or not text.endswith("\ufffd"):
                break
        decoded, shift = self._take(size, text.encode()), block.rfind(_ESCAPE, 0, size)
        if encoding == "iso2022_jp" and shift >= 0 and self._held[:1] not in (b"", _ESCAPE):
            self._held[:0] = block[shift : shift + 3]  # the next step starts in the same character set
        return decoded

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
    """Whether valid sequences far outnumber damaged ones. In any other encoding, few are valid by chance."""
    text = sample.decode(errors="replace")
    damaged = text.count("\ufffd") - sample.count("\ufffd".encode())
    return len(sample) - len(text) >= max(4 * damaged, 1)
