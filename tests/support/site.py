"""The real server in a thread of the test process, where tests can move its clock."""

import asyncio
import socket
import threading
from contextlib import ExitStack, contextmanager
from itertools import cycle

from channels.routing import ProtocolTypeRouter, URLRouter
from daphne.server import twisted_loop as loop
from django.core.handlers.asgi import ASGIHandler
from django.db.models import F

from battlecards.assets.serving import StaticFiles
from battlecards.health import HealthCheck
from battlecards.server.daphne import Daphne, reactor
from battlecards.web.request_queue import queued
from rooms.models import Process
from rooms.realtime.time import DatabaseTime
from rooms.routing import websocket_urlpatterns
from tests.support.client import PATIENCE, Client, api, eventually, sign_up
from tournaments.services import SiteServices


def on_server(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, loop).result(PATIENCE)


class DaphneThread:
    """Twisted's reactor runs once per process, so all tests share it, each on ports of its own."""

    def __init__(self):
        self.services = {}  # by port
        self.application = ProtocolTypeRouter(
            {
                "http": HealthCheck(StaticFiles(queued(ASGIHandler()))),
                "websocket": URLRouter(websocket_urlpatterns),
            }
        )
        self.server = Daphne(self.route)
        running = threading.Event()
        reactor.callLater(0, running.set)
        threading.Thread(target=self.server.run, daemon=True).start()
        assert running.wait(PATIENCE)

    async def route(self, scope, receive, send):
        services = self.services[scope["server"][1]]
        await self.application(scope | {"services": services}, receive, send)


class MovableTime(DatabaseTime):
    def __init__(self, site):
        super().__init__()
        self.site = site

    def now(self):
        return super().now() + self.site.skipped_ms


class Site:
    """The services of one or more processes on one database. New clients take them in turn."""

    def __init__(self, daphne, processes):
        self.daphne = daphne
        self.skipped_ms = 0
        self.processes, self.urls, self.ports, self.clients = [], [], [], []
        self.start(processes)

    @property
    def url(self):
        return self.urls[0]

    def start(self, processes):
        for _ in range(processes):
            on_server(self._start_process())
        self._next_url = cycle(self.urls)
        for process in self.processes:  # so that each knows of the others
            on_server(process.beat())

    def stop(self):
        while self.processes:
            on_server(self._stop_process())
        for client in self.clients:
            client.close()

    def restart(self, down_for=0):
        processes = len(self.processes)
        self.stop()
        self.skipped_ms += int(down_for * 1000)
        self.start(processes)

    def api(self, method, route, body=None, token=None, **options):
        return api(self.url, method, route, body, token, **options)

    def connect(self, sign_in=None, **options):
        self.clients.append(Client(next(self._next_url), sign_in, **options))
        return self.clients[-1]

    def player(self, name=None):
        return self.connect(sign_up(self.url, name))

    def disconnect(self, client):
        """Close a client's socket, and wait until the server has stored that."""
        process = self.processes[self.urls.index(client.url)]
        before = len(process.connections.all)
        client.close()
        eventually(lambda: len(process.connections.all) < before)
        on_server(process.presence.record())

    def pass_time(self, seconds, serving=True):
        """Jump ahead. Unless `serving`, no heartbeat shows for that time, as after a freeze."""
        with self.frozen():
            if serving:
                Process.objects.update(beat_at=F("beat_at") + int(seconds * 1000))
            self.skipped_ms += int(seconds * 1000)
        self.run_jobs()

    @contextmanager
    def frozen(self):
        """No process stores a move or a heartbeat meanwhile."""
        with ExitStack() as held:
            for process in self.processes:
                self._hold(process.log_database, held)
            yield

    def run_jobs(self):
        """Run every periodic job now, which includes any timeout that is due."""
        for jobs in zip(*(process.jobs for process in self.processes), strict=True):
            for job in jobs:
                on_server(job.run())

    def _hold(self, executor, held):
        inside, release = threading.Event(), threading.Event()
        held.callback(release.set)
        asyncio.run_coroutine_threadsafe(executor.run(lambda: (inside.set(), release.wait())), loop)
        assert inside.wait(PATIENCE)

    async def _start_process(self):
        process = SiteServices(MovableTime(self))
        await process.start()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            port = listener.getsockname()[1]
            self.daphne.services[port] = process
            self.ports.append(self.daphne.server.adopt(listener))
        self.processes.append(process)
        self.urls.append(f"http://127.0.0.1:{port}")

    async def _stop_process(self):
        self.urls.pop()
        self.ports.pop().stopListening()
        await self.processes.pop().stop()
