import asyncio
import re
import socket
from urllib.parse import urlsplit

import httpx
import pytest

from battlecards.server import gate
from tests.support.client import PATIENCE
from tests.support.serve import ROOT
from tests.support.site import on_server


@pytest.mark.parametrize("length", ["Content-Length: 999999999", "Transfer-Encoding: chunked"])
def test_a_huge_body_is_refused_before_it_is_read(site, length):
    with socket.create_connection(("127.0.0.1", urlsplit(site.url).port), PATIENCE) as tcp:
        tcp.sendall(f"POST /api/v1/auth/login/ HTTP/1.1\r\nHost: x\r\n{length}\r\n\r\n".encode())
        if "chunked" in length:
            tcp.sendall(b"200000\r\n" + b"x" * (0x100000 + 1))
        assert tcp.recv(1000).startswith(b"HTTP/1.1 413")


def test_pages_and_the_admin_forbid_inline_and_foreign_scripts(site):
    for path in ("/", "/admin/login/", "/nothing"):
        policy = httpx.get(site.url + path, trust_env=False).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
    for template in (ROOT / "templates").rglob("*.html"):
        assert not re.search(r"<script(?![^>]* src=)|\son[a-z]+=|\|safe", template.read_text()), (
            template
        )


def test_the_gate_lets_a_few_in_and_turns_a_crowd_away(daphne, monkeypatch):
    monkeypatch.setattr(gate, "WAITING_PER_ADDRESS", 8)

    async def rush():
        inside, statuses, go = [], [], asyncio.Event()

        async def application(scope, receive, send):
            inside.append(scope["path"])
            await go.wait()
            await send({"status": 200})

        async def send(message):
            statuses.append(message.get("status"))

        door = gate.Gate(application)
        callers = [("10.0.0.1", "/api/v1/auth/login/")] * 4 + [("10.0.0.1", "/crowd")] * 5
        callers += [("10.0.0.2", "/lone")] * 2 + [("10.0.0.3", "/export/")] * 4
        scopes = [
            {"method": "POST", "client": [a, 1], "headers": [], "path": p} for a, p in callers
        ]
        requests = asyncio.gather(*(door(scope, None, send) for scope in scopes))
        await asyncio.sleep(0)
        at_first = list(inside)
        go.set()
        await requests
        return at_first, [status for status in statuses if status]

    at_first, statuses = on_server(rush())
    assert at_first == ["/api/v1/auth/login/"] + ["/crowd"] * 2 + ["/lone"]
    assert statuses == [429] * 2 + [200] * 13
