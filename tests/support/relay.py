"""Stands between a client and its server, to count bytes, hold them up or pull the plug."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url):
        self.plugged = True
        self.flowing = threading.Event()
        self.flowing.set()
        self._server = ("127.0.0.1", urlsplit(url).port)
        self._chunks = []
        self._ends = []
        self._listener = socket.create_server(("127.0.0.1", 0))
        port = self._listener.getsockname()[1]
        self.url = url.replace(f":{self._server[1]}", f":{port}", 1)
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def downloaded(self):
        """Bytes so far, with headers, socket frames and what the service worker fetches."""
        return sum(size for to_browser, size in self._chunks if to_browser)

    def unplug(self):
        self.plugged = False
        while self._ends:
            _hang_up(self._ends.pop())

    def close(self):
        _hang_up(self._listener)
        self.flowing.set()
        self.unplug()

    def _accept(self):
        with suppress(OSError):
            while browser := self._listener.accept()[0]:
                if not self.plugged:
                    _hang_up(browser)
                    continue
                try:
                    server = socket.create_connection(self._server)
                except ConnectionError:
                    _hang_up(browser)
                    continue
                for end in (browser, server):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._ends += [browser, server]
                for way in ((browser, server, False), (server, browser, True)):
                    threading.Thread(target=self._pass_on, args=way, daemon=True).start()

    def _pass_on(self, source, target, to_browser):
        with suppress(OSError):
            while chunk := source.recv(65536):
                self.flowing.wait()
                self._chunks.append((to_browser, len(chunk)))
                target.sendall(chunk)
        with suppress(OSError):
            target.shutdown(socket.SHUT_WR)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
