"""Undoes an HTTP body's chunked transfer and compression. Labels are often wrong, so the bytes have the last word."""

import re
from collections.abc import Iterable, Iterator

from ragparse.core import limits, sniffing
from ragparse.errors import Damaged, InputError, Truncated
from ragparse.sources import compression
from ragparse.sources.pieces import PieceReader

_CHUNK_SIZE = re.compile(rb"([0-9a-fA-F]{1,16})[ \t]*(?:;[^\n]*)?\r?\n")
_LINE_END = re.compile(rb"\n")
_PEEK_SIZE = 256


def decode(pieces: Iterable[bytes], codings: str | None, limit: int) -> Iterator[bytes]:
    """A document's own bytes. `codings` is what HTTP claimed of them, and None for a file."""
    body = PieceReader(pieces)
    if codings and "chunked" in codings and _CHUNK_SIZE.match(body.peek(_PEEK_SIZE)):
        body = PieceReader(_dechunk(body))
    # Caches append a comment to a compressed page. After a compressed file, the like is damage.
    if (content := compression.decompress(body, allows_trailer=codings is not None)) is not None:
        return limited(content.rest(), limit)
    if codings and ("deflate" in codings or "br" in codings) and not _is_plain(body.peek(_PEEK_SIZE)):
        return limited(_inflate(body) if "deflate" in codings else _unbrotli(body), limit)
    return body.rest()


def limited(pieces: Iterable[bytes], limit: int, name: str = "decompression limit") -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > limit:
            raise InputError(f"the document is larger than the {name} of {limit:,} bytes")
        yield piece


def _is_plain(start: bytes) -> bool:
    """Deflate and Brotli have no signature. But their bytes are as good as random, and do not pass for text."""
    if sniffing.looks_like_markup(start):
        return True
    is_utf8 = "\ufffd" not in start.decode(errors="replace")
    return not sniffing.count_controls(start) and (is_utf8 or len(start) == _PEEK_SIZE)


def _dechunk(body: PieceReader) -> Iterator[bytes]:
    while line := body.through(_LINE_END, _PEEK_SIZE):
        if not (found := _CHUNK_SIZE.fullmatch(line)):
            raise Damaged("the chunked body is damaged")
        if not (size := int(found[1], 16)):
            return
        yield from body.exactly(size)
        body.through(_LINE_END, 2)
    if body.peek(_PEEK_SIZE).strip() != b"0":
        raise Truncated("truncated: the chunked body has no last chunk")


def _inflate(body: PieceReader) -> Iterator[bytes]:
    from isal import igzip_lib

    # Servers send "deflate" both with zlib's header and without.
    start = body.peek(2)
    has_header = start[0] & 0x0F == 8 and int.from_bytes(start) % 31 == 0
    form = igzip_lib.DECOMP_ZLIB if has_header else igzip_lib.DECOMP_DEFLATE
    return compression.member(body, igzip_lib.IgzipDecompressor(form))


def _unbrotli(body: PieceReader) -> Iterator[bytes]:
    import brotli

    decompressor = brotli.Decompressor()
    try:
        for piece in body.rest():
            while (output := decompressor.process(piece, output_buffer_limit=limits.STEP)) or piece:
                piece = b""
                yield output
    except brotli.error as error:
        raise Damaged(f"the compressed data is damaged: {error}") from error
    if not decompressor.is_finished():
        raise Truncated("the compressed data is truncated")
