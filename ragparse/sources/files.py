"""Finds the documents in one file, which may be a page, or an archive with others inside it."""

import io
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any
from urllib.parse import quote

from ragparse.core import formats, limits, paths, sniffing
from ragparse.core.documents import describe_document
from ragparse.core.formats import Format
from ragparse.errors import InputError, Skipped
from ragparse.sources import bodies, compression, mailboxes, patterns
from ragparse.sources.found import FoundDocument, Outcome, failure
from ragparse.sources.jsonl import read_jsonl
from ragparse.sources.listing import STANDARD_INPUT, ListedFile
from ragparse.sources.members import Allowance, Member, OverLimit
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.records import Record
from ragparse.sources.warc import read_warc

Found = Iterator[FoundDocument | Outcome]
_TAR_MARK_END = 262


class FileReader:
    """Reads one file that was named or listed."""

    def __init__(self, options: ReadOptions, progress: int, size: int) -> None:
        self._options = options
        self._start, self._size = progress, size
        self._passed = 0  # how many of the file's own bytes have been read
        self._allowance = Allowance(options["decompression_limit"], lambda: size or self._passed)

    def _progress(self) -> int:
        return self._start + min(self._passed, self._size)

    def counted(self, pieces: Iterator[bytes]) -> Iterator[bytes]:
        for piece in pieces:
            self._passed += len(piece)
            yield piece

    def check_wanted(self, entry: ListedFile, is_member: bool = False) -> None:
        """Raise `Skipped` for a file in a folder or an archive that is not to be read."""
        options, container = self._options, formats.container_of(entry.path)
        kind = container or formats.by_name(entry.path)
        asking = patterns.matching(options["include_files"], entry.relative)
        # Exports nest their archives, so one inside another is always looked into.
        is_nested = is_member and container is not None and container.needs_pattern
        if patterns.matching(options["exclude_files"], entry.relative):
            raise Skipped("excluded")
        if options["include_files"] and not asking and not is_nested:
            raise Skipped("not included")
        # A pattern that found the archive does not ask for all that is in it.
        is_asked_for = entry.is_asked_for or any(map(patterns.asks, patterns.matching(asking, entry.relative, True)))
        if entry.is_special or ((kind is None or kind.needs_pattern) and not is_asked_for and not is_nested):
            raise Skipped(f"{paths.suffix_of(entry.path) or 'other'} file")

    def documents(self, entry: ListedFile, name: str, stored: PieceReader, file: Any, depth: int = 0) -> Found:
        """`file` has the same bytes as `stored` and can seek, or is None."""
        options, content = self._options, compression.decompress(stored) or stored
        # The query of an archive's URL is often a signature, which is secret and never the same twice.
        archive, kind = paths.without_query(name), self._container(name, content)
        if kind == "warc":
            yield from self._records(read_warc(content, options, content is not stored, count(1)), archive)
        elif kind == "jsonl":
            yield from self._records(read_jsonl(content, options, entry.was_found), archive)
        elif kind == "mbox":
            yield from self._records(mailboxes.read_mailbox(content, options), archive)
        elif kind == "arc":
            raise Skipped(".arc file") if entry.was_found else InputError("not a web archive")
        elif kind is not None:
            if depth >= limits.ARCHIVE_DEPTH:
                raise OverLimit(f"archives are nested past the limit of {limits.ARCHIVE_DEPTH} levels")
            listed = self._members(kind, content, file if content is stored else None)
            yield from self._folder(entry, archive, listed, depth + 1)
        elif entry.was_found and formats.by_name(name) is formats.UNKNOWN and sniffing.is_binary(content.peek(8)):
            raise Skipped(f"{paths.suffix_of(name)} file")
        else:
            pieces = content.rest()
            limited = pieces if content is stored else bodies.limited(pieces, options["decompression_limit"])
            yield self.page(entry, name, limited, self._progress() if depth else self._start + self._size)

    def _container(self, name: str, content: PieceReader) -> str | None:
        named = formats.container_of(name)
        # If the name says WARC, even damage in the first record is left to the reader that can get past it.
        if (named and named.name == "warc") or (start := content.peek(len(b"WARC/"))) == b"WARC/":
            return "warc"
        if start == b"filed" and content.peek(11) == b"filedesc://":
            raise InputError("this is an ARC file, which is not read. Convert it to WARC, as `warcio recompress` does")
        is_stated = formats.by_name(name) or self._options["format"] not in (None, "mail")
        if named or is_stated or sniffing.looks_like_markup(start):
            return named.name if named else None
        if start.startswith((b'{"', b"PK\x03\x04")):
            return "zip" if start.startswith(b"PK") else "jsonl"
        start = content.peek(_TAR_MARK_END)
        return "mbox" if sniffing.MAILBOX_LINE.match(start) else "tar" if start[257:] == b"ustar" else None

    def page(
        self, entry: ListedFile, name: str, content: str | bytes | Iterator[bytes], end: int, said: Format | None = None
    ) -> FoundDocument:
        options, url = self._options, self._options["url"]
        if options["base_url"] is not None and entry.relative:
            url = f"{options['base_url'].rstrip('/')}/{quote(entry.uncompressed, errors='surrogateescape')}"
        source = options["name"] or url or (None if entry.path == STANDARD_INPUT else name)
        found = said or formats.by_name(name) or (None if entry.is_special else formats.UNKNOWN)
        info = describe_document(
            None, found, name=source, url=url, format=options["format"], encoding=options["encoding"]
        )
        info = info._replace(skips_drafts=entry.was_found and not options["drafts"])
        return FoundDocument(info, content, None, entry.size, end, relative=entry.uncompressed)

    def _records(self, records: Iterator[Record], name: str) -> Found:
        return (found_in(record, name, self._progress()) for record in records)

    def _members(self, kind: str, content: PieceReader, file: Any) -> Iterable[Member]:
        from ragparse.sources import epubs, tars, zips

        if kind == "tar":
            return tars.read_tar(content, self._allowance)
        if file is None:
            file, name = io.BytesIO(), "limit for a ZIP that cannot be read in place (save it as a file)"
            file.writelines(bodies.limited(self._allowance.counted(content.rest()), limits.HELD_ZIP_SIZE, name))
        listed = zips.read_zip(file, self._allowance)
        is_book = kind == "epub" or any(member.path == epubs.CONTAINER for member in listed)
        return list(epubs.chapters(listed)) if is_book else listed

    def _folder(self, entry: ListedFile, archive: str, listed: Iterable[Member], depth: int) -> Found:
        """An archive that was named stands for the whole folder. A book, or one that was found, is a folder in it."""
        is_book = isinstance(listed, list) and any(member.format for member in listed[:1])
        prefix = f"{entry.relative}/" if entry.was_found or (is_book and entry.relative) else ""
        planned: Iterable[tuple[Member, ListedFile]] = (
            (member, self._entry(member, f"{archive}/{member.path}", prefix))
            for member in listed
            if not any(map(paths.is_hidden, member.path.split("/")))
        )
        if isinstance(listed, list):
            # A ZIP says at once what it would expand to.
            planned, limit = list(planned), self._options["decompression_limit"]
            self._allowance.take_size(sum(own.size for _, own in planned if not own.problem and own.size <= limit))
        step = self._size // len(listed) if isinstance(listed, list) and listed and depth == 1 else 0
        for member, own in planned:
            self._passed += step
            try:
                if own.problem:
                    raise Skipped(own.problem)
                yield from self._from_member(member, own, depth)
            except Skipped as reason:
                yield Outcome(own.path, self._progress(), skipped=str(reason))
            except OverLimit:
                raise
            except Exception as error:
                yield failure(own.path, self._progress(), error)

    def _entry(self, member: Member, path: str, prefix: str) -> ListedFile:
        """Its `problem` is the reason to skip it."""
        entry = ListedFile(path, prefix + member.path, member.size, was_found=True)
        try:
            if member.format is None:
                self.check_wanted(entry, True)
        except Skipped as reason:
            return entry._replace(problem=str(reason))
        return entry

    def _from_member(self, member: Member, entry: ListedFile, depth: int) -> Found:
        from ragparse.sources.zips import Replay

        format, limit = member.format or formats.by_name(member.path), self._options["decompression_limit"]
        if member.size > limit and formats.container_of(member.path) is None:
            raise InputError(f"the document is larger than the decompression limit of {limit:,} bytes")
        is_compressed = entry.uncompressed != entry.relative
        if format is not None and format is not formats.UNKNOWN:
            # A worker can take a page that is held, and expand it.
            as_gzip = None if is_compressed else member.as_gzip
            pieces = (as_gzip or member.read)()
            most = limits.HELD_RECORD_SIZE if as_gzip else limits.HELD_MEMBER_SIZE
            content = _joined(pieces) if member.size <= most else pieces
            page = self.page(entry, entry.path, content, self._progress(), format)
            info = page.info._replace(stated=member.stated) if member.stated else page.info
            yield page._replace(info=info, expanded_size=member.size if as_gzip else None)
        elif member.size <= limits.HELD_MEMBER_SIZE:
            held = _joined(member.read())
            yield from self.documents(entry, entry.path, PieceReader([held]), io.BytesIO(held), depth)
        else:
            file = Replay(lambda: self._allowance.counted(member.read()), member.size) if member.can_repeat else None
            yield from self.documents(entry, entry.path, PieceReader(member.read()), file, depth)


def _joined(pieces: Iterable[bytes]) -> bytes:
    """`join` would hold all the pieces and the result at once."""
    whole = io.BytesIO()
    whole.writelines(pieces)
    return whole.getvalue()


def found_in(record: Record, archive: str, progress: int) -> FoundDocument | Outcome:
    """A record's document, or its outcome if that is known already."""
    place = f"{archive}, {record.place}"
    source, where = record.url or place, place if record.url else None
    if isinstance(record.content, Skipped):
        return Outcome(source, progress, skipped=str(record.content))
    if isinstance(record.content, InputError):
        return failure(source, progress, record.content, where)
    url = record.url if record.url and "://" in record.url else None
    own: Any = {"encoding": record.encoding, "title": record.title, "metadata": record.metadata}
    try:
        info = describe_document(None, record.format, record.content_type, name=source, url=url, **own)
    except InputError as error:
        return failure(source, progress, error, where)
    size = len(record.content) if isinstance(record.content, bytes) else 0
    return FoundDocument(info, record.content, record.codings, size, progress, where, record.is_truncated)
