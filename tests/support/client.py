"""A client of the public protocol, on a real socket."""

import json
import time
from itertools import count

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 15
LONGEST_PAUSE = 0.2
PASSWORD = "a long way from home"
_http = httpx.Client(trust_env=False, timeout=PATIENCE)


def api(url, method, route, body=None, token=None, **options):
    headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
    address = route if route.startswith("http") else f"{url}/api/v1/{route}"
    _http.cookies.clear()
    return _http.request(method, address, json=body, headers=headers, **options)


def sign_up(url, name=None):
    """A new account's sign-in; a guest's if there is no name."""
    if name:
        response = api(url, "POST", "auth/register/", {"username": name, "password": PASSWORD})
    else:
        response = api(url, "POST", "auth/guest/")
    assert response.status_code == 201, response.text
    return response.json()


def eventually(check, patience=PATIENCE):
    give_up_at = time.monotonic() + patience
    while True:
        began = time.monotonic()
        if found := check():
            return found
        assert time.monotonic() < give_up_at, "It never came true."
        # A costly check, such as a request, must leave the cores to what it is waiting for.
        time.sleep(min(0.02 + 3 * (time.monotonic() - began), LONGEST_PAUSE))


class Client:
    def __init__(self, url, sign_in=None, hello=True, **options):
        self.url = url
        self.sign_in = sign_in
        self.token = sign_in and sign_in["access"]
        self.name = sign_in and sign_in["user"]["username"]
        address = url.replace("http", "ws", 1) + "/ws/v1/"
        self.socket = connect(address, proxy=None, max_queue=None, legacy=True, **options)
        self.seq = count(1)
        self.events = []  # received, and not yet taken by `event`
        self.received = []  # every frame, as text
        self.match = None  # the latest snapshot, kept up to date
        self.greeting = self.call("hello", token=self.token) if hello else None

    def api(self, method, route, body=None, **options):
        return api(self.url, method, route, body, self.token, **options)

    def receive(self):
        self.received.append(self.socket.recv(PATIENCE))
        frame = json.loads(self.received[-1])
        if "e" in frame:
            assert frame["args"], "clients such as examples/bot.py tell an event by its arguments"
            self.events.append(frame)
        if frame.get("e") == "game_start":
            self.match = frame["args"]
        elif frame.get("e") == "game_event":
            assert frame["args"]["ply"] == self.match["ply"] + 1
            self.match = self.match | frame["args"]
        elif frame.get("e") == "game_over":
            self.match = self.match | frame["args"]
        elif isinstance(frame.get("ret", {}).get("match"), dict):
            self.match = frame["ret"]["match"]
        return frame

    def send(self, f, key=None, **args):
        frame = {"seq": next(self.seq), "f": f, "args": args}
        self.socket.send(json.dumps(frame | ({"idempotency_key": key} if key else {})))

    def answer(self):
        while "seq" not in (frame := self.receive()):
            pass
        return frame

    def outcome(self):
        """The next answer's refusal code, or "ok"."""
        answer = self.answer()
        return answer["ret"]["code"] if answer["err"] else "ok"

    def call(self, f, **args):
        self.send(f, **args)
        answer = self.answer()
        assert answer["err"] == 0, answer
        return answer["ret"]

    def refused(self, f, **args):
        self.send(f, **args)
        answer = self.answer()
        assert answer["err"], answer
        assert answer["ret"]["message"]
        return answer["err"], answer["ret"]["code"]

    def event(self, name, where=lambda args: True):
        while True:
            for frame in self.events:
                if frame["e"] == name and where(frame["args"]):
                    self.events.remove(frame)
                    return frame["args"]
            self.receive()

    def heard(self, name):
        """The events of that name which the server has sent so far."""
        self.call("ping")
        return [frame["args"] for frame in self.events if frame["e"] == name]

    def reach(self, ply):
        while self.match is None or self.match["ply"] < ply:
            self.receive()
        return self.match

    def move(self, action=None):
        action = action or self.match["prompt"][0]
        ply = self.call("game_event", ply=self.match["ply"], **action)["ply"]
        self.reach(ply)
        return ply

    def close_code(self):
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def close(self):
        self.socket.close()


def start_match(host, guest, **room):
    code = host.call("create_room", **room)["code"]
    guest.call("join_room", code=code)
    for player in (host, guest):
        player.event("game_start")
    return code


def play(players, chance, moves=1000):
    """Random moves from the prompts, until the match or `moves` runs out."""
    for _ in range(moves):
        mover = next((player for player in players if player.match["prompt"]), None)
        if mover is None:
            return
        ply = mover.move(chance.choice(mover.match["prompt"]))
        for player in players:
            player.reach(ply)


def both_move(*players):
    """One move each, after which a rated match counts."""
    for seat, player in enumerate(sorted(players, key=lambda player: player.match["seat"])):
        player.reach(seat)
        player.call("end_turn", ply=seat)
    for player in players:
        player.reach(len(players))
