"""`ragparse chunk`."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from typing import IO, Any

from ragparse.command import FAILED, MISUSED, arguments, report
from ragparse.core import limits
from ragparse.core.json_writer import json_lines, with_ids
from ragparse.crawl import output, repeats
from ragparse.crawl.files import OutputError
from ragparse.crawl.output import Checkpoint, OutputFile, Tally
from ragparse.crawl.parsing import DocumentParser
from ragparse.crawl.run import core_count, results
from ragparse.models import Chunk
from ragparse.sources import jsonl, listing
from ragparse.sources.discovery import Discovery
from ragparse.sources.found import Outcome
from ragparse.sources.listing import ListedFile
from ragparse.sources.options import ReadOptions
from ragparse.version import __version__


class _Pipe:
    """An output that cannot be replaced or resumed. What is ready is sent at once."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def write(self, lines: bytes) -> None:
        self._file.write(lines)
        self._file.flush()

    def between_documents(self, tally: Tally) -> None:
        """There is nothing to save."""


def _encode(chunks: list[Chunk]) -> tuple[int, bytes]:
    return len(chunks), json_lines(chunks)


def _renew(encoded: tuple[int, bytes], place: str) -> tuple[int, bytes]:
    return encoded[0], with_ids(encoded[1], lambda id: repeats.own_id(id, place))


def run(given: argparse.Namespace) -> int:
    document_parser = DocumentParser(arguments.parser_of(given), arguments.read_options_of(given), _encode, _renew)
    path = given.output_path if str(given.output_path) != "-" else None
    file = OutputFile(path) if path and (path.is_file() or not path.exists()) else None
    if given.resume and file is None:
        report("--resume needs -o FILE")
        return MISUSED

    def entries() -> Iterator[ListedFile]:
        return (entry for entry in listing.entries(given.sources) if not (file and file.is_own(entry.path)))

    with ExitStack() as stack:
        if file is None:
            tally, sink = Tally(), _Pipe(stack.enter_context(open(path, "wb")) if path else sys.stdout.buffer)
        else:
            stack.callback(file.close)
            tally = _open(file, given, document_parser, entries)
        bar = stack.enter_context(_progress_bar(entries)) if not given.quiet and _has_own_terminal(path) else None
        workers = given.workers or core_count()
        found = stack.enter_context(closing(results(document_parser, entries(), workers, None, tally.outcomes)))
        _write(found, file or sink, tally, bar, given.verbose)
        if file is not None:
            # A run in which nothing could be read does not replace an earlier one.
            is_void = not tally.documents and (tally.errors or file.path.exists())
            file.discard() if is_void else file.finish(tally)
            if is_void and not tally.errors:
                raise OutputError(f"no HTML or Markdown was found, so {path} is left as it was")
    if not given.quiet and (tally.outcomes != 1 or tally.skipped or tally.truncated or (file and not tally.errors)):
        truncated = f", truncated: {tally.truncated:,}" if tally.truncated else ""
        counts = tally.documents, tally.chunks, tally.skipped, tally.errors
        report("documents: {:,}, chunks: {:,}, skipped: {:,}, errors: {:,}".format(*counts) + truncated)
    return FAILED if tally.errors else 0


def _open(
    file: OutputFile,
    given: argparse.Namespace,
    document_parser: DocumentParser[Any],
    entries: Callable[[], Iterator[ListedFile]],
) -> Tally:
    own = (entry for entry in listing.entries(given.sources) if file.is_own(entry.path))
    if any(not entry.was_found or _is_input(entry, document_parser.options) for entry in own):
        raise OutputError(f"{given.output_path} is both an input and the output")
    if given.resume and any(entry.is_special and not entry.was_found for entry in entries()):
        raise OutputError("cannot resume: a pipe cannot be read again")
    options = output.fingerprint([document_parser.parser.model_dump(mode="json"), document_parser.options])
    fresh = Checkpoint(release=__version__, options=options, inputs=output.fingerprint_inputs(entries()))
    tally = file.open(fresh, given.resume)
    if file.restarts_release:
        report(f"the interrupted run was ragparse {file.restarts_release}'s, so this one starts from the beginning")
    for message in tally.messages:
        report(message)
    return tally


def _is_input(entry: ListedFile, options: ReadOptions) -> bool:
    """Whether a file in a folder holds pages or other data, and is not just the chunks of an earlier run."""
    first = next(Discovery(options).documents([entry]), None)
    if not isinstance(first, Outcome):
        return first is not None
    return first.skipped is None or first.skipped.startswith(jsonl.OTHER_DATA)


def _write(
    found: Iterator[tuple[int, bytes] | Outcome], sink: OutputFile | _Pipe, tally: Tally, bar: Any, lists_skips: bool
) -> None:
    for result in found:
        if not isinstance(result, Outcome):
            count, lines = result
            sink.write(lines)
            tally.chunks += count
            continue
        if result.error is not None:
            tally.errors += 1
            tally.messages += [str(result.error)] * (tally.errors <= limits.KEPT_ERRORS)
            if bar is not None:
                bar.clear()
            report(result.error)
        elif result.skipped is not None:
            tally.skipped += 1
            if lists_skips:
                report(f"{result.source}: skipped: {result.skipped}")
        else:
            tally.documents += 1
            tally.truncated += result.is_truncated
            if lists_skips and result.is_truncated:
                report(f"{result.source}: truncated in its archive")
        sink.between_documents(tally)
        if bar is not None:
            bar.update(result.progress - bar.n)


def _has_own_terminal(path: object) -> bool:
    """Whether a bar would be seen, and not be mixed with chunks."""
    return sys.stderr.isatty() and (path is not None or not sys.stdout.isatty())


def _progress_bar(entries: Callable[[], Iterator[ListedFile]]) -> Any:
    from tqdm import tqdm

    # A thread in this process would make forking the workers unsafe.
    tqdm.monitor_interval = 0
    return tqdm(total=sum(entry.size for entry in entries()) or None, unit="B", unit_scale=True, leave=False)
