import asyncio
import json
import re
import select
import socket
import struct
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from daphne.server import twisted_loop as loop
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.support.client import PATIENCE, eventually
from tests.support.site import on_server


@pytest.fixture
def processes():
    return 1


class RawSocket:
    """A client that reads only when told to."""

    def __init__(self, url, token):
        self.tcp = socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE)
        self.protocol = ClientProtocol(parse_uri(url.replace("http", "ws") + "/ws/v1/"))
        self.protocol.send_request(self.protocol.connect())
        self.tcp.sendall(b"".join(self.protocol.data_to_send()))
        self.read()
        self.send("hello", token=token)
        self.read()

    def send(self, f, **args):
        self.protocol.send_text(json.dumps({"seq": 1, "f": f, "args": args}).encode())
        self.tcp.sendall(b"".join(self.protocol.data_to_send()))

    def read(self):
        while not self.protocol.events_received():
            self.protocol.receive_data(self.tcp.recv(1 << 16))


async def write(site, frames):
    for target in site.processes[0].connections.all:
        for frame in frames:
            target.write(frame)


@pytest.mark.any_stack
def test_frames_of_every_size_arrive_whole_and_in_order(site):
    client = site.connect()
    frames = ["x" * size for size in (1, 125, 126, 65535, 65536, 900_000, 2)]
    on_server(write(site, frames))
    assert [client.socket.recv(PATIENCE) for _ in frames] == frames


@pytest.mark.any_stack
def test_a_small_frame_does_not_overtake_the_rest_of_a_large_one(site):
    client = site.connect()
    frames = ["x" * 200_000, "y"]  # Twisted writes 128 KiB at a time
    on_server(write(site, frames))
    assert [client.socket.recv(PATIENCE) for _ in frames] == frames


@pytest.mark.any_stack
def test_a_flood_of_websocket_pings_is_answered_a_few_at_a_time(site):
    client = RawSocket(site.url, None)
    for _ in range(2000):
        client.protocol.send_ping(b"")

    async def first_answers():
        client.tcp.sendall(b"".join(client.protocol.data_to_send()))
        while not select.select([client.tcp], [], [], 0)[0]:  # noqa: ASYNC110
            await asyncio.sleep(0)
        client.protocol.receive_data(client.tcp.recv(1 << 16))
        return client.protocol.events_received()

    with client.tcp:
        assert 0 < len(on_server(first_answers())) < 100


@pytest.mark.any_stack
def test_a_frame_leaves_without_waiting_for_the_event_loop(site):
    client = site.connect()

    async def write_and_hold_up_the_loop():
        await write(site, ["x"])
        await asyncio.sleep(0)
        return client.socket.recv(PATIENCE)

    assert on_server(write_and_hold_up_the_loop()) == "x"


@pytest.mark.any_stack
def test_a_huge_message_in_small_frames_is_not_kept(site):
    client = site.connect()
    with suppress(ConnectionClosed):
        client.socket.send(["x" * 10_000] * 20)
    assert client.close_code() is None  # cut off, before the consumer could see it


@pytest.mark.any_stack
def test_a_client_that_never_reads_is_dropped(site):
    with RawSocket(site.url, None).tcp:
        for _ in range(200):
            on_server(write(site, ["x" * 100_000]))
        eventually(lambda: not site.processes[0].connections.all)


def test_a_socket_is_not_read_faster_than_it_is_answered(site, playing, settings):
    """What it sends meanwhile waits in the kernel, and then the sender has to wait."""
    settings.RATE_LIMITS = False
    client = RawSocket(site.url, playing[0].token)
    with client.tcp, site.frozen():
        client.send("end_turn", ply=0)
        client.tcp.settimeout(1)
        with pytest.raises(TimeoutError):  # noqa: PT012
            for _ in range(5000):
                client.send("ping", padding="x" * 10_000)


def test_a_move_and_a_reset_that_arrive_together_reach_the_opponent(site, playing):
    host, guest = playing
    phone = RawSocket(site.url, host.token)
    site.disconnect(host)
    sent = threading.Event()
    loop.call_soon_threadsafe(sent.wait, PATIENCE)
    phone.send("end_turn", ply=0)
    phone.tcp.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    phone.tcp.close()
    sent.set()
    assert guest.reach(1)["turn"] == 1
    guest.event("room_changed", lambda args: not args["room"]["seats"][0]["connected"])


@pytest.mark.any_stack
def test_a_stopping_server_waits_for_a_slow_client_to_hear_why(serve):
    client = RawSocket(serve.url, None)
    began = time.monotonic()
    serve.process.terminate()
    with suppress(ConnectionResetError):
        while data := client.tcp.recv(1 << 16):
            client.protocol.receive_data(data)
    assert client.protocol.close_rcvd.code == 4503
    assert time.monotonic() - began > 1  # a slow machine only makes it longer
    client.tcp.close()


UPGRADE = (
    b"GET /ws/v1/ HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\n"
)


@pytest.mark.any_stack
def test_a_handshake_that_lacks_a_header_is_refused_without_a_traceback(serve):
    with socket.create_connection(("127.0.0.1", serve.port), PATIENCE) as tcp:
        tcp.sendall(UPGRADE + b"\r\n")
        assert tcp.makefile("rb").read().startswith(b"HTTP/1.1 400")
    serve.stop()
    assert "Traceback" not in serve.log


@pytest.mark.any_stack
def test_a_handshake_does_not_overtake_the_answer_to_an_earlier_request(site):
    """A refusal is written in the same pass of the event loop as the end of that answer."""
    with socket.create_connection(("127.0.0.1", urlsplit(site.url).port), PATIENCE) as tcp:
        tcp.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n" + UPGRADE + b"\r\n")
        assert re.findall(rb"HTTP/1.1 (\d+)", tcp.makefile("rb").read()) == [b"200", b"400"]
