"""Writes a crawl to a file that appears only when it is whole, and lets an interrupted run go on.

Until then the chunks are in NAME.partial, and NAME.resume says how much of that is safely on disk.
"""

import hashlib
import json
import os
import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Literal

from pydantic import BaseModel, Field, ValidationError

from ragparse.core import paths
from ragparse.crawl import files
from ragparse.crawl.files import OutputError
from ragparse.sources.listing import ListedFile
from ragparse.version import __version__

CHECKPOINT_SECONDS = 1.0
WRITE_SIZE = 256 * 1024


@dataclass
class Tally:
    """It changes with every document, which on a pydantic model is slow."""

    documents: int = 0
    chunks: int = 0
    skipped: int = 0
    errors: int = 0
    truncated: int = 0  # documents of which their archive has only the start
    messages: list[str] = field(default_factory=list)  # of the first errors, for a run that resumes to repeat

    @property
    def outcomes(self) -> int:
        return self.documents + self.skipped + self.errors


class Checkpoint(BaseModel):
    version: Literal[1] = 1
    release: str = "0.1.0"  # which made it; the first release did not say
    options: str
    inputs: str
    size: int = 0
    tally: Tally = Field(default_factory=Tally)


def fingerprint(values: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for value in values:
        digest.update(json.dumps(value, sort_keys=True).encode())
    return digest.hexdigest()


def fingerprint_inputs(entries: Iterable[ListedFile]) -> str:
    return fingerprint((entry.path, entry.size, entry.modified) for entry in entries)


class OutputFile:
    def __init__(self, path: Path) -> None:
        # Through a link, it is the target that is replaced.
        self.path = Path(os.path.realpath(path))
        self.partial, self.state = (files.helper_of(self.path, end, "") for end in ("partial", "resume"))
        self._is_parquet = path.suffix == ".parquet"
        self._compression = path.suffix[1:] if path.suffix in paths.COMPRESSED else None
        self._file: IO[bytes]
        self._compressor: IO[bytes] | None = None
        self._checkpoint: Checkpoint
        self._saved_at = time.monotonic()
        self._lock = ExitStack()
        self.restarts_release: str | None = None  # the other release whose run was to be resumed
        if self._is_parquet:
            from ragparse.crawl import parquet

            parquet.schema()

    def is_own(self, path: str) -> bool:
        """Whether an input is this output, as when it is written into the folder being read."""
        return self.path.name in path and Path(os.path.realpath(path)) in (self.path, self.partial, self.state)

    def open(self, fresh: Checkpoint, resumes: bool) -> Tally:
        """Start, or go on, and return the tally so far."""
        self._lock.enter_context(files.locked(self.path))
        self._file = files.open_like(self.partial, "ab", self.path, WRITE_SIZE)
        self._checkpoint = self._load(fresh) if resumes and self.state.exists() else fresh
        self._write_state()
        self._file.truncate(self._checkpoint.size)
        return deepcopy(self._checkpoint.tally)

    def _load(self, fresh: Checkpoint) -> Checkpoint:
        try:
            saved = Checkpoint.model_validate_json(self.state.read_bytes())
        except ValidationError:
            raise OutputError(f"cannot resume: {self.state} is damaged, or from a later ragparse") from None
        if saved.release != __version__:
            # Its chunks, and its count of the documents that are done, need not be what this release would make.
            self.restarts_release = saved.release
            return fresh
        if saved.options != fresh.options:
            raise OutputError("cannot resume: the options have changed")
        if saved.inputs != fresh.inputs:
            raise OutputError("cannot resume: the inputs have changed")
        if self.partial.stat().st_size >= saved.size:
            return saved
        # The run was stopped between giving the file its name and removing the state, or the file was removed.
        return fresh

    def write(self, lines: bytes) -> None:
        if self._compression and self._compressor is None:
            from xopen import xopen

            self._compressor = xopen(self._file, "wb", threads=0, format=self._compression)
        (self._compressor or self._file).write(lines)

    def between_documents(self, tally: Tally) -> None:
        if time.monotonic() - self._saved_at >= CHECKPOINT_SECONDS:
            self._save(tally)

    def _save(self, tally: Tally) -> None:
        # Each checkpoint ends a compressed stream. Readers of all four formats take streams end to end.
        if self._compressor is not None:
            self._compressor.close()
            self._compressor = None
        files.sync(self._file)
        self._checkpoint.size, self._checkpoint.tally = os.fstat(self._file.fileno()).st_size, tally
        self._write_state()
        self._saved_at = time.monotonic()

    def _write_state(self) -> None:
        with files.replacing(self.state, self.path) as file:
            file.write(self._checkpoint.model_dump_json().encode())
            files.sync(file)

    def finish(self, tally: Tally) -> None:
        self.write(b"")
        self._save(tally)
        self._file.close()
        if self._is_parquet:
            from ragparse.crawl import parquet

            with files.replacing(self.path) as file:
                parquet.convert(self.partial, file)
                files.sync(file)
        else:
            self.partial.replace(self.path)
        self.discard()

    def discard(self) -> None:
        self._close_files()
        self.state.unlink(missing_ok=True)
        self.partial.unlink(missing_ok=True)

    def close(self) -> None:
        """Leave the run as its last checkpoint has it."""
        self._close_files()
        self._lock.close()

    def _close_files(self) -> None:
        # On a full disk, closing fails too.
        for file in (self._compressor, getattr(self, "_file", None)):
            with suppress(OSError, ValueError):
                if file is not None:
                    file.close()
