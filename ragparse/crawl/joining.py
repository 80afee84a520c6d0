"""Lets workers read archives, and joins their results as if one process had read them all.

A worker knows neither how many records came before its stretch, nor which URLs came before in the crawl. So it
announces each page before its results, and the parent numbers it and gives a repeated one other ids.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ragparse.core.documents import CancelEvent
from ragparse.crawl.parsing import DocumentParser
from ragparse.crawl.repeats import SeenUrls
from ragparse.sources import warc
from ragparse.sources.discovery import Discovery, WholeArchive
from ragparse.sources.files import found_in
from ragparse.sources.found import FoundDocument, Outcome, failure
from ragparse.sources.stretches import Stretch, StretchReader

Task = FoundDocument | Outcome | Stretch | WholeArchive


class Began(NamedTuple):
    stretch: Stretch
    start: int | None


class Announced(NamedTuple):
    """Comes before a record's results."""

    number: int  # in the stretch
    url: str
    is_page: bool


class Ended(NamedTuple):
    end: int | None  # None if the parent must read the rest of the stretch
    records: int


class Placed(NamedTuple):
    """Comes before the results of a page that has a URL, and whose place in its archive is known."""

    url: str
    place: str


def parse_task(document_parser: DocumentParser[Any], task: Task) -> Iterator[Any]:
    """What a worker sends back, for a `Joiner` to take."""
    if isinstance(task, Stretch):
        yield from _parse_stretch(document_parser, task)
        return
    for found in _read_whole(document_parser, task) if isinstance(task, WholeArchive) else [task]:
        yield from _parse_found(document_parser, found, None)


def _parse_found(
    document_parser: DocumentParser[Any], found: FoundDocument | Outcome, cancel: CancelEvent | None
) -> Iterator[Any]:
    if isinstance(found, FoundDocument) and found.place is not None:
        yield Placed(found.source, found.place)
    yield from document_parser.process(found, cancel)


def _read_whole(document_parser: DocumentParser[Any], archive: WholeArchive) -> Iterator[FoundDocument | Outcome]:
    return Discovery(document_parser.options, progress=archive.progress).documents([archive.entry])


def _parse_stretch(document_parser: DocumentParser[Any], stretch: Stretch) -> Iterator[Any]:
    """`Began`; for each record `Announced`, its encoded chunks and its outcome; and `Ended`."""
    reader = end = None
    # The parent meets the same error when it reads the stretch, and reports it.
    with suppress(Exception), open(stretch.path, "rb", 0) as file:
        reader = StretchReader(file, stretch.start, stretch.stop)
        yield Began(stretch, reader.start)
        for record in reader.records(document_parser.options) if reader.start is not None else ():
            # Such a record is named by its number, which only the parent knows.
            if record.url is None:
                break
            found = found_in(record, stretch.name, stretch.progress)
            yield Announced(reader.count, record.url, isinstance(found, FoundDocument))
            yield from document_parser.process(found, None)
        else:
            end = reader.end
    if reader is None:
        yield Began(stretch, None)
    yield Ended(end, 0 if reader is None else reader.count)


class Joiner:
    """Takes a crawl's tasks, or the workers' results for them, in order."""

    def __init__(self, document_parser: DocumentParser[Any], cancel: CancelEvent | None) -> None:
        self._document_parser = document_parser
        self._seen = SeenUrls()
        self._cancel = cancel
        self._position = self._records = 0  # where the archive's next record starts, and how many are before it

    def _enter(self, stretch: Stretch) -> None:
        if not stretch.start:
            self._position = self._records = 0

    def documents(self, task: Task) -> Iterable[FoundDocument | Outcome]:
        """The task's documents. If it is an archive, this process reads it."""
        if isinstance(task, FoundDocument | Outcome):
            return [task]
        return self._read(task) if isinstance(task, Stretch) else _read_whole(self._document_parser, task)

    def parsed(self, found: FoundDocument | Outcome) -> Iterator[Any]:
        """Parse a document in this process."""
        return self.joined(_parse_found(self._document_parser, found, self._cancel))

    def pass_over(self, found: FoundDocument | Outcome) -> None:
        """Take note of a document that an earlier run has parsed."""
        if isinstance(found, FoundDocument) and found.place is not None:
            self._seen.add(found.source)

    def _read(self, stretch: Stretch) -> Iterator[FoundDocument | Outcome]:
        self._enter(stretch)
        if self._position >= stretch.stop:
            return
        try:
            with open(stretch.path, "rb", 0) as file:
                reader = StretchReader(file, self._position, stretch.stop, is_exact=True)
                for record in reader.records(self._document_parser.options, self._records):
                    yield found_in(record, stretch.name, stretch.progress)
            self._position, self._records = reader.end, self._records + reader.count
        except Exception as error:
            self._position = sys.maxsize
            yield failure(stretch.name, stretch.progress, error)

    def joined(self, results: Iterator[Any]) -> Iterator[Any]:
        """The results of some tasks, with those of each archive put right."""
        for result in results:
            if isinstance(result, Began):
                yield from self._stretch(result.stretch, result.start, results)
            elif isinstance(result, Placed):
                yield from self._document(results, result.place, self._seen.add(result.url))
            else:
                yield result

    def _document(self, results: Iterator[Any], place: str, is_repeat: bool) -> Iterator[Any]:
        """One record's encoded chunks and its outcome, now that its place is known."""
        while not isinstance(result := next(results), Outcome):
            yield self._document_parser.renew(result, place) if is_repeat else result
        if result.error is not None:
            result.error.place = place
        yield result

    def _stretch(self, stretch: Stretch, start: int | None, results: Iterator[Any]) -> Iterator[Any]:
        self._enter(stretch)
        counts, outcomes = start == self._position, 0
        while not isinstance(result := next(results), Ended):
            if counts:
                place = f"{stretch.name}, {warc.place_of(self._records + result.number)}"
                yield from self._document(results, place, result.is_page and self._seen.add(result.url))
                outcomes += 1
        if counts and result.end is not None:
            self._position, self._records = result.end, self._records + result.records
            return
        for found in islice(self._read(stretch), outcomes, None):
            yield from self.parsed(found)
