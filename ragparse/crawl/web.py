"""HTTP GET, streamed, for crawls and for `fetch`."""

import http.client
import socket
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ada_url import URL

from ragparse import limits
from ragparse.crawl import bodies
from ragparse.errors import FetchError
from ragparse.version import __version__

if TYPE_CHECKING:
    import ssl

TIMEOUT = 30.0
REDIRECTS = 5
_HEADERS = {
    "User-Agent": f"ragparse/{__version__}",
    "Accept": "text/html, text/markdown;q=0.9, text/*;q=0.8, */*;q=0.5",
    "Accept-Encoding": "gzip",
}
Connect = Callable[[tuple[str, int]], socket.socket]


class Response(NamedTuple):
    url: str  # after redirects
    content_type: str
    codings: str
    pieces: Iterator[bytes]


@cache
def _tls_context() -> "ssl.SSLContext":
    import ssl

    return ssl.create_default_context()


class _Handler(urllib.request.AbstractHTTPHandler):
    """Opens http and https, and nothing else, through `connect` if there is one."""

    def __init__(self, connect: Connect | None) -> None:
        super().__init__()
        self._connect = connect

    def _connection(self, kind: type[http.client.HTTPConnection], host: str, **options: Any) -> Any:
        connection = kind(host, **options)
        if (connect := self._connect) is not None:
            connection._create_connection = lambda address, *_: connect(address)  # type: ignore[attr-defined]
        return connection

    def http_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        return self.do_open(partial(self._connection, http.client.HTTPConnection), request)

    def https_open(self, request: urllib.request.Request) -> http.client.HTTPResponse:
        return self.do_open(partial(self._connection, http.client.HTTPSConnection), request, context=_tls_context())

    http_request = https_request = urllib.request.AbstractHTTPHandler.do_request_


def _checked(url: str, base: str | None) -> URL:
    try:
        parsed = URL(url, base)
    except ValueError:
        raise FetchError(f"{url!r} is not a valid URL") from None
    if parsed.protocol not in ("http:", "https:"):
        raise FetchError(f"only http and https are fetched, not {parsed.protocol[:-1]}")
    if parsed.username or parsed.password:
        raise FetchError("a URL with a user name or password is not fetched")
    parsed.hash = ""
    return parsed


@contextmanager
def get(
    url: str, timeout: float = TIMEOUT, redirects: int = REDIRECTS, connect: Connect | None = None
) -> Iterator[Response]:
    """`timeout` bounds each wait. With `connect`, proxies are not used, since they would bypass it."""
    opener = urllib.request.OpenerDirector()
    opener.add_handler(_Handler(connect))
    if connect is None:
        opener.add_handler(urllib.request.ProxyHandler())
    url = _checked(url, None).href
    try:
        for _ in range(redirects + 1):
            with opener.open(urllib.request.Request(url, headers=_HEADERS), timeout=timeout) as reply:
                if reply.status in (301, 302, 303, 307, 308) and "Location" in reply.headers:
                    url = _checked(reply.headers["Location"].encode("latin-1").decode(errors="replace"), url).href
                    continue
                if not 200 <= reply.status < 300:
                    raise FetchError(f"HTTP {reply.status} {reply.reason}")
                codings = reply.headers.get("Content-Encoding", "").lower()
                yield Response(url, reply.headers.get("Content-Type", ""), codings, _body(reply))
                return
    except (OSError, http.client.HTTPException) as error:
        cause = error.reason if isinstance(error, urllib.error.URLError) else error
        is_late = isinstance(cause, TimeoutError)
        raise FetchError(f"timed out after {timeout:g} s" if is_late else f"could not be fetched: {cause}") from error
    raise FetchError(f"more than {redirects} redirects")


def _body(reply: http.client.HTTPResponse) -> Iterator[bytes]:
    # http.client says nothing when a body ends short of its length.
    return bodies.exactly(reply.read1, reply.length) if reply.length else iter(partial(reply.read1, limits.STEP), b"")
