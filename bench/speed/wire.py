"""The least of WebSocket that a client needs. A library's would cost as much as the server."""

import asyncio
import struct
from ipaddress import IPv4Address
from itertools import count
from typing import Any

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A
HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: QmF0dGxlY2FyZHNCZW5jaA==\r\nX-Forwarded-For: {address}\r\n\r\n"
)
_addresses = count(int(IPv4Address("198.18.0.1")))  # the range that is set aside for benchmarks


def new_address() -> str:
    """For `X-Forwarded-For`, so that limits per address treat each client as a real one."""
    return str(IPv4Address(next(_addresses)))


class BenchmarkError(Exception):
    """Something happened that makes the figures worthless."""


def framed(message: bytes, kind: int = TEXT) -> bytes:
    # A mask of zeros leaves the message as it is. The server unmasks it all the same.
    if len(message) < 126:
        return struct.pack("!BB4x", kind, 0x80 | len(message)) + message
    return struct.pack("!BBH4x", kind, 0x80 | 126, len(message)) + message


class Wire(asyncio.Protocol):
    """Any error goes to `failure`. By default, so does a close that we did not ask for."""

    transport: asyncio.Transport

    def __init__(self, failure: asyncio.Future[None], address: str = "") -> None:
        self.address = address or new_address()
        self._failure = failure
        self._upgraded = asyncio.Event()
        self._unread = b""
        self._leaving = False

    def receive(self, message: bytes) -> None:
        raise NotImplementedError

    def lost(self, code: int | None) -> None:
        how = f"closed a socket with code {code}" if code else "dropped a socket"
        self._fail(BenchmarkError(f"The server {how}."))

    async def connect(self, port: int, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(HANDSHAKE.format(port=port, path=path, address=self.address).encode())
        await self._upgraded.wait()

    def send(self, message: bytes, kind: int = TEXT) -> None:
        self.transport.write(framed(message, kind))

    def close(self) -> None:
        self._leaving = True
        if hasattr(self, "transport") and not self.transport.is_closing():
            if self._upgraded.is_set():
                self.send(struct.pack("!H", 1000), CLOSE)
            self.transport.close()

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        if not self._leaving:
            self.lost(None)

    def data_received(self, data: bytes) -> None:
        try:
            data = self._unread + data
            self._unread = self._read(data) if self._upgraded.is_set() else self._upgrade(data)
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        if not self._failure.done():
            self._failure.set_exception(error)

    def _upgrade(self, data: bytes) -> bytes:
        head, complete, rest = data.partition(b"\r\n\r\n")
        if not complete:
            return data
        if not head.startswith(b"HTTP/1.1 101"):
            raise BenchmarkError(f"The server refused a socket: {head!r}")
        self._upgraded.set()
        return self._read(rest)

    def _read(self, data: bytes) -> bytes:
        """Handle each whole frame, and return what is left."""
        at, size = 0, len(data)
        while size - at >= 2 and not self._leaving:
            kind, length, start = data[at], data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            at = start + length
            if kind == TEXT:
                self.receive(data[start:at])
            elif kind == PING:
                self.send(data[start:at], PONG)
            elif kind == CLOSE:
                self.lost(int.from_bytes(data[start:at][:2]))
            else:
                raise BenchmarkError(f"The server sent a frame of unknown kind {kind:#x}.")
        return data[at:]
