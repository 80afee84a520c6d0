"""Undoes chunked transfer and compression. Archives label both wrongly, so the bytes have the last word."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from isal import isal_zlib

from ragparse import limits
from ragparse.decoding import COMPRESSED_SIGNATURES, looks_like_markup
from ragparse.errors import InputError

_CHUNK_SIZE = re.compile(rb"([0-9a-fA-F]{1,16})[ \t]*(?:;[^\n]*)?\r?\n")
_PEEK_SIZE = 256
_GZIP = b"\x1f\x8b"


class _Pieces(io.RawIOBase):
    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces = iter(pieces)
        self._rest = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._rest:
            self._rest = memoryview(next(filter(None, self._pieces), b""))
        count = min(len(buffer), len(self._rest))
        buffer[:count], self._rest = self._rest[:count], self._rest[count:]
        return count


def as_file(pieces: Iterable[bytes]) -> io.BufferedReader:
    return io.BufferedReader(_Pieces(pieces), limits.STEP)


def peek(pieces: Iterable[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """At least the first `size` bytes, if there are so many, and all the pieces again."""
    rest, start = iter(pieces), b""
    while len(start) < size and (piece := next(rest, None)) is not None:
        start += piece
    return start, chain([start], rest)


def decompress(pieces: Iterable[bytes]) -> tuple[bool, Iterator[bytes]]:
    """Whether the pieces are gzip, zstd, bzip2 or xz, and what they hold."""
    start, pieces = peek(pieces, 8)
    if not start.startswith(COMPRESSED_SIGNATURES):
        return False, pieces
    if start.startswith(_GZIP):
        # A gzip file object drops the last good data when it meets damage, and with it a WARC's last whole records.
        return True, _inflate(pieces, 16 + isal_zlib.MAX_WBITS)
    from xopen import xopen

    def read() -> Iterator[bytes]:
        with xopen(as_file(pieces), "rb", threads=0) as file:
            # read1 gives what was whole before a truncation, where read would lose it.
            while piece := file.read1(limits.STEP):  # type: ignore[attr-defined]
                yield piece

    return True, read()


def decode(pieces: Iterable[bytes], codings: str, limit: int) -> Iterator[bytes]:
    """A document's own bytes. `codings` is what HTTP's Transfer-Encoding and Content-Encoding claimed."""
    if "chunked" in codings:
        start, pieces = peek(pieces, _PEEK_SIZE)
        if _CHUNK_SIZE.match(start):
            pieces = _dechunk(as_file(pieces))
    is_compressed, pieces = decompress(pieces)
    if not is_compressed and ("deflate" in codings or "br" in codings):
        start, pieces = peek(pieces, _PEEK_SIZE)
        if start and not looks_like_markup(start):
            is_compressed, pieces = (
                True,
                _inflate(pieces, _window_bits(start)) if "deflate" in codings else _unbrotli(pieces),
            )
    return limited(pieces, limit) if is_compressed else pieces


def limited(pieces: Iterable[bytes], limit: int) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > limit:
            raise InputError(f"the document expands to more than the decompression limit of {limit:,} bytes")
        yield piece


def _dechunk(file: io.BufferedReader) -> Iterator[bytes]:
    while line := file.readline(_PEEK_SIZE):
        if not (found := _CHUNK_SIZE.fullmatch(line)):
            raise InputError("the chunked body is damaged")
        if not (size := int(found[1], 16)):
            return
        yield from exactly(file.read, size)
        file.readline(2)


def exactly(read: Callable[[int], bytes], size: int, step: int = limits.STEP) -> Iterator[bytes]:
    missing = size
    while missing:
        if not (piece := read(min(missing, step))):
            raise InputError(f"truncated: {missing:,} of {size:,} bytes are missing")
        missing -= len(piece)
        yield piece


def _window_bits(start: bytes) -> int:
    """Servers send "deflate" both with zlib's header and without."""
    has_header = start[0] & 0x0F == 8 and int.from_bytes(start[:2]) % 31 == 0
    return isal_zlib.MAX_WBITS if has_header else -isal_zlib.MAX_WBITS


def _inflate(pieces: Iterable[bytes], window_bits: int) -> Iterator[bytes]:
    inflater = isal_zlib.decompressobj(window_bits)
    for piece in pieces:
        while True:
            if inflater.eof:
                # Another member may follow, or padding.
                if not (piece := piece.lstrip(b"\0\r\n")):
                    break
                inflater = isal_zlib.decompressobj(window_bits)
            output = inflater.decompress(piece, 2 * limits.STEP)
            piece = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
            if output:
                yield output
            elif not piece:
                break
    if not inflater.eof:
        raise EOFError


def _unbrotli(pieces: Iterable[bytes]) -> Iterator[bytes]:
    import brotli

    decompressor = brotli.Decompressor()
    for piece in pieces:
        while (output := decompressor.process(piece, output_buffer_limit=limits.STEP)) or piece:
            piece = b""
            yield output
    if not decompressor.is_finished():
        raise EOFError
