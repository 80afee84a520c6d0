"""Chunk ids: UUIDs made from the source, the heading path, the content, and how often that content came before."""

from xxhash import xxh3_64_intdigest, xxh3_128_digest

from ragparse.core import codes, limits, native
from ragparse.core.blocks import Section
from ragparse.core.buffer import Buffer

HEXADECIMAL = b"0123456789abcdef"


class Ids:
    def __init__(self, source: str) -> None:
        self.seed = xxh3_64_intdigest(source.encode(errors="surrogatepass"))
        self.repeats: dict[bytes, int] = {}
        # The text to hash. It starts with the path of the latest section, which most chunks share with the one before.
        self.scratch = Buffer()
        self.section: Section | None = None
        self.path_size = 0
        self.digits = Buffer()
        self.digits.repeat(codes.HYPHEN, 36)

    def make(self, section: Section | None, text: Buffer, start: int, end: int, position: int) -> str:
        scratch = self.scratch
        if section is not self.section:
            self._write_path(section)
        scratch.truncate(self.path_size)
        scratch.append(text.data, start, end)
        digest = xxh3_128_digest(scratch.extract(0, scratch.size), self.seed)
        known = len(self.repeats)
        # Most chunks are new, and this finds that out and counts them in one look-up.
        if known < limits.COUNTED_CHUNKS and self.repeats.setdefault(digest, 1) and len(self.repeats) > known:
            return self._format(digest)
        repeat = self.repeats.get(digest, 0)
        if repeat:
            self.repeats[digest] = repeat + 1
        else:
            # The table is full, so the position keeps the id unique. It is negated so as never to equal a count.
            repeat = -position
        return self._format(xxh3_128_digest(b"%b%d" % (digest, repeat)) if repeat else digest)

    def _write_path(self, section: Section | None) -> None:
        self.section = section
        self.scratch.truncate(0)
        while section is not None:
            self.scratch.write_text(section.title)
            self.scratch.push(codes.NULL_BYTE)
            section = section.parent
        self.path_size = self.scratch.size

    def _format(self, digest: bytes) -> str:
        """Write the digest as a UUID of version 8, the one that RFC 9562 leaves to applications."""
        source, output, digits = digest, self.digits.data, HEXADECIMAL
        for index in range(16):
            at = 2 * index + (index >= 4) + (index >= 6) + (index >= 8) + (index >= 10)
            output[at], output[at + 1] = digits[source[index] >> 4], digits[source[index] & 15]
        output[14], output[19] = digits[8], digits[8 | source[8] >> 4 & 3]
        return native.ascii_text(output, 0, self.digits.size)
