"""Turns files and URLs into documents, opening the archives among them. What is known to fail is an outcome already."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import PurePath
from urllib.parse import quote

from ragparse import sources
from ragparse.crawl import bodies, compression
from ragparse.crawl.documents import Document, Outcome, failure, open_file
from ragparse.crawl.jsonl import read_jsonl
from ragparse.crawl.listing import STANDARD_INPUT, Entry, name_of
from ragparse.crawl.pieces import PieceReader
from ragparse.crawl.plan import Plan
from ragparse.crawl.records import Record
from ragparse.crawl.warc import read_warc
from ragparse.errors import InputError, Skipped
from ragparse.jobs import make_job
from ragparse.sources import is_url

_ARCHIVES = (".warc", ".wet", ".arc", ".jsonl", ".ndjson")
Opener = Callable[[str], AbstractContextManager[Iterator[bytes]]]


class Discovery:
    def __init__(self, plan: Plan, opener: Opener | None = None) -> None:
        """`opener` reads the files that are neither on this machine nor on the web."""
        self._plan = plan
        self._opener = opener
        self._progress = 0

    def documents(self, entries: Iterable[Entry]) -> Iterator[Document | Outcome]:
        for entry in entries:
            end, name = self._progress + entry.size, name_of(entry.path)
            try:
                yield from self._from_entry(entry, name, end)
            except Skipped as reason:
                yield Outcome(name, end, skipped=str(reason))
            except Exception as error:
                # A store or a decompressor has errors of its own.
                yield failure(name, end, error)
            self._progress = end

    def _from_entry(self, entry: Entry, name: str, end: int) -> Iterator[Document | Outcome]:
        suffix, is_page = sources.suffix_of(name), sources.format_of(name) is not None
        is_remote = self._opener is not None and "://" in entry.path and not is_url(entry.path)
        if is_url(entry.path) and suffix not in _ARCHIVES:
            yield Document(make_job(None, name=self._plan.name or name), entry.path, progress=end)
        elif entry.was_found and (entry.is_special or not (is_page or suffix in _ARCHIVES)):
            raise Skipped(f"{suffix or 'other'} file")
        elif entry.problem:
            raise InputError(entry.problem)
        elif is_page and not entry.is_special and not is_remote:
            yield self._file(entry, name, entry.path, end)
        else:
            with (self._opener if is_remote and self._opener else _open)(entry.path) as stored:
                yield from self._from_content(entry, name, PieceReader(self._counted(stored, end)), end)

    def _from_content(self, entry: Entry, name: str, stored: PieceReader, end: int) -> Iterator[Document | Outcome]:
        plan, suffix, content = self._plan, sources.suffix_of(name), compression.decompress(stored) or stored
        # The query of an archive's URL is often a signature, which is secret and never the same twice.
        archive = sources.without_query(name)
        start = content.peek(len(b"WARC/"))
        if start == b"WARC/":
            yield from self._records(read_warc(content, plan, content is not stored), archive)
        elif start == b"filed" and content.peek(11) == b"filedesc://":
            raise InputError("this is an ARC file, which is not read. Convert it to WARC, as `warcio recompress` does")
        elif suffix in (".warc", ".wet", ".arc") and start:
            raise Skipped(f"{suffix} file") if entry.was_found and suffix == ".arc" else InputError("not a WARC file")
        elif suffix in _ARCHIVES or (start.startswith(b'{"') and not sources.format_of(name) and not plan.format):
            yield from self._records(read_jsonl(content, plan, entry.was_found), archive)
        else:
            pieces = content.rest() if content is stored else bodies.limited(content.rest(), plan.decompression_limit)
            yield self._file(entry, name, pieces, end)

    def _counted(self, pieces: Iterator[bytes], end: int) -> Iterator[bytes]:
        for piece in pieces:
            self._progress = min(self._progress + len(piece), end)
            yield piece

    def _file(self, entry: Entry, name: str, content: str | Iterator[bytes], end: int) -> Document:
        plan, url = self._plan, self._plan.url
        if plan.base_url is not None and entry.relative:
            path = quote(entry.uncompressed, errors="surrogateescape")
            url = f"{plan.base_url.rstrip('/')}/{path}"
        source = plan.name or url or (None if entry.path == STANDARD_INPUT else name)
        format = plan.format or sources.format_of(name)
        job = make_job(PurePath(name) if source else None, name=source, url=url, format=format, encoding=plan.encoding)
        return Document(job._replace(skips_drafts=entry.was_found and not plan.drafts), content, None, entry.size, end)

    def _records(self, found: Iterator[Record], name: str) -> Iterator[Document | Outcome]:
        for record in found:
            place = f"{name}, {record.place}"
            if isinstance(record.content, Skipped):
                yield Outcome(record.url or place, self._progress, skipped=str(record.content))
            elif isinstance(record.content, InputError):
                yield failure(record.url or place, self._progress, record.content, place if record.url else None)
            else:
                url = record.url if record.url and "://" in record.url else None
                job = make_job(None, name=record.url or place, url=url, format=record.format, encoding=record.encoding)
                size = len(record.content) if isinstance(record.content, bytes) else 0
                job = job._replace(content_type=record.content_type)
                where = place if record.url else None
                yield Document(job, record.content, record.codings, size, self._progress, where, record.is_truncated)


@contextmanager
def _open(path: str) -> Iterator[Iterator[bytes]]:
    if is_url(path):
        from ragparse.crawl import web

        with web.get_archive(path) as response:
            yield response.pieces
    else:
        with open_file(path) as pieces:
            yield pieces
