"""Clients that misbehave. They parse nothing, so that they cost the generator little."""

import asyncio
import socket
from contextlib import suppress

import msgspec

from bench.speed.company import LOGIN, log_in
from bench.speed.restored import Account
from bench.speed.site import Site, post
from bench.speed.wire import CLOSE, HANDSHAKE, framed, new_address

LOOK = framed(b'{"seq":2,"f":"look"}')  # the call with the largest answer
FLOOD_BATCH = 100
LOGIN_GAP_SECONDS = 0.002
DEAF_SECONDS = 0.2  # between calls: just within the limit, so that only its deafness is at fault


class Abuser:
    """One user at one address, who comes straight back when the socket is closed."""

    def __init__(self, site: Site, account: Account) -> None:
        self.port = site.ports[0]
        self.sockets = self.calls = 0
        handshake = HANDSHAKE.format(port=self.port, path="/ws/v1/", address=new_address())
        self._handshake = handshake.encode()
        hello = {"seq": 1, "f": "hello", "args": {"token": account.token}}
        self._hello = framed(msgspec.json.encode(hello))

    async def keep_on(self) -> None:
        while True:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            self.sockets += 1
            try:
                with suppress(ConnectionError, asyncio.IncompleteReadError):
                    writer.write(self._handshake)
                    if (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 101"):
                        writer.write(self._hello)
                        await self.misbehave(reader, writer)
            finally:
                writer.transport.abort()

    async def misbehave(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        raise NotImplementedError


class Flooder(Abuser):
    """Sends another batch of calls whenever anything arrives."""

    async def misbehave(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        closing = bytes([CLOSE, 2])
        while not writer.is_closing():
            writer.write(LOOK * FLOOD_BATCH)
            self.calls += FLOOD_BATCH
            data = await reader.read(1 << 20)
            if not data or data[-4:-2] == closing:
                return


class Deaf(Abuser):
    """Keeps asking, and never reads."""

    async def misbehave(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.transport.pause_reading()  # type: ignore[attr-defined]
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        while not writer.is_closing():
            writer.write(LOOK)
            self.calls += 1
            await asyncio.sleep(DEAF_SECONDS)


async def login_burst(site: Site, accounts: list[Account]) -> None:
    """Every other one is wrong. Each has its own address, so no limit spares a hash."""

    async def attempt(number: int, account: Account) -> None:
        # Connecting all in one go would stall the generator, and be charged to the honest moves.
        await asyncio.sleep(number * LOGIN_GAP_SECONDS)
        if number % 2:
            guess = {"username": account.username, "password": "a guess"}
            await post(site.ports[0], LOGIN, guess, expected=401)
        else:
            await log_in(site, account)

    await asyncio.gather(*(attempt(*each) for each in enumerate(accounts)))
