"""Turns files and URLs into documents, opening the archives among them. What is known to fail is an outcome already."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import count, islice
from typing import NamedTuple
from urllib.parse import quote

from ragparse.core import formats, limits, paths
from ragparse.core.documents import describe_document
from ragparse.core.paths import is_url
from ragparse.errors import InputError, Skipped
from ragparse.sources import bodies, compression
from ragparse.sources.found import FoundDocument, Outcome, failure, open_file
from ragparse.sources.jsonl import read_jsonl
from ragparse.sources.listing import STANDARD_INPUT, ListedFile, display_name
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.records import Record
from ragparse.sources.stretches import Stretch, stretches_of
from ragparse.sources.warc import read_warc

_ARCHIVES = (".warc", ".wet", ".arc", ".jsonl", ".ndjson")
Opener = Callable[[str], AbstractContextManager[Iterator[bytes]]]


class WholeArchive(NamedTuple):
    entry: ListedFile
    progress: int  # bytes of all inputs that are done before it


class Discovery:
    def __init__(self, options: ReadOptions, opener: Opener | None = None, progress: int = 0) -> None:
        """`opener` reads the files that are neither on this machine nor on the web."""
        self._options = options
        self._opener = opener
        self._progress = progress

    def tasks(
        self, entries: Iterable[ListedFile], readers: int
    ) -> Iterator[FoundDocument | Outcome | Stretch | WholeArchive]:
        """As `documents`, but an archive is left unread if so many processes can share the reading."""
        rest = iter(entries)
        following: deque[ListedFile] = deque()
        while (entry := following.popleft() if following else next(rest, None)) is not None:
            following.extend(islice(rest, 2 * (readers - 1) - len(following) if _is_local_archive(entry) else 0))
            if _is_local_archive(entry) and (unread := self._unread(entry, following, readers)) is not None:
                self._progress += entry.size
                yield from unread
            else:
                yield from self.documents([entry])

    def _unread(
        self, entry: ListedFile, following: Iterable[ListedFile], readers: int
    ) -> Iterable[Stretch | WholeArchive] | None:
        name = display_name(entry.path)
        # Reading it in the usual way gives any error its place.
        with suppress(OSError, InputError):
            is_warc = paths.suffix_of(name) in (".warc", ".wet")
            if is_warc and (stretches := stretches_of(entry.path, name, entry.size, self._progress)) is not None:
                return stretches
        # While one process reads all of this archive, the others need about as much to do.
        other_work = sum(min(other.size, entry.size) for other in following if _is_local_archive(other))
        is_shared = entry.size <= limits.WHOLE_ARCHIVE_SIZE and 4 * other_work >= 3 * (readers - 1) * entry.size
        return [WholeArchive(entry, self._progress)] if is_shared else None

    def documents(self, entries: Iterable[ListedFile]) -> Iterator[FoundDocument | Outcome]:
        for entry in entries:
            end, name = self._progress + entry.size, display_name(entry.path)
            try:
                yield from self._from_entry(entry, name, end)
            except Skipped as reason:
                yield Outcome(name, end, skipped=str(reason))
            except Exception as error:
                # A store or a decompressor has errors of its own.
                yield failure(name, end, error)
            self._progress = end

    def _from_entry(self, entry: ListedFile, name: str, end: int) -> Iterator[FoundDocument | Outcome]:
        suffix, is_page = paths.suffix_of(name), formats.by_name(name) is not None
        is_remote = self._opener is not None and "://" in entry.path and not is_url(entry.path)
        if is_url(entry.path) and suffix not in _ARCHIVES:
            yield FoundDocument(describe_document(None, name=self._options["name"] or name), entry.path, progress=end)
        elif entry.was_found and (entry.is_special or not (is_page or suffix in _ARCHIVES)):
            raise Skipped(f"{suffix or 'other'} file")
        elif entry.problem:
            raise InputError(entry.problem)
        elif is_page and not entry.is_special and not is_remote:
            yield self._file(entry, name, entry.path, end)
        else:
            with (self._opener if is_remote and self._opener else _open)(entry.path) as stored:
                yield from self._from_content(entry, name, PieceReader(self._counted(stored, end)), end)

    def _from_content(
        self, entry: ListedFile, name: str, stored: PieceReader, end: int
    ) -> Iterator[FoundDocument | Outcome]:
        options, suffix, content = self._options, paths.suffix_of(name), compression.decompress(stored) or stored
        # The query of an archive's URL is often a signature, which is secret and never the same twice.
        archive = paths.without_query(name)
        # If the name says WARC, even damage in the first record is left to the reader that can get past it.
        start = b"WARC/" if suffix in (".warc", ".wet") else content.peek(len(b"WARC/"))
        if start == b"WARC/":
            yield from self._records(read_warc(content, options, content is not stored, count(1)), archive)
        elif start == b"filed" and content.peek(11) == b"filedesc://":
            raise InputError("this is an ARC file, which is not read. Convert it to WARC, as `warcio recompress` does")
        elif suffix == ".arc":
            raise Skipped(f"{suffix} file") if entry.was_found and suffix == ".arc" else InputError("not a web archive")
        elif suffix in _ARCHIVES or (start.startswith(b'{"') and not formats.by_name(name) and not options["format"]):
            yield from self._records(read_jsonl(content, options, entry.was_found), archive)
        else:
            pieces = (
                content.rest() if content is stored else bodies.limited(content.rest(), options["decompression_limit"])
            )
            yield self._file(entry, name, pieces, end)

    def _counted(self, pieces: Iterator[bytes], end: int) -> Iterator[bytes]:
        for piece in pieces:
            self._progress = min(self._progress + len(piece), end)
            yield piece

    def _file(self, entry: ListedFile, name: str, content: str | Iterator[bytes], end: int) -> FoundDocument:
        options, url = self._options, self._options["url"]
        if options["base_url"] is not None and entry.relative:
            path = quote(entry.uncompressed, errors="surrogateescape")
            url = f"{options['base_url'].rstrip('/')}/{path}"
        source = options["name"] or url or (None if entry.path == STANDARD_INPUT else name)
        found, format = formats.by_name(name), options["format"]
        info = describe_document(None, found, name=source, url=url, format=format, encoding=options["encoding"])
        info = info._replace(skips_drafts=entry.was_found and not options["drafts"])
        is_published = options["site"] is not None and info.format.type == "markdown"
        return FoundDocument(info, content, None, entry.size, end, site_path=entry.uncompressed * is_published)

    def _records(self, found: Iterator[Record], name: str) -> Iterator[FoundDocument | Outcome]:
        return (found_in(record, name, self._progress) for record in found)


def _is_local_archive(entry: ListedFile) -> bool:
    is_file = entry.size > 0 and not (entry.is_special or entry.problem or "://" in entry.path)
    return is_file and paths.suffix_of(entry.path) in _ARCHIVES


def found_in(record: Record, archive: str, progress: int) -> FoundDocument | Outcome:
    """A record's document, or its outcome if that is known already."""
    place = f"{archive}, {record.place}"
    source, where = record.url or place, place if record.url else None
    if isinstance(record.content, Skipped):
        return Outcome(source, progress, skipped=str(record.content))
    if isinstance(record.content, InputError):
        return failure(source, progress, record.content, where)
    url = record.url if record.url and "://" in record.url else None
    info = describe_document(None, record.format, record.content_type, name=source, url=url, encoding=record.encoding)
    size = len(record.content) if isinstance(record.content, bytes) else 0
    return FoundDocument(info, record.content, record.codings, size, progress, where, record.is_truncated)


@contextmanager
def _open(path: str) -> Iterator[Iterator[bytes]]:
    if is_url(path):
        from ragparse.sources import web

        with web.get_archive(path) as response:
            # A server may compress for the transfer a file that is compressed already.
            yield bodies.decode(response.pieces, response.codings, 2**63) if response.codings else response.pieces
    else:
        with open_file(path) as pieces:
            yield pieces
