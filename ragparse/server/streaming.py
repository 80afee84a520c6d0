"""Streams a request's body through the parser, and the chunks back, for clients of either habit.

Most clients send their whole body before they read anything. If the reading of the body waited for them to
take the reply, both sides would wait for ever. So what a client has not yet taken is kept in a temporary file.
"""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ragparse.errors import RagparseError
from ragparse.models import Chunk, json_lines
from ragparse.sources import steps_of
from ragparse.stream import Stream

MEDIA_TYPE = "application/x-ndjson"
PIECE_SIZE = 256 * 1024
# A smaller piece is parsed in less time than handing it to a thread takes.
THREAD_SIZE = 16 * 1024


class Spool:
    """A queue of bytes that is in memory while it is short."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(4 * PIECE_SIZE)  # noqa: SIM115
        self._taken = self._size = 0

    def __bool__(self) -> bool:
        return self._taken < self._size

    def put(self, lines: bytes) -> None:
        self._file.seek(self._size)
        self._size += self._file.write(lines)

    def take(self) -> bytes:
        """Whole lines, so that an error line can follow any of them."""
        self._file.seek(self._taken)
        lines = self._file.read(min(PIECE_SIZE, self._size - self._taken))
        lines += b"" if lines.endswith(b"\n") else self._file.readline()
        self._taken += len(lines)
        if not self:
            self._taken = self._size = 0
        return lines

    def close(self) -> None:
        self._file.close()


class ChunkResponse(Response):
    """Nothing is sent before the first chunk, so a body that fails from its start gets a proper status."""

    media_type = MEDIA_TYPE

    def __init__(self, stream: Stream[Chunk], body: AsyncIterator[bytes]) -> None:
        super().__init__()
        self._stream = stream
        self._body = body
        self._spool = Spool()
        self._has_news = asyncio.Event()

    def _parse(self, piece: bytes) -> bytes:
        return b"".join([json_lines(self._stream.feed(step)) for step in steps_of(piece)])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reading = asyncio.ensure_future(self._read())
        reading.add_done_callback(lambda _: self._has_news.set())
        try:
            await self._has_news.wait()
            if not self._spool and not isinstance(reading.exception(), ClientDisconnect):
                reading.result()
            await send(
                {"type": "http.response.start", "status": 200, "headers": [(b"content-type", MEDIA_TYPE.encode())]}
            )
            while self._spool or not reading.done():
                if self._spool:
                    await send({"type": "http.response.body", "body": self._spool.take(), "more_body": True})
                else:
                    self._has_news.clear()
                    await self._has_news.wait()
            await send({"type": "http.response.body", "body": _last_line(reading.exception())})
        finally:
            reading.cancel()
            self._spool.close()

    async def _read(self) -> None:
        try:
            async for piece in self._body:
                self._put(
                    await run_in_threadpool(self._parse, piece) if len(piece) > THREAD_SIZE else self._parse(piece)
                )
            self._put(await run_in_threadpool(lambda: json_lines(self._stream.close())))
        except ClientDisconnect:
            raise
        except Exception:
            # A client that is still sending would meet a closed connection, and never read of the cause.
            await discard(self._body)
            raise

    def _put(self, lines: bytes) -> None:
        if lines:
            self._spool.put(lines)
            self._has_news.set()


async def discard(body: AsyncIterator[bytes]) -> None:
    async for _ in body:
        pass


def _last_line(error: BaseException | None) -> bytes:
    if error is None:
        return b""
    cause = error.detail if isinstance(error, HTTPException) else error
    is_known = isinstance(error, RagparseError | HTTPException)
    return json.dumps({"error": str(cause) if is_known else f"{type(error).__name__}: {error}"}).encode() + b"\n"
