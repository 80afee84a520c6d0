"""The members of a tar archive, in one pass."""

import tarfile
from collections.abc import Iterator
from functools import partial
from typing import Any, Self

from ragparse.core import formats, limits
from ragparse.errors import Damaged, Truncated
from ragparse.sources import inputs
from ragparse.sources.members import Allowance, Member, OverLimit, plain_path
from ragparse.sources.pieces import PieceReader


class _Source:
    """Bounds a header, which `tarfile` holds whole, and notes a bad one, of which it says nothing."""

    def __init__(self, content: PieceReader, allowance: Allowance) -> None:
        self._content, self._allowance = content, allowance
        self._position = self.header_start = 0
        self.bad_header: int | None = None

    def read(self, size: int) -> bytes:
        data = self._content.take(size)
        self._position += len(data)
        self._allowance.take_size(len(data))
        if self._position > self.header_start + limits.TAR_HEADER_SIZE:
            raise OverLimit(f"a header in the archive is over the limit of {limits.TAR_HEADER_SIZE >> 20} MB")
        return data


def read_tar(content: PieceReader, allowance: Allowance) -> Iterator[Member]:
    """Each member must be read before the next is asked for."""
    source: Any = _Source(content, allowance)

    class Header(tarfile.TarInfo):
        @classmethod
        def fromtarfile(cls, archive: Any) -> Self:
            try:
                return super().fromtarfile(archive)
            except tarfile.HeaderError as error:
                source.header_start = archive.offset
                # The other errors of this kind stand for the blocks of zeros at the end.
                if type(error).__name__ in ("InvalidHeaderError", "TruncatedHeaderError") and source.bad_header is None:
                    source.bad_header = archive.offset
                raise

    try:
        with tarfile.open(None, "r|", source, limits.STEP, tarinfo=Header, ignore_zeros=True) as archive:
            while True:
                entry = archive.next()
                if source.bad_header is not None:
                    yield Member(f"header at byte {source.bad_header}", 0, _damaged, format=formats.HTML)
                if entry is None:
                    return
                # It would keep every header.
                archive.members.clear()  # type: ignore[attr-defined]
                source.header_start, source.bad_header = archive.offset, None
                allowance.take_members(1)
                allowance.take_size(entry.size * entry.issparse())
                if entry.isfile():
                    yield Member(plain_path(entry.name), entry.size, partial(_pieces, archive, entry))
    except (tarfile.TarError, RecursionError) as error:
        raise Damaged(f"the tar archive is damaged or cut short: {error}") from error


def _damaged() -> Iterator[bytes]:
    raise Damaged("the tar header is damaged, so its member is lost")


def _pieces(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> Iterator[bytes]:
    try:
        yield from inputs.read_file(archive.extractfile(entry))
    except tarfile.TarError as error:
        raise Truncated("the member is truncated") from error
