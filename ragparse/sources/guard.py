"""Decides which addresses a request may connect to, and how long it may wait. It is the HTTP client's network."""

import ipaddress
import socket
import ssl
import time
from collections.abc import Callable
from typing import Any, TypeVar

from httpcore2 import ConnectError, ConnectTimeout, NetworkBackend, NetworkStream, SyncBackend, TimeoutException

from ragparse.errors import FetchError

Result = TypeVar("Result")
# These are routed to the public Internet as far as Python knows, but lead inside a network.
_NOT_PUBLIC = [ipaddress.ip_network(network) for network in ("168.63.129.16/32", "192.0.0.0/24", "192.88.99.0/24")]
_GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")


def is_public(text: str) -> bool:
    """Whether an IP address is on the public Internet. One that wraps an IPv4 address is judged by that."""
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        wrapped = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else None
        if (inner := address.ipv4_mapped or address.sixtofour or wrapped) is not None:
            return is_public(str(inner))
        return address in _GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast and not any(address in network for network in _NOT_PUBLIC)


class Guard(NetworkBackend):
    """Watches one URL through its redirects and retries.

    Only time spent waiting for the server counts, so a slow reader of the body never runs out of it. A server that
    sends a byte now and then does.
    """

    def __init__(self, allows_private: bool, each_wait: float, all_waits: float, seconds_per_byte: float = 0) -> None:
        self.allows_private = allows_private
        self.is_private = False  # the latest host has no public address
        self.is_proxied = False  # connections go to the user's own proxy, wherever that is
        self.each_wait = each_wait
        self.time_left = self._all_waits = all_waits
        self.seconds_per_byte = seconds_per_byte  # the time that each byte received adds
        self._addresses: list[str] = []

    def admit(self, host: str, port: int) -> None:
        """Resolve the next host, once, and check its addresses. It is these very addresses that are connected to."""
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        except OSError:
            if not self.is_proxied:
                raise
            # Behind a proxy, the names of the Internet are often known only to the proxy.
            found = []
        self._addresses = [str(address[4][0]) for address in found]
        private = [address for address in self._addresses if not is_public(address)]
        if private and not self.allows_private:
            raise FetchError(f"refused: {host} is at {private[0]}, which is not a public address")
        self.is_private = bool(private) and len(private) == len(self._addresses)

    def connect_tcp(self, host: str, port: int, *_: Any, **__: Any) -> NetworkStream:
        *others, last = [host] if self.is_proxied else self._addresses
        for index, address in enumerate(others):
            try:
                return self._connect(address, port, len(others) + 1 - index)
            except (ConnectError, ConnectTimeout):
                continue
        return self._connect(last, port, 1)

    def _connect(self, address: str, port: int, sharers: int) -> NetworkStream:
        return _Stream(self.timed(lambda wait: SyncBackend().connect_tcp(address, port, wait / sharers)), self)

    def timed(self, action: Callable[[float], Result]) -> Result:
        """Run something that waits, passing it the most seconds that it may take."""
        start = time.monotonic()
        try:
            if self.time_left <= 0:
                raise TimeoutException
            return action(min(self.each_wait, self.time_left))
        finally:
            self.time_left -= time.monotonic() - start

    def timeout_error(self) -> FetchError:
        return FetchError(f"timed out after {self._all_waits if self.time_left <= 0 else self.each_wait:g} s")


class _Stream(NetworkStream):
    def __init__(self, stream: NetworkStream, guard: Guard) -> None:
        self._stream = stream
        self._guard = guard

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        data = self._guard.timed(lambda wait: self._stream.read(max_bytes, wait))
        self._guard.time_left += len(data) * self._guard.seconds_per_byte
        return data

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._guard.timed(lambda wait: self._stream.write(buffer, wait))

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> NetworkStream:
        secured = self._guard.timed(lambda wait: self._stream.start_tls(ssl_context, server_hostname, wait))
        return _Stream(secured, self._guard)

    def close(self) -> None:
        self._stream.close()

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)
