"""The pages in a WARC or WET file (ISO 28500). A bad record costs only itself: the reading goes on at the next."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ragparse.core import formats, limits
from ragparse.errors import Damaged, InputError, Skipped, Truncated
from ragparse.sources import bodies
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.records import Record

RECORD_START = re.compile(rb"WARC/\d\.\d\d?\r?\n")
START_SIZE = len(b"WARC/0.18\r\n")
_NOT_BLANK = re.compile(rb"[^\s\0]")
_HEAD_END = re.compile(rb"\n\r?\n")
_FIELD = re.compile(
    rb"(?i)\n(content-(?:type|length|encoding)|transfer-encoding|warc-(?:type|target-uri|truncated|segment-number))"
    rb"[ \t]*:(.*(?:\n[ \t].*)*)"
)
_STATUS = re.compile(rb"(?i)HTTP/[\d.]+ +(\d\d\d)")
_NO_PAGE = frozenset(["warcinfo", "request", "metadata"])
_KINDS = _NO_PAGE | {"response", "resource", "conversion", "revisit", "continuation"}
Fields = dict[bytes, str]


def read_warc(
    archive: PieceReader, options: ReadOptions, is_compressed: bool, numbers: Iterator[int]
) -> Iterator[Record]:
    """Each record, whether or not it gives anything, takes the next of `numbers`."""
    start = _NOT_BLANK
    while True:
        fields: Fields = {}
        place = ""
        try:
            if not archive.skip_to(start):
                return
            start, place = RECORD_START, place_of(next(numbers))
            fields = _read_head(archive)
            yield from _read_block(archive, fields, place, options, is_compressed)
            start = _NOT_BLANK
        except InputError as error:
            if isinstance(error, Damaged):
                archive.forget()
            start = RECORD_START
            yield Record(_url_of(fields), place or place_of(next(numbers)), error)


def place_of(number: int) -> str:
    return f"record {number}"


def _fields(head: bytes) -> Fields:
    return {name.lower(): value.strip().decode(errors="replace") for name, value in _FIELD.findall(head)}


def _url_of(fields: Fields) -> str | None:
    # wget writes the address in angle brackets.
    return fields.get(b"warc-target-uri", "").strip("<>") or None


def _read_head(archive: PieceReader) -> Fields:
    if not RECORD_START.match(archive.peek(START_SIZE)):
        # If these bytes came from a damaged member, reading on raises the error that says so.
        archive.skip_to(RECORD_START)
        raise InputError("truncated or damaged: no record starts here")
    head = archive.through(_HEAD_END, limits.WARC_HEAD_SIZE)
    if not head:
        archive.take(limits.WARC_HEAD_SIZE)
        raise InputError(
            f"truncated or damaged: the record's header has no end within {limits.WARC_HEAD_SIZE >> 20} MB"
        )
    _refuse_overrun(archive, head[1:])
    return _fields(head)


def _refuse_overrun(archive: PieceReader, data: bytes, following: bytes = b"") -> None:
    """A record that was cut short has taken in the start of the next. Give that back."""
    found = RECORD_START.search(data + following)
    if found and found.start() < len(data):
        archive.put_back(data[found.start() :])
        raise InputError("truncated: the next record starts inside this one")


def _read_block(
    archive: PieceReader, fields: Fields, place: str, options: ReadOptions, is_compressed: bool
) -> Iterator[Record]:
    length = fields.get(b"content-length", "")
    if not (length.isascii() and length.isdigit() and len(length) < 20):
        raise InputError("the record has no Content-Length")
    size = int(length)
    if size <= limits.HELD_RECORD_SIZE:
        whole, is_longer = _whole_block(archive, size)
        block = PieceReader([whole])
        if (record := _describe(fields, block, size, place, options)) is not None:
            yield record._replace(content=b"".join(record.content)) if isinstance(record.content, Iterator) else record
        if is_longer:
            raise InputError("the record is longer than its Content-Length")
        return
    # The outcomes must be the same whether or not the caller reads the page, since a run that resumes does not.
    failures: list[InputError] = []
    block = PieceReader(_noting_failure(_large_block(archive, size), failures))
    record = _describe(fields, block, size, place, options)
    is_page = record is not None and isinstance(record.content, Iterator)
    if record is not None and isinstance(record.content, Iterator) and is_compressed:
        record = record._replace(content=bodies.limited(record.content, options["decompression_limit"]))
    if record is not None:
        yield record
    with suppress(InputError):
        for _ in block.rest():
            pass
    # A page's own outcome tells of a cut, unless the archive said to expect one. Damage must be passed over here.
    is_told = is_page and record is not None and not record.is_truncated
    if failures and not (is_told and type(failures[0]) is not Damaged):
        raise failures[0]


def _large_block(archive: PieceReader, size: int) -> Iterator[bytes]:
    """What is given out cannot be taken back, so each piece is checked for the start of another record."""
    for piece in archive.exactly(size):
        size -= len(piece)
        _refuse_overrun(archive, piece, archive.peek(min(START_SIZE, size)))
        yield piece


def _noting_failure(pieces: Iterator[bytes], failures: list[InputError]) -> Iterator[bytes]:
    try:
        yield from pieces
    except Exception as error:
        failures.append(error if isinstance(error, InputError) else Damaged(str(error)))
        raise


def _whole_block(archive: PieceReader, size: int) -> tuple[bytes, bool]:
    """The block, and whether more follows it than its length says."""
    pieces: list[bytes] = []
    try:
        for piece in archive.exactly(size):
            pieces.append(piece)
    except Damaged as error:
        taken = b"".join(pieces)
        # The damage belongs to a later record if this one was cut short and has taken in those between.
        if not isinstance(error, Truncated) and RECORD_START.search(taken):
            archive.postpone(error)
        _refuse_overrun(archive, taken)
        raise
    block = b"".join(pieces)
    if b"WARC".startswith(archive.peek(4).lstrip(b"\r\n")):
        return block, False
    _refuse_overrun(archive, block, archive.peek(START_SIZE))
    # If the block came from a damaged member, reading on raises the error before the block is used.
    archive.skip_to(RECORD_START)
    return block, True


def _describe(fields: Fields, block: PieceReader, size: int, place: str, options: ReadOptions) -> Record | None:
    """The record's page, or why it gives none. None if it is of a kind that never has one."""
    kind, url, content_type = fields.get(b"warc-type", "").lower(), _url_of(fields), fields.get(b"content-type", "")
    if kind in _NO_PAGE:
        return None
    if kind not in _KINDS:
        return Record(url, place, Skipped(f"{kind} record") if kind else InputError("the record has no WARC-Type"))
    if kind in ("revisit", "continuation") or not size:
        return Record(url, place, Skipped(f"{kind} record" if size else f"empty {kind} record"))
    is_truncated, codings = b"warc-truncated" in fields or b"warc-segment-number" in fields, ""
    if formats.media_type(content_type) == "application/http" or (kind == "response" and _STATUS.match(block.peek(32))):
        status, http, size = _read_http_head(block, size)
        if status is None:
            return Record(url, place, InputError(f"the HTTP header has no end within {limits.WARC_HEAD_SIZE >> 20} MB"))
        if not 200 <= status < 300:
            return Record(url, place, Skipped(f"HTTP {status}"))
        content_type, promised = http.get(b"content-type", ""), http.get(b"content-length", "")[:19]
        codings = f"{http.get(b'transfer-encoding', '')} {http.get(b'content-encoding', '')}".lower().strip()
        is_truncated |= not codings and promised.isdecimal() and int(promised) > size
    elif kind == "conversion" and formats.media_type(content_type) == "text/plain":
        return Record(url, place, map(_as_paragraphs, block.rest()), formats.HTML, "utf-8", is_truncated=is_truncated)
    if (format := formats.by_response(content_type, url or "")) is None or format.needs_pattern:
        return Record(url, place, Skipped(formats.media_type(content_type)))
    return Record(
        url,
        place,
        block.rest(),
        formats.choose(options["format"], format),
        options["encoding"],
        content_type,
        codings,
        is_truncated,
    )


def _read_http_head(block: PieceReader, size: int) -> tuple[int | None, Fields, int]:
    """The status, or None if the header has no end; its fields; and the size of the body. HTTP/0.9 has only a body."""
    status, head = 100, b""
    while status < 200 and (found := _STATUS.match(block.peek(32))):
        if not (head := block.through(_HEAD_END, limits.WARC_HEAD_SIZE)):
            return None, {}, size
        status, size = int(found[1]), size - len(head)
    return status if head else 200, _fields(head), size


def _as_paragraphs(text: bytes) -> bytes:
    """A WET record is a page's plain text, with a line for each of its blocks."""
    return text.replace(b"&", b"&amp;").replace(b"<", b"&lt;").replace(b"\n", b"<p>")
