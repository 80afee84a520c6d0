"""HTTP GET, streamed, for crawls and for `fetch`."""

import ssl
import time
import urllib.request
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from typing import NamedTuple

import httpcore2
import httpx2
from ada_url import URL

from ragparse.core import limits
from ragparse.core.documents import CancelEvent
from ragparse.errors import Cancelled, FetchError
from ragparse.sources import bodies
from ragparse.sources.guard import Guard
from ragparse.version import __version__

_HEADERS = {
    "User-Agent": f"ragparse/{__version__}",
    "Accept": "text/html, text/markdown;q=0.9, text/*;q=0.8, */*;q=0.5",
    "Accept-Encoding": "gzip",
}
_FAILURES = (OSError, UnicodeError, httpx2.InvalidURL, httpcore2.NetworkError, httpcore2.ProxyError)


class Response(NamedTuple):
    url: str  # after redirects
    content_type: str
    codings: str
    pieces: Iterator[bytes]


@contextmanager
def get_page(url: str, cancel: CancelEvent | None) -> Iterator[Response]:
    with get(url, Guard(True, limits.EACH_WAIT, limits.ALL_WAITS), is_crawl=True, cancel=cancel) as response:
        yield response._replace(pieces=bodies.limited(response.pieces, limits.FETCHED_PAGE_SIZE, "limit for a URL"))


def get_archive(url: str) -> AbstractContextManager[Response]:
    guard = Guard(True, limits.EACH_WAIT, limits.ALL_WAITS, 1 / limits.SLOWEST_ARCHIVE)
    return get(url, guard, is_crawl=True, headers={"Accept": "*/*", "Accept-Encoding": "identity"})


@contextmanager
def get(
    url: str,
    guard: Guard,
    redirects: int = limits.REDIRECTS,
    is_crawl: bool = False,
    headers: dict[str, str] | None = None,
    cancel: CancelEvent | None = None,
) -> Iterator[Response]:
    """A crawl uses the system's proxy. It may start at any address, but never goes from a public to a private one."""
    address, cookies, redirected, retried = _checked(url, None), httpx2.Cookies(), 0, 0
    while True:
        with _request(address, _HEADERS | (headers or {}), cookies, guard, is_crawl) as (reply, body):
            if reply.is_success:
                codings = reply.headers.get("Content-Encoding", "").lower()
                yield Response(address.href, reply.headers.get("Content-Type", ""), codings, body)
                return
        guard.allows_private &= guard.is_private or not is_crawl
        if reply.has_redirect_location:
            if (redirected := redirected + 1) > redirects:
                raise FetchError(f"more than {redirects} redirects")
            address = _checked(reply.headers.get_list("Location")[0], address.href)
            continue
        status = f"HTTP {reply.status_code} {reply.reason_phrase}".strip()
        if reply.status_code not in (429, 503) or (retried := retried + 1) > limits.RETRIES:
            raise FetchError(status)
        if (seconds := _asked_rest(reply.headers.get("Retry-After", ""))) > min(limits.RETRY_WAIT, guard.time_left):
            raise FetchError(f"{status}: the server asks to wait {seconds:.0f} s")
        guard.time_left -= seconds
        _rest(seconds, cancel)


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
def _request(
    address: URL, headers: dict[str, str], cookies: httpx2.Cookies, guard: Guard, may_use_proxy: bool
) -> Iterator[tuple[httpx2.Response, Iterator[bytes]]]:
    """One request, and its reply with the body as it was sent. httpx's own client would not take the guard."""
    proxy = _proxy_for(address) if may_use_proxy else None
    guard.is_proxied, is_secure = proxy is not None, address.protocol == "https:"
    context = _tls_context() if is_secure else None
    with httpcore2.ConnectionPool(context, proxy, network_backend=guard) as pool:
        with _as_fetch_error(guard):
            request = httpx2.Request("GET", address.href, headers=headers, cookies=cookies)
            guard.admit(request.url.raw_host.decode(), request.url.port or (443 if is_secure else 80))
            raw = pool.handle_request(httpcore2.Request("GET", _core_url(request.url), headers=request.headers.raw))
        reply = httpx2.Response(raw.status, headers=raw.headers, extensions=raw.extensions, request=request)
        cookies.extract_cookies(reply)
        yield reply, _body(raw, guard)


def _core_url(url: httpx2.URL) -> httpcore2.URL:
    return httpcore2.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)


def _body(raw: httpcore2.Response, guard: Guard) -> Iterator[bytes]:
    with _as_fetch_error(guard, "the body is truncated, cut short by the server"):
        yield from raw.iter_stream()


@contextmanager
def _as_fetch_error(guard: Guard, problem: str = "could not be fetched") -> Iterator[None]:
    try:
        yield
    except httpcore2.TimeoutException as error:
        raise guard.timeout_error() from error
    except (*_FAILURES, httpcore2.ProtocolError) as error:
        raise FetchError(f"{problem}: {error}") from error


@cache
def _tls_context() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _proxy_for(address: URL) -> httpcore2.Proxy | None:
    setting = urllib.request.getproxies().get(address.protocol[:-1])
    if not setting or urllib.request.proxy_bypass(address.host):
        return None
    proxy = httpx2.Proxy(setting if "://" in setting else f"http://{setting}")
    return httpcore2.Proxy(_core_url(proxy.url), proxy.raw_auth)


def _asked_rest(retry_after: str) -> float:
    """The seconds that a Retry-After header asks for, as a number or a date. With neither, one second."""
    if retry_after.isdecimal():
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return 1.0 if date is None or not 0 < date[0] < 10_000 else max(mktime_tz(date) - time.time(), 0.0)


def _rest(seconds: float, cancel: CancelEvent | None) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        if cancel is not None and cancel.is_set():
            raise Cancelled("the crawl was cancelled")
        time.sleep(min(left, 0.1))
