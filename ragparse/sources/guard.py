"""Decides which addresses a request may connect to, and how long it may wait."""

import io
import ipaddress
import socket
import time
from collections.abc import Callable
from typing import Any, TypeVar

from ragparse.core import limits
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


class Guard:
    """Watches one URL through its redirects and retries.

    Only time spent waiting for the server counts, so a slow reader of the body never runs out of it. A server that
    sends a byte now and then does.
    """

    def __init__(self, allows_private: bool, each_wait: float, all_waits: float, seconds_per_byte: float = 0) -> None:
        self.allows_private = allows_private
        self.is_private = False  # the latest host has no public address
        self.each_wait = each_wait
        self.time_left = self._all_waits = all_waits
        self.seconds_per_byte = seconds_per_byte  # the time that each byte received adds

    def admit(self, host: str, port: int, is_proxied: bool) -> list[str]:
        """Resolve the next host, once, and check its addresses. It is these very addresses that are to be used."""
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        except OSError:
            if not is_proxied:
                raise
            # Behind a proxy, the names of the Internet are often known only to the proxy.
            found = []
        addresses = [str(address[4][0]) for address in found]
        private = [address for address in addresses if not is_public(address)]
        if private and not self.allows_private:
            raise FetchError(f"refused: {host} is at {private[0]}, which is not a public address")
        self.is_private = bool(private) and len(private) == len(addresses)
        return addresses

    def watched(self, connection_class: Any, sharers: int) -> Any:
        """A class for a pool's `ConnectionCls`, whose waits all count. So many addresses share the time to connect."""
        guard = self

        class Watched(connection_class):  # type: ignore[misc]
            def connect(self) -> None:
                def connect_within(seconds: float) -> None:
                    self.timeout = seconds / sharers
                    connection_class.connect(self)

                guard.timed(connect_within)
                self.sock: Any = _WatchedSocket(self.sock, guard)

        return Watched

    def timed(self, action: Callable[[float], Result]) -> Result:
        """Run something that waits, passing it the most seconds that it may take."""
        start = time.monotonic()
        try:
            if self.time_left <= 0:
                raise TimeoutError
            return action(min(self.each_wait, self.time_left))
        finally:
            self.time_left -= time.monotonic() - start

    def timeout_error(self) -> FetchError:
        return FetchError(f"timed out after {self._all_waits if self.time_left <= 0 else self.each_wait:g} s")


class _WatchedSocket:
    """A socket whose every read counts against the guard's time. The client reads only through `makefile`."""

    def __init__(self, connected: socket.socket, guard: Guard) -> None:
        self._socket = connected
        self._guard = guard

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)

    def makefile(self, mode: str) -> io.BufferedReader:
        return io.BufferedReader(_WatchedReader(self._socket, self._guard), limits.STEP)


class _WatchedReader(io.RawIOBase):
    def __init__(self, connected: socket.socket, guard: Guard) -> None:
        self._socket = connected
        self._file = connected.makefile("rb", 0)
        self._guard = guard

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        def read_within(seconds: float) -> int:
            self._socket.settimeout(seconds)
            return self._file.readinto(buffer) or 0

        count = self._guard.timed(read_within)
        self._guard.time_left += count * self._guard.seconds_per_byte
        return count

    def close(self) -> None:
        self._file.close()
        super().close()
