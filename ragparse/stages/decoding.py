"""Bytes in any encoding, or text, to UTF-8, the same however they are cut into pieces.

ASCII passes at once, and so does the rest if it is UTF-8, whatever the page declares. Anything else is held until
there is enough of it for w3lib to choose an encoding as a browser would, and w3lib decodes it.
"""

import codecs
from collections.abc import Iterable, Iterator

from frostwork.encoding import autodetect_encoding
from w3lib import encoding as web

from ragparse.core import characters, limits, native, sniffing, words
from ragparse.core.buffer import Buffer
from ragparse.core.documents import DocumentInfo

_ESCAPE = 0x1B  # ISO-2022-JP is all ASCII bytes, and switches to Japanese with this one


class Decoder:
    def __init__(self, info: DocumentInfo) -> None:
        self._info, self._encoding = info, info.encoding
        self._from_header = web.http_content_type_encoding(info.content_type) if info.content_type else None
        self._is_wide = (info.encoding or self._from_header or "").startswith(("utf-16", "utf-32"))
        self._needed = 0 if self._is_wide else sniffing.SNIFF_SIZE  # bytes to hold before anything can be done
        self._held, self._head = Buffer(), Buffer()  # the head is the ASCII that has passed
        self._is_sniffed, self._has_started = self._is_wide, False
        # The caller may name an encoding that Python reads and browsers do not.
        is_foreign = info.encoding and (web.resolve_encoding(info.encoding) or "replacement") == "replacement"
        self._codec = codecs.getincrementaldecoder(info.encoding)("replace") if info.encoding and is_foreign else None

    def decode(self, piece: bytes | str, final: bool) -> Iterable[bytes]:
        if isinstance(piece, str):
            self._encoding, piece = "utf-8", piece.encode(errors="surrogatepass")
        if self._encoding == "utf-8" and self._has_started and not self._held.size:
            return (piece,)
        self._held.write(piece)
        if not self._is_sniffed and sniffing.looks_like_markup(self._first(sniffing.SNIFF_SIZE)):
            self._is_sniffed, self._needed = True, 0
        return self._release(final) if final or self._held.size >= self._needed else ()

    def _first(self, size: int) -> bytes:
        return self._held.extract(0, min(size, self._held.size))

    def _release(self, final: bool) -> Iterator[bytes]:
        held, self._needed = self._held, 0
        if not self._is_sniffed:
            sniffing.refuse_binary(self._first(sniffing.SNIFF_SIZE))
            self._is_sniffed = True
        if not self._encoding and not self._is_wide and (size := _ascii_size(held)):
            self._head.append(held.data, 0, min(size, limits.ENCODING_SAMPLE - self._head.size))
            yield self._take(size, self._first(size))
        if held.size and not self._encoding:
            self._encoding = self._choose(final)
        while self._encoding == "utf-8" and held.size:
            yield self._take(limits.STEP, self._first(limits.STEP))
        while self._encoding and held.size and (final or held.size > limits.STEP):
            yield self._transcode(self._encoding)

    def _choose(self, final: bool) -> str | None:
        """The encoding, or None if more must be held first."""
        info, head, held = self._info, self._head.extract(0, self._head.size), self._held
        declared = self._from_header or self._declared_in(head)
        if head and declared == "utf-8":
            return "utf-8"
        # A few bytes of an old encoding can be valid UTF-8 by chance, so a page that declares one is read further.
        for size in (limits.ENCODING_SAMPLE if declared else limits.UTF8_SAMPLE, limits.ENCODING_SAMPLE):
            self._needed = 0 if final or held.size >= size else size
            if self._needed or _is_utf8(self._first(size)):
                return None if self._needed else "utf-8"
        sample = head + self._first(size)
        if held.size >= size:
            # A character cut in two would rule out the right encoding.
            sample = sample[: max(sample.rfind(b"<"), sample.rfind(b"\n"), len(sample) - limits.STEP)]
        if declared or self._declared_in(sample):
            return web.html_encoding(info.content_type, _padded(sample), url=info.url)
        return web.read_bom(sample)[0] or web.resolve_encoding(autodetect_encoding(_telling(sample), url=info.url))

    def _declared_in(self, sample: bytes) -> str | None:
        # A <meta charset> in a Markdown file is an example in its text.
        return web.html_body_declared_encoding(_padded(sample)) if self._info.format.is_web_page else None

    def _transcode(self, encoding: str) -> bytes:
        """The next step's worth. The library's decoders keep no state, so it must end with a whole character."""
        block, is_last = self._first(limits.STEP), self._held.size <= limits.STEP
        if self._codec is not None:
            return self._take(len(block), self._codec.decode(block, is_last).encode(errors="surrogatepass"))
        if encoding == "utf-16":
            encoding = self._encoding = web.read_bom(block)[0] or "utf-16-le"
        size = len(block)
        for cut in (0, 1, 2, 3, 0):
            size = len(block) - cut
            text = web.to_unicode(block[:size], encoding)
            if is_last or not text.endswith("\ufffd"):
                break
        shift = block.rfind(_ESCAPE, 0, size) if encoding == "iso2022_jp" else -1
        if shift >= 0 and 3 < size < self._held.size and self._held.data[size] != _ESCAPE:
            # The next step starts in the same character set.
            size -= 3
            self._held.move_down(shift, size, 3)
        return self._take(size, text.encode())

    def _take(self, size: int, decoded: bytes) -> bytes:
        self._held.discard(min(size, self._held.size))
        has_started, self._has_started = self._has_started, True
        return decoded if has_started else decoded.removeprefix(codecs.BOM_UTF8)


def _ascii_size(held: Buffer) -> int:
    """How many bytes at the start mean the same in any encoding."""
    size = 0
    while size + 256 <= held.size and characters.is_ascii(held.data, size, size + 256):
        size += 256
    while size < held.size and not words.has_marks(native.load_word(held.data, size)):
        size += 8
    if size < held.size:
        size += words.first_marked(native.load_word(held.data, size))
    return characters.find(held.data, 0, min(size, held.size), _ESCAPE)


def _telling(sample: bytes) -> bytes:
    """Only the words that are not all ASCII. The rest tells the detector nothing, and would take most of its time."""
    if _ESCAPE in sample:
        return sample
    parts = b" ".join([part for part in sample.split(b"<") if not part.isascii()])
    # Without the last space, a final "é" in cp1252 would pass for UTF-8 that was cut short.
    return b" ".join([word for word in parts.split() if not word.isascii()]) + b" "


def _padded(sample: bytes) -> bytes:
    """The library's search for a declaration panics on bytes that end with "<meta"."""
    return sample + b" " if sample[-5:].lower() == b"<meta" else sample


def _is_utf8(sample: bytes) -> bool:
    """Whether valid sequences far outnumber damaged ones. In any other encoding, few are valid by chance."""
    text = sample.decode(errors="replace")
    damaged = text.count("\ufffd") - sample.count("\ufffd".encode()) if "\ufffd" in text else 0
    return len(sample) - len(text) >= max(4 * damaged, 1)
