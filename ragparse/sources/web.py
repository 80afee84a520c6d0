"""HTTP GET, streamed, for crawls and for `fetch`."""

import ssl
import time
import urllib.request
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from email.utils import mktime_tz, parsedate_tz
from functools import cache
from http.cookiejar import CookieJar
from typing import Any, NamedTuple
from urllib.parse import unquote

import urllib3
from ada_url import URL

from ragparse.core import limits
from ragparse.core.documents import CancelEvent, check_cancel
from ragparse.errors import FetchError
from ragparse.sources import bodies
from ragparse.sources.guard import Guard
from ragparse.version import __version__

_HEADERS = {
    "User-Agent": f"ragparse/{__version__}",
    "Accept": "text/html, text/markdown;q=0.9, text/*;q=0.8, */*;q=0.5",
    "Accept-Encoding": "gzip",
}
_REDIRECTS = (301, 302, 303, 307, 308)
_ONE_RAW_REPLY: dict[str, Any] = dict.fromkeys(
    ["retries", "redirect", "assert_same_host", "preload_content", "decode_content"], False
)


class Response(NamedTuple):
    url: str  # after redirects
    fragment: str  # the latest that a URL on the way had, without any text to highlight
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
    own_headers: Mapping[str, str] | None = None,
) -> Iterator[Response]:
    """A crawl uses the system's proxy. It may start at any address, but never goes from a public to a private one.

    `own_headers` are the caller's. They may be secret, so only the first URL's server gets them.
    """
    address, cookies, redirected, retried = _checked(url, None), CookieJar(), 0, 0
    fragment = url.partition("#")[2]
    trusted, own = (address.origin, f"https://{address.host}"), dict(own_headers or {})
    while True:
        own = own if address.origin in trusted else {}
        with _request(address, _HEADERS | (headers or {}) | own, cookies, guard, is_crawl) as reply:
            if 200 <= reply.status < 300:
                codings = reply.headers.get("Content-Encoding", "").lower()
                kind = reply.headers.get("Content-Type", "")
                yield Response(address.href, fragment.partition(":~:")[0], kind, codings, _body(reply, guard))
                return
        guard.allows_private &= guard.is_private or not is_crawl
        if reply.status in _REDIRECTS and "Location" in reply.headers:
            if (redirected := redirected + 1) > redirects:
                raise FetchError(f"more than {redirects} redirects")
            # Headers are read as Latin-1, and browsers take this one for UTF-8.
            location = reply.headers.getlist("Location")[0].encode("latin-1").decode(errors="replace")
            address, fragment = _checked(location, address.href), location.partition("#")[2] or fragment
            continue
        status = f"HTTP {reply.status} {reply.reason}".strip()
        if reply.status not in (429, 503) or (retried := retried + 1) > limits.RETRIES:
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
    address: URL, headers: dict[str, str], cookies: CookieJar, guard: Guard, may_use_proxy: bool
) -> Iterator[urllib3.BaseHTTPResponse]:
    """One request and its reply, whose body is left unread and as it was sent."""
    request = urllib.request.Request(address.href, headers={"Host": address.host, **headers})
    given = request.headers.pop("Cookie", None)
    cookies.add_cookie_header(request)
    if given is not None:
        request.add_header("Cookie", "; ".join(filter(None, [given, request.get_header("Cookie")])))
    proxy = _proxy_for(address) if may_use_proxy else None
    # Only a proxy that forwards plain HTTP is told the whole address.
    target = address.href if proxy and address.protocol == "http:" else address.pathname + address.search
    with ExitStack() as stack:
        with _as_fetch_error(guard, "could not be fetched"):
            pools = _pools(address, proxy, guard)
            for untried in range(len(pools), 0, -1):
                pool = stack.enter_context(pools[-untried])
                pool.ConnectionCls = guard.watched(pool.ConnectionCls, untried)
                try:
                    reply = pool.urlopen("GET", target, None, dict(request.header_items()), **_ONE_RAW_REPLY)
                    break
                except urllib3.exceptions.ConnectTimeoutError:
                    # Every failure to connect is one of these, and the host's next address may answer.
                    if untried == 1:
                        raise
        stack.callback(reply.close)
        cookies.extract_cookies(reply, request)  # type: ignore[arg-type]
        yield reply


def _pools(address: URL, proxy: urllib3.ProxyManager | None, guard: Guard) -> list[urllib3.HTTPConnectionPool]:
    """The ways to reach the host: the proxy, or else each address that the guard has checked."""
    host, is_secure = address.hostname.strip("[]"), address.protocol == "https:"
    port = int(address.port or (443 if is_secure else 80))
    checked = guard.admit(host, port, proxy is not None)
    if proxy is not None:
        return [proxy.connection_from_url(address.href)]
    if is_secure:
        return [urllib3.HTTPSConnectionPool(ip, port, server_hostname=host, ssl_context=_tls()) for ip in checked]
    return [urllib3.HTTPConnectionPool(ip, port) for ip in checked]


def _body(reply: urllib3.BaseHTTPResponse, guard: Guard) -> Iterator[bytes]:
    with _as_fetch_error(guard, "the body is truncated, cut short by the server"):
        while piece := reply.read1(limits.STEP):
            yield piece


@contextmanager
def _as_fetch_error(guard: Guard, problem: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError, urllib3.exceptions.HTTPError) as error:
        cause: BaseException = error
        while not isinstance(cause, TimeoutError) and (earlier := cause.__cause__ or cause.__context__):
            cause = earlier
        raise guard.timeout_error() if isinstance(cause, TimeoutError) else FetchError(f"{problem}: {cause}") from error


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _proxy_for(address: URL) -> urllib3.ProxyManager | None:
    setting = urllib.request.getproxies().get(address.protocol[:-1])
    if not setting or urllib.request.proxy_bypass(address.host):
        return None
    proxy = urllib3.util.parse_url(setting if "://" in setting else f"http://{setting}")
    login = urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth)) if proxy.auth else None
    return urllib3.ProxyManager(proxy.url, proxy_headers=login, ssl_context=_tls())


def _asked_rest(retry_after: str) -> float:
    """The seconds that a Retry-After header asks for, as a number or a date. With neither, one second."""
    if retry_after.isdecimal():
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return 1.0 if date is None or not 0 < date[0] < 10_000 else max(mktime_tz(date) - time.time(), 0.0)


def _rest(seconds: float, cancel: CancelEvent | None) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        check_cancel(cancel, "crawl")
        time.sleep(min(left, 0.1))
