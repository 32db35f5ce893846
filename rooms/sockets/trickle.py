"""Writes to a crowd a few sockets at a time, so that players' moves get through in between."""

import asyncio
from collections import deque
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket

SOCKETS_PER_TURN = 8


class Trickle:
    def __init__(self) -> None:
        self._waiting: deque[Socket] = deque()

    def add(self, socket: "Socket") -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._write_some)
        self._waiting.append(socket)

    def _write_some(self) -> None:
        try:
            for _ in range(min(SOCKETS_PER_TURN, len(self._waiting))):
                self._waiting.popleft().flush()
        finally:
            if self._waiting:
                asyncio.get_running_loop().call_soon(self._write_some)
