"""Undoes gzip, zstd, bzip2 and xz. A file in any of them may be many members end to end, as a WARC's records are."""

import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ragparse.core import limits
from ragparse.errors import Damaged, Truncated
from ragparse.sources.pieces import PieceReader, raised

SIGNATURE_SIZE = 8
_DICTIONARY_FRAME = b"\x5d\x2a\x4d\x18"
_NOT_PADDING = re.compile(rb"[^\0\r\n]")


def _gzip() -> Any:
    from isal import igzip_lib

    return igzip_lib.IgzipDecompressor(igzip_lib.DECOMP_GZIP)


def _zstd(dictionary: Any = None) -> Any:
    return _zstd_module().ZstdDecompressor(dictionary)


def _zstd_module() -> Any:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    return zstd


def _bzip2() -> Any:
    import bz2

    return bz2.BZ2Decompressor()


def _xz() -> Any:
    import lzma

    return lzma.LZMADecompressor()


class Compression(NamedTuple):
    signature: re.Pattern[bytes]
    new_decompressor: Callable[[], Any]
    """Makes an object with the interface of `bz2.BZ2Decompressor`, for one member."""


_COMPRESSIONS = [
    Compression(re.compile(rb"\x1f\x8b\x08"), _gzip),
    # The second form is a frame of other data, which a decompressor passes over.
    Compression(re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18"), _zstd),
    Compression(re.compile(rb"BZh[1-9]1AY"), _bzip2),
    Compression(re.compile(rb"\xfd7zXZ"), _xz),
]


def decompress(stored: PieceReader, allows_trailer: bool = False) -> PieceReader | None:
    """What the bytes hold, or None if they are not compressed. With `allows_trailer`, other bytes may follow them."""
    if (compression := recognize(stored)) is None:
        return None
    is_member = compression.signature.match
    return contents(stored, compression, lambda: allows_trailer and not is_member(stored.peek(SIGNATURE_SIZE)))


def recognize(stored: PieceReader) -> Compression | None:
    """How the bytes are compressed, if they are. Nothing is read but a dictionary."""
    start = stored.peek(SIGNATURE_SIZE)
    for known in _COMPRESSIONS:
        if known.signature.match(start):
            has_dictionary = start.startswith(_DICTIONARY_FRAME)
            return (
                known._replace(new_decompressor=partial(_zstd, _read_dictionary(stored))) if has_dictionary else known
            )
    return None


def contents(stored: PieceReader, compression: Compression, is_at_end: Callable[[], bool]) -> PieceReader:
    """What the members hold, up to the one before which `is_at_end` is true.

    Damage raises `Damaged`. A caller that reads on after that gets the next member that is whole.
    """
    return PieceReader(map(raised, _members(stored, compression, is_at_end)))


def _read_dictionary(stored: PieceReader) -> Any:
    """A .warc.zst file may start with the dictionary that its records share, itself compressed or not."""
    size = int.from_bytes(b"".join(stored.exactly(8))[4:], "little")
    frame = PieceReader(stored.exactly(size))
    is_compressed = frame.peek(4) == b"\x28\xb5\x2f\xfd"
    dictionary = PieceReader(member(frame, _zstd()) if is_compressed else frame.rest()).peek(
        limits.ZSTD_DICTIONARY_SIZE + 1
    )
    if len(dictionary) > limits.ZSTD_DICTIONARY_SIZE:
        raise Damaged(f"the zstd dictionary is over the limit of {limits.ZSTD_DICTIONARY_SIZE >> 20} MB")
    return _zstd_module().ZstdDict(dictionary)


def _members(stored: PieceReader, compression: Compression, is_at_end: Callable[[], bool]) -> Iterator[bytes | Damaged]:
    is_lost = False  # looking for a member after damage, where a signature may be there by chance
    while stored.skip_to(compression.signature if is_lost else _NOT_PADDING):
        if not is_lost and is_at_end():
            return
        try:
            for piece in member(stored, compression.new_decompressor()):
                is_lost = False
                yield piece
        except Damaged as error:
            if not is_lost:
                yield error
            is_lost = True


def member(stored: PieceReader, decompressor: Any) -> Iterator[bytes]:
    """One member's content. What follows it in `stored` stays unread.

    A member that was cut short takes in those after it before it fails. So then its input is put back, to be searched.
    """
    taken: deque[bytes] = deque()
    taken_size = 0
    while not decompressor.eof:
        data = stored.take() if decompressor.needs_input else b""
        taken += [data] * bool(data)
        taken_size += len(data)
        while taken_size > limits.RESCANNED_SIZE:
            taken_size -= len(taken.popleft())
        try:
            if decompressor.needs_input and not data:
                raise EOFError
            output = decompressor.decompress(data, 4 * limits.STEP)
        except Exception as error:
            # Each decompressor has errors of its own.
            stored.put_back(b"".join(taken)[1:])
            if isinstance(error, EOFError):
                raise Truncated("the compressed data is truncated") from None
            raise Damaged(f"the compressed data is damaged: {error}") from error
        if output:
            yield output
    stored.put_back(decompressor.unused_data)
