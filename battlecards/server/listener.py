"""The listening socket, and the addresses under which people reach it."""

import errno
import ipaddress
import os
import socket

import psutil
from django.core.management import CommandError

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be between 0 and 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host.strip("[]"), port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"--host {host!r} is not an address of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Try another, with --port."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise CommandError(f"Cannot listen on {host} port {port}: {cause}.") from None
    # Accepted sockets inherit this: a move must not wait for the next to fill its packet.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def addresses(listener: socket.socket) -> tuple[str, str | None]:
    """The URL for this machine and, if it listens on all its networks, the one for friends."""
    host, port = listener.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return _url(host, port), None
    loopback = "::1" if listener.family == socket.AF_INET6 else "127.0.0.1"
    outside = _own_address(listener.family)
    return _url(loopback, port), _url(outside, port) if outside else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _own_address(family: socket.AddressFamily) -> str | None:
    """An address of a network card that is up, preferring a real card to a container's bridge."""
    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    found = [
        (name.startswith(("docker", "br-", "veth", "virbr", "tun", "utun")), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == family and _reachable_by_others(entry.address)
    ]
    return min(found, key=lambda card: card[0])[1] if found else None


def _reachable_by_others(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    return not parsed.is_loopback and not (parsed.version == 6 and parsed.is_link_local)
