"""`ragparse convert`."""

import argparse
import errno
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import IO

from ragparse.command import arguments
from ragparse.command.each import for_each
from ragparse.core import formats
from ragparse.core.documents import DocumentInfo
from ragparse.crawl import files
from ragparse.errors import InputError
from ragparse.parser import pipeline_of
from ragparse.sources import listing


def run(given: argparse.Namespace) -> int:
    parser, path, folder = arguments.parser_of(given), given.output_path, given.output_dir
    path = None if path == "-" else path
    is_one_file = len(given.sources) == 1 and not os.path.isdir(given.sources[0]) and "*" not in given.sources[0]
    if path and (path.endswith(("/", os.sep)) or os.path.isdir(path) or not is_one_file):
        folder = Path(path)
    written: set[Path] = set()
    separator = ""
    found = listing.entries(given.sources) if path or folder else ()
    read = {os.path.realpath(entry.path) for entry in found if formats.by_name(entry.path) or not entry.was_found}

    def convert(relative: str, info: DocumentInfo, pieces: Iterable[bytes]) -> None:
        nonlocal separator
        texts = pipeline_of(parser).conversion(info).run(pieces)
        if not folder and not path:
            separator = "\n" if _write(texts, sys.stdout.buffer, separator) else separator
            return
        suffix = ".md" if parser.output == "markdown" else ".txt"
        target = folder / _name(relative, info, suffix) if folder else Path(path)
        if target in written:
            raise InputError(f"another document was written to {target} already")
        if os.path.realpath(target) in read:
            raise InputError(f"{target} is both an input and the output")
        written.add(target)
        _write_file(texts, target, given.overwrite)

    return for_each(given, convert)


def _name(relative: str, info: DocumentInfo, suffix: str) -> str:
    """A path under the output folder: the file's own, or for a URL or a record one made from its address."""
    if formats.by_name(relative) and not relative.startswith(".."):
        *folders, name = relative.replace(":", "_").split("/") if sys.platform == "win32" else relative.split("/")
        # An archive's folder must not have the archive's own name, since the two may stand side by side.
        folders = [PurePosixPath(part).stem if formats.container_of(part) else part for part in folders]
        return str(PurePosixPath(*[part for part in folders if part.strip(".")], name).with_suffix(suffix))
    source = info.source or "output"
    address = source.partition("://")[2] or PurePosixPath(source).name
    return re.sub(r"[^\w.-]+", "_", address).strip("._")[:120].removesuffix(".html") + suffix


def _write(texts: Iterable[str], file: IO[bytes], separator: str = "") -> bool:
    """Return whether there was any text."""
    has_text = False
    for text in texts:
        file.write((text if has_text else separator + text).encode())
        file.flush()
        has_text = True
    file.write(b"\n" * has_text)
    return has_text


def _write_file(texts: Iterable[str], target: Path, overwrites: bool) -> None:
    if os.path.lexists(target) and not overwrites:
        raise FileExistsError(errno.EEXIST, "it exists; --overwrite replaces it", str(target))
    target.parent.mkdir(parents=True, exist_ok=True)
    is_device = target.exists() and not target.is_file()
    with open(target, "wb") if is_device else files.replacing(target) as file:
        _write(texts, file)
