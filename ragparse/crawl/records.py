"""The documents inside WARC and JSONL files."""

import io
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from ragparse import limits
from ragparse.crawl import bodies
from ragparse.crawl.documents import format_of, media_type
from ragparse.crawl.plan import Plan
from ragparse.errors import InputError, Skipped
from ragparse.sources import Format

# A larger record is streamed where it stands, and not held to be sent to a worker.
LARGEST_HELD = 4 * 1024 * 1024
LONGEST_LINE = 64 * 1024 * 1024


class Record(NamedTuple):
    url: str | None
    place: str  # in its file
    content: bytes | Iterator[bytes] | Skipped | InputError
    format: Format = "html"
    encoding: str | None = None
    content_type: str | None = None
    codings: str = ""


class _Forward:
    """Pieces as a file for fastwarc, which asks any stream for its position, and panics if it cannot say."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = filter(None, pieces)
        self._rest = b""
        self._position = 0
        self.tail = b""

    def read(self, size: int = -1) -> bytes:
        data = self._rest or next(self._pieces, b"")
        data, self._rest = (data[:size], data[size:]) if size >= 0 else (data, b"")
        self._position += len(data)
        self.tail = (self.tail + data[-4:])[-4:]
        return data

    def close(self) -> None:
        """The file is its opener's to close."""

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if (offset, whence) not in ((0, io.SEEK_CUR), (self._position, io.SEEK_SET)):
            raise io.UnsupportedOperation("an archive is read from start to end")
        return self._position


def read_warc(pieces: Iterator[bytes], plan: Plan, is_compressed: bool) -> Iterator[Record]:
    from fastwarc.warc import ArchiveIterator

    # With fastwarc's own decoding on, one wrongly labelled body breaks the rest of the file.
    file = _Forward(pieces)
    archive = ArchiveIterator(file, parse_http=False, auto_decode="none", stream_detect=False)
    for number, record in enumerate(archive, 1):
        kind = record.headers.get("WARC-Type")
        if kind == "response" and record.is_http and record.content_length:
            record.parse_http(auto_decode="none")
        # fastwarc says nothing when a record is cut short.
        step = LARGEST_HELD if record.content_length <= LARGEST_HELD else limits.STEP
        body = bodies.exactly(record.reader.read, record.content_length, step)
        if kind in ("response", "resource") and (record.content_length or record.http_headers):
            found = _describe(record, f"record {number}", body, plan)
            if found.content is body and record.content_length <= LARGEST_HELD:
                found = found._replace(content=b"".join(body))
            elif found.content is body and is_compressed:
                found = found._replace(content=bodies.limited(body, plan.decompression_limit))
            yield found
        for _ in body:
            pass
    if not file.tail.endswith((b"\r\n\r\n", b"\n\n")):
        raise InputError("truncated: the last record has no end")


def _describe(record: Any, place: str, body: Iterator[bytes], plan: Plan) -> Record:
    # wget writes the address in angle brackets.
    url, http = record.headers.get("WARC-Target-URI", "").strip("<>"), record.http_headers
    content_type = (record.headers if http is None else http).get("Content-Type", "")
    format = format_of(content_type, url)
    if http is not None and not 200 <= (http.status_code or 200) < 300:
        return Record(url, place, Skipped(f"HTTP {http.status_code}"))
    if format is None:
        return Record(url, place, Skipped(media_type(content_type)))
    codings = "" if http is None else f"{http.get('Transfer-Encoding', '')} {http.get('Content-Encoding', '')}"
    return Record(url or None, place, body, plan.format or format, plan.encoding, content_type, codings.lower())


def read_jsonl(pieces: Iterator[bytes], plan: Plan, was_found: bool) -> Iterator[Record]:
    start, pieces = bodies.peek(pieces, 4)
    file = io.TextIOWrapper(bodies.as_file(pieces), plan.encoding or json.detect_encoding(start[:4]), "replace")
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
        place = f"line {number}"
        if len(line) == LONGEST_LINE:
            while line and not line.endswith("\n"):
                line = file.readline(LARGEST_HELD)
            yield Record(None, place, InputError(f"the line is over the limit of {LONGEST_LINE >> 20} MB"))
        elif not line.isspace():
            record = _parse_line(line, place, plan)
            # A folder may hold JSONL of any kind, such as chunks written earlier.
            if (
                was_found
                and number == 1
                and isinstance(record.content, InputError)
                and f'"{plan.html_field}":' not in line
            ):
                raise Skipped(f"JSONL with no {plan.html_field!r} field")
            yield record


def _parse_line(line: str, place: str, plan: Plan) -> Record:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Record(None, place, InputError(f"not JSON: {getattr(error, 'msg', 'it nests too deep')}"))
    page = fields.get(plan.html_field) if isinstance(fields, dict) else None
    if not isinstance(page, str):
        is_misnamed = isinstance(fields, dict) and plan.html_field not in fields
        names = f" (it has {', '.join(list(fields)[:10])})" if is_misnamed else ""
        return Record(None, place, InputError(f"the record has no text in a field named {plan.html_field!r}{names}"))
    url = fields.get(plan.url_field)
    url = url.encode(errors="replace").decode() if isinstance(url, str) and url else None
    return Record(url, place, page.encode(errors="replace"), plan.format or "html", "utf-8")
