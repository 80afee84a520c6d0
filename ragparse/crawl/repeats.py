"""Gives other ids to a record whose URL has come before in the crawl, so that no id repeats."""

from xxhash import xxh3_128_hexdigest, xxh3_128_intdigest

from ragparse.models import Chunk


class SeenUrls:
    """A Bloom filter. A false "seen" only makes a record's ids depend on its place, and does so in every run."""

    BITS = 24

    def __init__(self, earlier: "SeenUrls | None" = None) -> None:
        self._bits: bytearray = bytearray() if earlier is None else earlier._bits.copy()

    def add(self, url: str) -> bool:
        """Return whether the URL was there already."""
        bits = self._bits = self._bits or bytearray(2**self.BITS // 8)
        digest, was_seen = xxh3_128_intdigest(url.encode()), True
        for _ in range(4):
            digest, place = divmod(digest, 2**self.BITS)
            was_seen &= bool(bits[place // 8] & 1 << place % 8)
            bits[place // 8] |= 1 << place % 8
        return was_seen


def own_id(id: str, place: str) -> str:
    """Another UUID of version 8."""
    digits = xxh3_128_hexdigest(f"{place} {id}".encode(errors="surrogatepass"))
    return f"{digits[:8]}-{digits[8:12]}-8{digits[13:16]}-8{digits[17:20]}-{digits[20:]}"


def with_own_ids(chunks: list[Chunk], place: str) -> list[Chunk]:
    return [chunk.model_copy(update={"id": own_id(chunk.id, place)}) for chunk in chunks]
