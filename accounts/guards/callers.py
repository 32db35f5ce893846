"""Where a request comes from."""

import ipaddress
import re
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

# Outlives a logout. It lets a ban cover a browser, and its owner past strangers' wrong guesses.
BROWSER_COOKIE = "battlecards_browser"
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")  # as some proxies write an address


class Caller(NamedTuple):
    address: str
    browser: str  # a random id in a cookie; empty for a program or a first visit


def caller_of(request: HttpRequest) -> Caller:
    browser = request.COOKIES.get(BROWSER_COOKIE, "")
    return Caller(
        address_of(request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")),
        browser if re.fullmatch("[0-9a-f]{32}", browser) else "",
    )


def address_of(peer: str, forwarded_for: str) -> str:
    """Each proxy adds its own peer on the right. Whatever is left of those, the client made up."""
    address = _parse(peer)
    if settings.PROXIES and not (address and address.is_global):  # a Unix socket has no peer
        address = _parse(forwarded_for.split(",")[-settings.PROXIES :][0]) or address
    if isinstance(address, ipaddress.IPv6Address):  # one home has a whole /64
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def _parse(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with_port = _WITH_PORT.fullmatch(text.strip())
    try:
        address = ipaddress.ip_address(with_port[1] or with_port[2] if with_port else text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
