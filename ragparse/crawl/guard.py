"""Connects only to public addresses, and only until a deadline."""

import ipaddress
import socket
import threading
import time
from contextlib import suppress
from typing import Self

from ragparse.errors import FetchError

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
    """At the deadline it shuts its sockets, since a server that sends a byte now and then never times out."""

    def __init__(self, timeout: float, allow_private: bool) -> None:
        self._timeout = timeout
        self._allow_private = allow_private
        self._deadline = time.monotonic() + timeout
        self._sockets: list[socket.socket] = []
        self._timer = threading.Timer(timeout, self._shut)
        self._timer.daemon = True
        self._is_late = False

    def connect(self, target: tuple[str, int]) -> socket.socket:
        """The name is resolved once, and the very addresses that were checked are connected to."""
        host, port = target
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
        for address in addresses:
            if not self._allow_private and not is_public(address):
                raise FetchError(f"refused: {host} is at {address}, which is not a public address")
        error: OSError = TimeoutError()
        for index, address in enumerate(addresses):
            if (remaining := self._deadline - time.monotonic()) <= 0:
                break
            try:
                connection = socket.create_connection((address, port), remaining / (len(addresses) - index))
            except OSError as failure:
                error = failure
                continue
            connection.settimeout(remaining)
            # TLS takes the socket over, so it is a duplicate that is kept.
            self._sockets.append(connection.dup())
            return connection
        raise error

    def _shut(self) -> None:
        self._is_late = True
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        self._timer.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._timer.cancel()
        for connection in self._sockets:
            connection.close()
        if self._is_late and (kind is None or issubclass(kind, Exception)):
            raise FetchError(f"timed out after {self._timeout:g} s") from None
