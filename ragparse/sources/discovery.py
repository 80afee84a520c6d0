"""Turns files and URLs into documents, opening the archives among them. What is known to fail is an outcome already."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import islice
from typing import IO, NamedTuple

from ragparse.core import formats, limits, paths
from ragparse.core.documents import describe_document
from ragparse.core.paths import is_url
from ragparse.errors import InputError, Skipped
from ragparse.models import Document
from ragparse.sources import bodies, inputs
from ragparse.sources.files import FileReader
from ragparse.sources.found import FoundDocument, Outcome, failure, open_file
from ragparse.sources.listing import ListedFile, display_name
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.stretches import Stretch, stretches_of

Opener = Callable[[str], AbstractContextManager[IO[bytes]]]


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
        with suppress(OSError, InputError, Skipped):
            if entry.was_found:
                FileReader(self._options, 0, 0).check_wanted(entry)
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
        reader, format = FileReader(self._options, self._progress, entry.size), formats.by_name(name)
        is_remote = self._opener is not None and "://" in entry.path and not is_url(entry.path)
        if entry.was_found:
            reader.check_wanted(entry)
        if entry.document is not None:
            yield self._held(entry.document, entry, end)
        elif is_url(entry.path) and formats.container_of(name) is None:
            yield FoundDocument(describe_document(None, name=self._options["name"] or name), entry.path, progress=end)
        elif entry.problem:
            raise InputError(entry.problem)
        elif format not in (None, formats.UNKNOWN) and not entry.is_special and not is_remote:
            yield reader.page(entry, name, entry.path, end)
        elif is_url(entry.path):
            with _download(entry.path) as pieces:
                yield from reader.documents(entry, name, PieceReader(reader.counted(pieces)), None)
        else:
            with (self._opener if is_remote and self._opener else open_file)(entry.path) as file:
                stored = PieceReader(reader.counted(inputs.read_file(file)))
                yield from reader.documents(entry, name, stored, file if file.seekable() else None)

    def _held(self, document: Document, entry: ListedFile, end: int) -> FoundDocument | Outcome:
        content, encoding = document.content, self._options["encoding"]
        if isinstance(content, str):
            content, encoding = content.encode(errors="surrogatepass"), "utf-8"
        try:
            if not isinstance(content, bytes | bytearray | memoryview):
                raise InputError(f"a Document's content is a str or bytes, not {type(content).__name__}")
            info = describe_document(
                None,
                name=document.name,
                url=document.url,
                format=document.format or self._options["format"],
                title=document.title,
                metadata=document.metadata,
                encoding=encoding,
            )
        except InputError as error:
            return failure(document.name or document.url or "unnamed document", end, error, entry.path)
        return FoundDocument(info, bytes(content), None, len(content), end, entry.path)


def _is_local_archive(entry: ListedFile) -> bool:
    """Whether it is a file of many documents that must be read from its start. A ZIP need not be."""
    container = formats.container_of(entry.path)
    is_file = entry.size > 0 and not (entry.is_special or entry.problem or "://" in entry.path)
    return is_file and container is not None and container.name not in ("zip", "epub")


@contextmanager
def _download(url: str) -> Iterator[Iterator[bytes]]:
    from ragparse.sources import web

    with web.get_archive(url) as response:
        # A server may compress for the transfer a file that is compressed already.
        yield bodies.decode(response.pieces, response.codings, 2**63) if response.codings else response.pieces
