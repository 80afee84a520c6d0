"""Cuts the pieces of a document into steps, which are small enough to work on at once."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from ragparse.core import limits

Piece: TypeAlias = bytes | bytearray | memoryview | str


def steps_of(piece: Piece) -> Iterable[bytes | str]:
    """Split a piece into steps of at most `limits.STEP` bytes, or characters for a str."""
    if type(piece) is bytes and len(piece) <= limits.STEP:
        return (piece,)
    if isinstance(piece, bytes | str):
        return (piece[start : start + limits.STEP] for start in range(0, len(piece), limits.STEP))
    if not isinstance(piece, bytearray | memoryview):
        raise TypeError(f"a piece of a document is bytes or a str, not {type(piece).__name__}")
    return (bytes(piece[start : start + limits.STEP]) for start in range(0, len(piece), limits.STEP))


def byte_steps(data: bytes) -> Iterator[bytes]:
    return (data[start : start + limits.STEP] for start in range(0, len(data), limits.STEP))
