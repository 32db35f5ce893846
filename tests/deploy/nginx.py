"""Real nginx with deploy/nginx.conf, on loopback, with a certificate made for the test."""

import socket
import ssl

import httpx

from tests.deploy.programs import require
from tests.support.client import PATIENCE, Client
from tests.support.serve import ROOT, free_port
from tests.support.services import Service
from tests.support.tls import make_certificate

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


class Nginx(Service):
    def __init__(self):
        self.program = require("nginx", "nginx")
        super().__init__()
        self.plain_port = free_port()
        self.url = f"https://localhost:{self.port}"
        self.tls = ssl.create_default_context(cafile=make_certificate(self.folder)[0])
        # The sockets' client reads and writes in two threads, and with TLS 1.3 it sometimes hangs
        # before its first answer. `browser` has no such limit.
        self.tls.maximum_version = ssl.TLSVersion.TLSv1_2

    def configure(self, first_port, second_port):
        """Only names, paths and ports differ from the shipped file."""
        site = (ROOT / "deploy/nginx.conf").read_text()
        for shipped, here in {
            "127.0.0.1:8000 ": f"127.0.0.1:{first_port} ",
            "127.0.0.1:8001 ": f"127.0.0.1:{second_port} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen [::]:80;": f"listen 127.0.0.2:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]:443 ": f"listen 127.0.0.2:{self.port} ",
            "/etc/letsencrypt/live/cards.example.org": str(self.folder),
            "/var/www/html": str(self.folder),
            "https://cards.example.org": self.url,
            "cards.example.org": "localhost",
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        (self.folder / "site.conf").write_text(site)
        (self.folder / "nginx.conf").write_text(MAIN)
        return self

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def browser(self):
        """Keeps cookies and names its origin, as a page does."""
        return httpx.Client(
            base_url=self.url,
            verify=ssl.create_default_context(cafile=self.folder / "fullchain.pem"),
            headers={"Origin": self.url},
            trust_env=False,
            timeout=PATIENCE,
        )

    def player(self, sign_in=None, origin=None):
        if not sign_in:
            with self.browser() as browser:
                sign_in = browser.post("/api/v1/auth/guest/").raise_for_status().json()
        return Client(self.url, sign_in, ssl=self.tls, origin=origin or self.url)
