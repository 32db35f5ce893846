"""The real server in a thread of the test process, where tests can move its clock."""

import asyncio
import socket
import threading
from contextlib import ExitStack, contextmanager
from itertools import cycle

from django.db.models import F

from battlecards.asgi import application_for
from battlecards.server.daphne import Daphne, loop, reactor
from rooms.models import Process
from rooms.node import Node
from rooms.process.time import DatabaseTime
from tests.support.client import PATIENCE, Client, api, eventually, sign_up


def on_server(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, loop).result(PATIENCE)


class DaphneThread:
    """Twisted's reactor runs once per process, so all tests share it, each on ports of its own."""

    def __init__(self):
        self.applications = {}
        self.server = Daphne(self.route)
        running = threading.Event()
        reactor.callLater(0, running.set)
        threading.Thread(target=self.server.run, daemon=True).start()
        assert running.wait(PATIENCE)

    async def route(self, scope, receive, send):
        await self.applications[scope["server"][1]](scope, receive, send)


class MovableTime(DatabaseTime):
    def __init__(self, site):
        super().__init__()
        self.site = site

    def now(self):
        return super().now() + self.site.skipped_ms


class Site:
    """One or more nodes on one database. New clients take the nodes in turn."""

    def __init__(self, daphne, nodes):
        self.daphne = daphne
        self.skipped_ms = 0
        self.nodes, self.urls, self.ports, self.clients = [], [], [], []
        self.start(nodes)

    @property
    def url(self):
        return self.urls[0]

    def start(self, nodes):
        for _ in range(nodes):
            on_server(self._start_node())
        self._next_url = cycle(self.urls)
        for node in self.nodes:  # so that each knows of the others
            on_server(node.beat())

    def stop(self):
        while self.nodes:
            on_server(self._stop_node())
        for client in self.clients:
            client.close()

    def restart(self, down_for=0):
        nodes = len(self.nodes)
        self.stop()
        self.skipped_ms += int(down_for * 1000)
        self.start(nodes)

    def api(self, method, route, body=None, token=None, **options):
        return api(self.url, method, route, body, token, **options)

    def connect(self, sign_in=None, **options):
        self.clients.append(Client(next(self._next_url), sign_in, **options))
        return self.clients[-1]

    def player(self, name=None):
        return self.connect(sign_up(self.url, name))

    def disconnect(self, client):
        """Close a client's socket, and wait until the server has stored that."""
        node = self.nodes[self.urls.index(client.url)]
        before = len(node.visitors.sockets)
        client.close()
        eventually(lambda: len(node.visitors.sockets) < before)
        on_server(node.visitors.record_presence())

    def pass_time(self, seconds, serving=True):
        """Jump ahead. Unless `serving`, no heartbeat shows for that time, as after a freeze."""
        with self.frozen():
            if serving:
                Process.objects.update(beat_at=F("beat_at") + int(seconds * 1000))
            self.skipped_ms += int(seconds * 1000)
        self.pulse()

    @contextmanager
    def frozen(self):
        """No node stores a move or a heartbeat meanwhile."""
        with ExitStack() as held:
            for node in self.nodes:
                self._hold(node.log_lane, held)
            yield

    def pulse(self):
        """Do now what the nodes do every second, and wait for any timeout that is due."""
        for node in self.nodes:
            on_server(node.deadlines.sweep())
        for node in self.nodes:
            eventually(
                lambda node=node: all(
                    d > node.time.now() for d in [*node.deadlines.watched.values()]
                )
            )
        for node in self.nodes:
            on_server(node.beat())
            on_server(node.pulse.clean_up(thorough=True))
        for node in self.nodes:
            for job in (
                node.countdowns.sweep,
                node.pulse.catch_up,
                node.check_accounts,
                node.pair,
                node.hall.refresh,
                node.chat.lines.catch_up,
            ):
                on_server(job())

    def _hold(self, lane, held):
        inside, release = threading.Event(), threading.Event()
        held.callback(release.set)
        asyncio.run_coroutine_threadsafe(lane.run(lambda: (inside.set(), release.wait())), loop)
        assert inside.wait(PATIENCE)

    async def _start_node(self):
        node = Node(MovableTime(self))
        await node.start()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            port = listener.getsockname()[1]
            self.daphne.applications[port] = application_for(node)
            self.ports.append(self.daphne.server.adopt(listener, node.right_of_way))
        self.nodes.append(node)
        self.urls.append(f"http://127.0.0.1:{port}")

    async def _stop_node(self):
        self.urls.pop()
        self.ports.pop().stopListening()
        await self.nodes.pop().stop()
