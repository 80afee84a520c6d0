"""Writes files so that no reader ever sees half of one, and no two runs write the same."""

import hashlib
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from ragparse.errors import RagparseError

# File systems take names of 255 bytes, and a helper file's is longer than that of the file that it is for.
LONGEST_NAME = 224


class OutputError(RagparseError):
    """The output cannot be written, or the run cannot be resumed."""


def helper_of(path: Path, purpose: str, prefix: str = ".") -> Path:
    name = os.fsencode(path.name)
    stem = path.name if len(name) <= LONGEST_NAME else hashlib.sha256(name).hexdigest()
    return path.with_name(f"{prefix}{stem}.{purpose}")


def open_like(path: Path, mode: str, model: Path, buffering: int = -1) -> IO[bytes]:
    """Open a file with the permissions of `model`, if that exists, so that what replaces a private file is private."""
    try:
        permissions = stat.S_IMODE(model.stat().st_mode) | stat.S_IRUSR | stat.S_IWUSR
    except FileNotFoundError:
        return open(path, mode, buffering)
    file = open(path, mode, buffering, opener=lambda name, flags: os.open(name, flags, permissions))  # noqa: SIM115
    # Some file systems have no permissions to set.
    with suppress(OSError):
        path.chmod(permissions)
    return file


def sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def replacing(path: Path, model: Path | None = None) -> Iterator[IO[bytes]]:
    """A file that becomes `path` when it is whole. Through a link, it is the target that is replaced."""
    path = Path(os.path.realpath(path))
    draft = helper_of(path, "partial")
    try:
        with open_like(draft, "wb", model or path) as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other runs from `path`. The lock is on a file of its own, since the others are renamed and reopened."""
    lock = helper_of(path, "lock")
    with open(lock, "ab") as file:
        try:
            _lock(file)
            # A run that has just ended may have removed the file between its opening and its locking here.
            is_ours = os.path.samestat(os.fstat(file.fileno()), lock.stat())
        except (BlockingIOError, PermissionError, FileNotFoundError):
            is_ours = False
        if not is_ours:
            raise OutputError(f"another run is writing {path}")
        try:
            yield
        finally:
            if sys.platform == "win32":
                # Windows removes no file that is open, here or in a run that has just begun.
                file.close()
            with suppress(OSError):
                lock.unlink()


def _lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        # Unlike flock's, this lock is not inherited by workers.
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
