"""The messages in an mbox file. The standard library's reader needs a file that it can read twice."""

import io
import re
from collections.abc import Iterator

from ragparse.core import formats, limits, sniffing
from ragparse.sources.options import ReadOptions
from ragparse.sources.pieces import PieceReader
from ragparse.sources.records import Record

_ESCAPED = re.compile(rb">++From ")


def read_mailbox(content: PieceReader, options: ReadOptions) -> Iterator[Record]:
    mail = formats.choose("mail", None)
    for number, message in enumerate(_messages(io.BufferedReader(content, limits.STEP)), 1):
        held = bytes(message) if len(message) <= limits.MESSAGE_SIZE else formats.message_too_large()
        message.clear()
        yield Record(None, f"message {number}", held, mail, options["encoding"])


def _messages(file: io.BufferedReader) -> Iterator[bytearray]:
    message = bytearray()
    while line := file.readline(limits.STEP):
        if line.startswith(b"From ") and sniffing.MAILBOX_LINE.match(line):
            yield from [message] if message and not message.isspace() else []
            message = bytearray()
        elif len(message) <= limits.MESSAGE_SIZE:
            message += line[1:] if line[0] == ord(">") and _ESCAPED.match(line) else line
    yield from [message] if message else []
