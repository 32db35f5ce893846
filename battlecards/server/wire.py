"""The consumer's direct line to one of daphne's sockets."""

import asyncio
import struct
from typing import Any

from rooms.sockets.wire import Close

MAX_UNREAD_BYTES = 1024 * 1024
_TEXT = 0x81  # the first byte of a whole, uncompressed text frame (RFC 6455, section 5.2)


class DaphneWire:
    """Frames that are sent in one turn of the event loop leave in one packet."""

    __slots__ = ("_protocol", "_unsent")

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol
        self._unsent: list[bytes] = []

    def send(self, frame: bytes) -> None:
        if not self._unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unsent += (_header(len(frame)), frame)

    def close(self, code: Close) -> None:
        self._flush()
        if self._protocol.state == self._protocol.STATE_OPEN:
            self._protocol.sendClose(code=int(code))

    def _flush(self) -> None:
        data, protocol = b"".join(self._unsent), self._protocol
        self._unsent.clear()
        if not data or protocol.state != protocol.STATE_OPEN:
            return
        transport = protocol.transport
        unread = unread_bytes(transport)
        if unread > MAX_UNREAD_BYTES:  # Twisted would buffer without bound
            protocol.sendClose(code=int(Close.FLOODING))
            return
        # Twisted first asks the event loop whether the socket is writable, which costs more than
        # the write. So try at once, and leave it only the rest, or the error to find.
        sent = 0 if unread or not transport.connected else transport.writeSomeData(data)
        if sent != len(data):
            transport.write(data[sent:] if isinstance(sent, int) else data)


def unread_bytes(transport: Any) -> int:
    """What Twisted holds because the peer has not taken it yet."""
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


def _header(length: int) -> bytes:
    if length < 126:
        return struct.pack("!BB", _TEXT, length)
    if length < 1 << 16:
        return struct.pack("!BBH", _TEXT, 126, length)
    return struct.pack("!BBQ", _TEXT, 127, length)
