"""Runs a subcommand on each document in turn. One that fails is reported, and the rest go on."""

import argparse
import errno
from collections.abc import Callable, Iterable, Iterator

from ragparse.command import FAILED, arguments, report
from ragparse.core.documents import DocumentInfo
from ragparse.errors import InputError, Skipped
from ragparse.sources import listing
from ragparse.sources.discovery import Discovery
from ragparse.sources.found import FoundDocument, Outcome, failure, opened
from ragparse.sources.listing import ListedFile

# Any other failure to write, such as a full disk or a closed pipe, would meet every later document too.
_ONE_FILES_ERRORS = (errno.EEXIST, errno.EACCES, errno.EPERM, errno.ENAMETOOLONG, errno.EISDIR, errno.ENOTDIR)


def for_each(given: argparse.Namespace, act: Callable[[str, DocumentInfo, Iterable[bytes]], None]) -> int:
    """`act` takes each document's path under an output folder, or "" if it is no file, and the document."""
    options, status, count = arguments.read_options_of(given), 0, 0
    discovery, has_drafts = Discovery(options), False
    for entry in listing.entries(given.sources):
        for task in discovery.documents([entry]):
            outcome = task if isinstance(task, Outcome) else None
            if not isinstance(task, Outcome):
                try:
                    with opened(task, options) as (info, pieces):
                        act(_path_of(entry, task), info, _read(pieces))
                    count += 1
                except Skipped as reason:
                    has_drafts |= str(reason) == "draft"
                except (InputError, OSError) as error:
                    if isinstance(error, OSError) and error.errno not in _ONE_FILES_ERRORS:
                        raise
                    outcome = failure(getattr(error, "filename", None) or task.source, 0, error)
            if outcome is not None and outcome.error is not None:
                report(outcome.error)
                status = FAILED
    if not count and not status:
        but = " but drafts, which --drafts reads" if has_drafts else ""
        raise InputError(f"no HTML or Markdown in {', '.join(given.sources)}{but}")
    return status


def _path_of(entry: ListedFile, document: FoundDocument) -> str:
    is_in_named_archive = not entry.was_found and not f"{document.relative}/".startswith(f"{entry.uncompressed}/")
    return f"{entry.relative}/{document.relative}" if is_in_named_archive and document.relative else document.relative


def _read(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Keeps a failure to read apart from a failure to write, which ends the command."""
    try:
        yield from pieces
    except Exception as error:
        raise failure("", 0, error).error or error from error
