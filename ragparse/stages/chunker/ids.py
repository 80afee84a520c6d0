"""Chunk ids: UUIDs made from the source, the heading path, the content, and how often that content came before."""

from xxhash import xxh3_64_intdigest, xxh3_128_digest

from ragparse.core import codes, limits
from ragparse.core.blocks import Section
from ragparse.core.buffer import Buffer

HEXADECIMAL = b"0123456789abcdef"


class Ids:
    def __init__(self, source: str) -> None:
        self.seed = xxh3_64_intdigest(source.encode(errors="surrogatepass"))
        self.repeats: dict[bytes, int] = {}
        self.scratch = Buffer()

    def make(self, section: Section | None, text: Buffer, start: int, end: int, position: int) -> str:
        scratch = self.scratch
        scratch.truncate(0)
        while section is not None:
            scratch.write(section.title.encode())
            scratch.push(codes.NULL_BYTE)
            section = section.parent
        scratch.append(text.data, start, end)
        digest = xxh3_128_digest(scratch.extract(0, scratch.size), self.seed)
        repeat = self.repeats.get(digest, 0)
        if repeat or len(self.repeats) < limits.COUNTED_CHUNKS:
            self.repeats[digest] = repeat + 1
        else:
            # The table is full, so the position keeps the id unique. It is negated so as never to equal a count.
            repeat = -position
        return self._format(xxh3_128_digest(b"%b%d" % (digest, repeat)) if repeat else digest)

    def _format(self, digest: bytes) -> str:
        """Write the digest as a UUID of version 8, the one that RFC 9562 leaves to applications."""
        source, output, size, digits = digest, self.scratch.data, 0, HEXADECIMAL
        for index in range(16):
            byte = source[index]
            if index in (4, 6, 8, 10):
                output[size] = codes.HYPHEN
                size += 1
                byte = byte & 0x0F | 0x80 if index == 6 else byte & 0x3F | 0x80 if index == 8 else byte
            output[size], output[size + 1] = digits[byte >> 4], digits[byte & 15]
            size += 2
        return self.scratch.decode(0, size)
