"""Makes a page's URLs absolute, exactly as ada does, with few calls to it.

A call costs more than all else that is done for a link. But most URLs are a start that many share, such as a host or
`../`, and a rest that resolving would only copy. So ada resolves each start once, and the rest is appended.
"""

from ragparse.core import characters, codes, limits
from ragparse.core.buffer import Buffer

# For each byte: whether it is ever encoded or changed in a path, a query or a fragment; whether a segment that starts
# with it may be one of dots; and whether a segment starts after it, which is that bit again, one place higher.
IS_CHANGED, MAY_BE_DOT, ENDS_SEGMENT = 1, 2, 4
KINDS = [0 if bytes([byte]).isalnum() or byte in b"-_~!$&()*+,;=:@?#" else IS_CHANGED for byte in range(256)]
KINDS[codes.PERIOD] = KINDS[codes.PERCENT] = MAY_BE_DOT
KINDS[codes.SLASH] = ENDS_SEGMENT


def join(base: str, url: str) -> str | None:
    """`url` resolved against `base`, or None if either is invalid."""
    from ada_url import join_url

    try:
        return str(join_url(base, url))
    except ValueError:
        return None


class Resolver:
    def __init__(self, base: str) -> None:
        self.base = base
        self.starts: dict[bytes, bytes] = {}  # the absolute form of each start, or nothing if that is not of the web

    def resolve(self, url: Buffer) -> None:
        """Replace the URL with its absolute form."""
        size = _start_size(url)
        start = self._resolved(url.extract(0, size)) if size >= 0 and _is_copied(url, size) else b""
        if not start:
            written = url.take()
            url.write((join(self.base, written) or written).encode())
            return
        url.replace_start(size, start)

    def _resolved(self, start: bytes) -> bytes:
        resolved = self.starts.get(start)
        if resolved is None:
            if len(self.starts) >= limits.RESOLVED_STARTS:
                self.starts.clear()
            joined = join(self.base, start.decode() or "./") or ""
            resolved = self.starts[start] = joined.encode() if joined.startswith(("http://", "https://")) else b""
        return resolved


def _start_size(url: Buffer) -> int:
    """The size of the URL's start: `#`, `/`, a host between its slashes, or any number of `../`. With none, -1."""
    data, size = url.data, url.size
    colon = characters.find(data, 0, size, codes.COLON)
    is_web = characters.starts_with(data, 0, size, b"https:") or characters.starts_with(data, 0, size, b"http:")
    at = colon + 1 if is_web else 0
    if characters.starts_with(data, at, size, b"//"):
        slash = characters.find(data, at + 2, size, codes.SLASH)
        return slash + 1 if slash < size else -1
    if data[0] in (codes.HASH, codes.SLASH):
        return 1
    if data[0] == codes.QUESTION or colon < size:
        return -1
    while characters.starts_with(data, at, size, b"../"):
        at += 3
    return at


def _is_copied(url: Buffer, start: int) -> bool:
    """Whether the rest has no byte to encode, and no segment that starts with a dot, even one written as `%2e`."""
    data, faults, previous = url.data, 0, ENDS_SEGMENT
    for at in range(start, url.size):
        kind = KINDS[data[at]]
        faults |= kind & (previous >> 1 | 1)
        previous = kind
    return not faults & (IS_CHANGED | MAY_BE_DOT)
