"""Turns files and URLs into documents, opening the archives among them. What is known to fail is an outcome already."""

import mmap
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from urllib.parse import quote

from xxhash import xxh3_128_intdigest

from ragparse import sources
from ragparse.crawl import bodies, records
from ragparse.crawl.documents import Document, Outcome, failure, open_file
from ragparse.crawl.listing import STANDARD_INPUT, Entry, is_url, name_of
from ragparse.crawl.plan import Plan
from ragparse.errors import InputError, Skipped
from ragparse.jobs import make_job

_ARCHIVES = (".warc", ".jsonl", ".ndjson")
Opener = Callable[[str], AbstractContextManager[Iterator[bytes]]]


class _SeenUrls:
    """A Bloom filter. A false "seen" only makes a record's ids depend on its place, and does so in every run."""

    BITS = 24

    def __init__(self) -> None:
        self._bits = mmap.mmap(-1, 2**self.BITS // 8)

    def add(self, url: str) -> bool:
        """Return whether the URL was there already."""
        digest, was_seen = xxh3_128_intdigest(url.encode()), True
        for _ in range(4):
            digest, place = divmod(digest, 2**self.BITS)
            was_seen &= bool(self._bits[place // 8] & 1 << place % 8)
            self._bits[place // 8] |= 1 << place % 8
        return was_seen


class Discovery:
    def __init__(self, plan: Plan, opener: Opener | None = None) -> None:
        """With an `opener`, every file is read through it, here."""
        self._plan = plan
        self._opener = opener
        self._seen = _SeenUrls()
        self._progress = 0

    def documents(self, entries: Iterable[Entry]) -> Iterator[Document | Outcome]:
        for entry in entries:
            end, name = self._progress + entry.size, name_of(entry.path)
            try:
                yield from self._from_entry(entry, name, end)
            except Skipped as reason:
                yield Outcome(name, end, skipped=str(reason))
            except Exception as error:
                # Each decompressor has errors of its own.
                yield failure(name, end, error)
            self._progress = end

    def _from_entry(self, entry: Entry, name: str, end: int) -> Iterator[Document | Outcome]:
        suffix, is_page = sources.suffix_of(name), sources.format_of(name) is not None
        if is_url(entry.path) and suffix not in _ARCHIVES:
            yield Document(make_job(None, name=self._plan.name or name), entry.path, progress=end)
        elif entry.was_found and (entry.is_special or not (is_page or suffix in _ARCHIVES)):
            raise Skipped(f"{suffix or 'other'} file")
        elif entry.problem:
            raise InputError(entry.problem)
        elif is_page and not entry.is_special and self._opener is None:
            yield self._file(entry, name, entry.path, end)
        else:
            with (self._opener or _open)(entry.path) as stored:
                is_compressed, pieces = bodies.decompress(self._counted(stored, end))
                start, pieces = bodies.peek(pieces, len(b"WARC/"))
                if start.startswith(b"WARC/"):
                    yield from self._records(records.read_warc(pieces, self._plan, is_compressed), name)
                elif suffix == ".warc" and start:
                    raise InputError("not a WARC file")
                elif suffix in _ARCHIVES or (start.startswith(b'{"') and not is_page and not self._plan.format):
                    yield from self._records(records.read_jsonl(pieces, self._plan, entry.was_found), name)
                else:
                    limit = self._plan.decompression_limit
                    yield self._file(entry, name, bodies.limited(pieces, limit) if is_compressed else pieces, end)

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
        job = make_job(None, name=source, url=url, format=format, encoding=plan.encoding)
        return Document(job._replace(skips_drafts=entry.was_found and not plan.drafts), content, "", entry.size, end)

    def _records(self, found: Iterator[records.Record], name: str) -> Iterator[Document | Outcome]:
        for record in found:
            place = f"{name}, {record.place}"
            if isinstance(record.content, Skipped):
                yield Outcome(record.url or place, self._progress, skipped=str(record.content))
            elif isinstance(record.content, InputError):
                yield failure(place, self._progress, record.content)
            else:
                url = record.url if record.url and "://" in record.url else None
                job = make_job(None, name=record.url or place, url=url, format=record.format, encoding=record.encoding)
                if record.url and self._seen.add(record.url):
                    job = job._replace(origin=job.origin._replace(occurrence=place))
                size = len(record.content) if isinstance(record.content, bytes) else 0
                job = job._replace(content_type=record.content_type)
                yield Document(job, record.content, record.codings, size, self._progress, place if record.url else None)


@contextmanager
def _open(path: str) -> Iterator[Iterator[bytes]]:
    if is_url(path):
        from ragparse.crawl import web

        with web.get(path) as response:
            yield response.pieces
    else:
        with open_file(path) as pieces:
            yield pieces
