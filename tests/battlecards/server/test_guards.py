import re
import socket
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.client import PATIENCE
from tests.support.serve import ROOT

pytestmark = pytest.mark.any_stack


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
