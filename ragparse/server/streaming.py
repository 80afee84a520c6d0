"""Streams a request's body through the parser, and the chunks back, for clients of either habit.

Most clients send their whole body before they read anything. If the reading of the body waited for them to take the
reply, both sides would wait for ever. So while the reply is held up, the body goes to a temporary file. It is the body
that waits there and not its chunks, which can be many times its size.
"""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from ragparse import Stream
from ragparse.core import limits
from ragparse.core.json_writer import json_lines
from ragparse.errors import RagparseError
from ragparse.models import Chunk

MEDIA_TYPE = "application/x-ndjson"
PIECE_SIZE = 512 * 1024


class Spool:
    """A queue of bytes that is in memory while it is short."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(4 * PIECE_SIZE)  # noqa: SIM115
        self._taken = self._size = 0

    def __len__(self) -> int:
        return self._size - self._taken

    def put(self, piece: bytes) -> None:
        if self._size + len(piece) > limits.SERVICE_SPOOL_SIZE:
            raise HTTPException(
                413, f"over {limits.SERVICE_SPOOL_SIZE:,} bytes were sent while the reply was not being read"
            )
        self._file.seek(self._size)
        self._size += self._file.write(piece)

    def take(self) -> bytes:
        self._file.seek(self._taken)
        piece = self._file.read(min(PIECE_SIZE, len(self)))
        self._taken += len(piece)
        if not self:
            self._taken = self._size = 0
        return piece

    def close(self) -> None:
        self._file.close()


class ChunkResponse(Response):
    """Nothing is sent before the first chunk, so a body that fails from its start gets a proper status."""

    media_type = MEDIA_TYPE

    def __init__(self, stream: Stream[Chunk], body: AsyncIterator[bytes], dropped: list[tuple[int, str]]) -> None:
        """`dropped` is where the stream puts the offset and the text of each block that is not main content."""
        super().__init__()
        self._dropped = dropped
        self._stream = stream
        self._body = body
        self._spool = Spool()
        self._has_started = self._is_sending = self._has_failed = self._is_abandoned = False
        self._spool_has_grown, self._may_receive = asyncio.Event(), asyncio.Event()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        receiving = asyncio.ensure_future(self._receive())
        receiving.add_done_callback(lambda _: self._spool_has_grown.set())
        watching = asyncio.ensure_future(self._watch(receiving, receive))
        last_line = b""
        try:
            async for lines in self._lines(receiving):
                await self._send(send, lines, True)
        except Exception as error:
            # A client that is still sending would meet a closed connection, and never read of the cause.
            self._has_failed = True
            self._may_receive.set()
            await asyncio.wait([receiving])
            if not self._has_started:
                raise
            last_line = _error_line(error)
        finally:
            receiving.cancel()
            watching.cancel()
            self._spool.close()
        await self._send(send, last_line, False)

    async def _send(self, send: Send, lines: bytes, has_more: bool) -> None:
        if not self._has_started:
            self._has_started = True
            headers = [(b"content-type", MEDIA_TYPE.encode())]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
        self._is_sending = True
        self._may_receive.set()
        await send({"type": "http.response.body", "body": lines, "more_body": has_more})
        self._is_sending = False

    async def _receive(self) -> None:
        """Reads the body no faster than it is parsed, unless the reply is held up."""
        async for piece in self._body:
            if self._has_failed:
                continue
            try:
                self._spool.put(piece)
            except (HTTPException, OSError):
                async for _ in self._body:
                    pass
                raise
            self._spool_has_grown.set()
            while len(self._spool) >= PIECE_SIZE and not (self._is_sending or self._has_failed):
                self._may_receive.clear()
                await self._may_receive.wait()

    async def _watch(self, receiving: asyncio.Future[None], receive: Receive) -> None:
        """Notes if the client leaves, since the server then takes what is sent without a word."""
        with suppress(ClientDisconnect):
            try:
                await asyncio.shield(receiving)
            except (HTTPException, OSError):
                return
            while (await receive())["type"] != "http.disconnect":
                pass
        self._is_abandoned = True

    async def _lines(self, receiving: asyncio.Future[None]) -> AsyncIterator[bytes]:
        is_last = False
        while not is_last and not self._is_abandoned:
            while not self._spool and not receiving.done():
                self._spool_has_grown.clear()
                await self._spool_has_grown.wait()
            if not self._spool:
                receiving.result()
            piece = self._spool.take()
            self._may_receive.set()
            is_last = receiving.done() and not self._spool and receiving.exception() is None
            batches, has_more = self._stream.batches([piece], is_last), True
            while has_more and not self._is_abandoned:
                lines, has_more = await run_in_threadpool(_encode_some, batches, self._dropped)
                if lines:
                    yield lines


def _encode_some(batches: Iterator[list[Chunk]], dropped: list[tuple[int, str]]) -> tuple[bytes, bool]:
    """About a piece's worth of lines, and whether there may be more."""
    lines = bytearray()
    for batch in batches:
        lines += b"".join([to_json({"dropped": text, "offset": offset}) + b"\n" for offset, text in dropped])
        dropped.clear()
        lines += json_lines(batch)
        if len(lines) >= PIECE_SIZE:
            return bytes(lines), True
    return bytes(lines), False


def _error_line(error: Exception) -> bytes:
    cause = error.detail if isinstance(error, HTTPException) else error
    is_known = isinstance(error, RagparseError | HTTPException)
    return json.dumps({"error": str(cause) if is_known else f"{type(error).__name__}: {error}"}).encode() + b"\n"
