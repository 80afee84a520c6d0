"""The members of a ZIP, read in place. `zipfile` finds them, and the faster library that reads gzip expands them."""

import copy
import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from ragparse.core import limits
from ragparse.errors import BinaryInputError, Damaged, InputError
from ragparse.sources import bodies, compression, inputs
from ragparse.sources.members import Allowance, Member, OverLimit, plain_path
from ragparse.sources.pieces import PieceReader

_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_IS_ENCRYPTED, _HAS_END_MARK, _HAS_UTF8_NAME = 0x1, 0x2, 0x800
_OFFICE_MEMBERS = ("[Content_Types].xml", "META-INF/manifest.xml")


class Replay(io.RawIOBase):
    """Makes a member into a file with no copy of it. To go back, it reads the member again from its start."""

    def __init__(self, read: Callable[[], Iterator[bytes]], size: int) -> None:
        self._read, self._size = read, size
        self._pieces = PieceReader(read())
        self._position = self._wanted = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._wanted = max(offset + (0, self._wanted, self._size)[whence], 0)
        return self._wanted

    def read(self, size: int = -1) -> bytes:
        if self._wanted < self._position:
            self._pieces, self._position = PieceReader(self._read()), 0
        start = min(self._wanted, self._size)
        end = self._size if size < 0 else min(start + size, self._size)
        for piece in self._pieces.exactly(max(start - self._position, 0)):
            self._position += len(piece)
        data = b"".join(self._pieces.exactly(end - start))
        self._position = self._wanted = end
        return data


class _Guarded:
    """`zipfile` reads the whole list of members at once, and makes an object of each. This counts them first."""

    def __init__(self, file: Any, allowance: Allowance) -> None:
        self._file = file
        self.allowance: Allowance | None = allowance
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > limits.ZIP_DIRECTORY_SIZE:
            raise OverLimit(f"the archive's list of members is over the limit of {limits.ZIP_DIRECTORY_SIZE >> 20} MB")
        data: bytes = self._file.read(size)
        if self.allowance is not None:
            self.allowance.take_members(data.count(b"PK\x01\x02"))
        return data


def read_zip(file: Any, allowance: Allowance) -> list[Member]:
    """The members in the order of their bytes, so that the file is read forwards."""
    guarded: Any = _Guarded(file, allowance)
    try:
        archive = zipfile.ZipFile(guarded)
    except (zipfile.BadZipFile, UnicodeDecodeError, NotImplementedError) as error:
        raise Damaged(f"the ZIP archive is damaged or cut short: {error}") from error
    guarded.allowance = None
    names = archive.NameToInfo
    if any(name in names for name in _OFFICE_MEMBERS) and "META-INF/container.xml" not in names:
        raise BinaryInputError("the input is an Office document, not HTML or Markdown")
    listed = sorted((entry for entry in archive.infolist() if _is_file(entry)), key=lambda entry: entry.header_offset)
    return [_member(archive, entry) for entry in listed]


def _is_file(entry: zipfile.ZipInfo) -> bool:
    is_link = entry.external_attr >> 28 == 0xA
    return bool(entry.filename) and not entry.filename.endswith(("/", "\\")) and not is_link


def _member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Member:
    name = entry.filename
    # Many programs write UTF-8 and do not say so.
    with suppress(UnicodeError):
        name = name if entry.flag_bits & _HAS_UTF8_NAME else name.encode("cp437").decode()
    as_gzip = partial(_as_gzip, archive, entry) if entry.compress_type == zipfile.ZIP_DEFLATED else None
    return Member(plain_path(name), entry.file_size, partial(_expanded, archive, entry), as_gzip, True)


def _expanded(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    # zipfile would expand all that it has read of bzip2 or LZMA at once, and a few bytes can hold gigabytes.
    if entry.compress_type == zipfile.ZIP_DEFLATED:
        yield from bodies.decode(_as_gzip(archive, entry), None, entry.file_size)
    elif entry.compress_type == zipfile.ZIP_BZIP2:
        yield from bodies.decode(_stored(archive, entry), None, entry.file_size)
    elif entry.compress_type == zipfile.ZIP_LZMA:
        yield from bodies.limited(_from_lzma(PieceReader(_stored(archive, entry)), entry), entry.file_size)
    else:
        yield from _pieces(archive, entry)


def _from_lzma(stored: PieceReader, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    """A member has four bytes before the five of a .lzma file's header, and lacks the size that follows those."""
    import lzma

    size, checksum = -1 if entry.flag_bits & _HAS_END_MARK else entry.file_size, 0
    stored.put_back(b"".join(stored.exactly(9))[4:] + struct.pack("<q", size))
    for piece in compression.member(stored, lzma.LZMADecompressor(lzma.FORMAT_ALONE)):
        checksum = zlib.crc32(piece, checksum)
        yield piece
    if checksum != entry.CRC:
        raise Damaged("the member is damaged: its checksum is wrong")


def _as_gzip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    """The two formats have the same compressed bytes and the same checksum."""
    yield _GZIP_HEADER
    yield from _stored(archive, entry)
    yield struct.pack("<II", entry.CRC, entry.file_size % 2**32)


def _stored(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    unexpanded: Any = copy.copy(entry)
    unexpanded.compress_type, unexpanded.file_size, unexpanded.CRC = zipfile.ZIP_STORED, entry.compress_size, None
    return _pieces(archive, unexpanded)


def _pieces(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> Iterator[bytes]:
    if entry.flag_bits & _IS_ENCRYPTED:
        raise InputError("the member is encrypted")
    try:
        with archive.open(entry) as file:
            yield from inputs.read_file(file)
    except (zipfile.BadZipFile, EOFError) as error:
        raise Damaged(f"the member is damaged: {str(error) or 'it is cut short'}") from error
