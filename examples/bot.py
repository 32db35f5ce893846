"""A Battlecards bot that knows no rules: it plays a random action from `prompt`.

    pip install websockets
    BATTLECARDS_TOKEN=bc_... python bot.py http://127.0.0.1:8000 [room code]

It accepts challenges, plays in the tournaments that its account has entered, and waits in a
public room between live matches, until you stop it.
With a code, it only plays one match in that room.
"""

import json
import os
import random
import sys
import time
import uuid
from contextlib import suppress
from typing import Any
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]
SIGNED_OUT_OR_BANNED = (4401, 4403)
PATIENCE_SECONDS = 20  # for a challenger to get ready, while others wait
LONGEST_PAUSE_SECONDS = 10


def choose(view: Json, prompt: list[Json]) -> Json:
    """Put your own ideas here."""
    return random.choice(prompt)


class RefusedError(Exception):
    def __init__(self, answer: Json) -> None:
        super().__init__(answer["ret"]["message"])
        self.status = answer["err"]


class Bot:
    """Lasts as long as its socket. The server keeps all that the next one needs."""

    def __init__(self, socket: ClientConnection, site: str, token: str, code: str | None) -> None:
        self.socket, self.code = socket, code
        self.api, self.headers = f"{site}/api/v1", {"Authorization": f"Bearer {token}"}
        self.matches: dict[str, Json] = {}  # those that it gets frames of, as they stand
        self.unopened: set[str] = set()  # slow matches that it gets none of yet
        self.has_news = True
        self.user_id = self.call("hello", token=token)["user"]["id"]

    def run(self) -> None:
        self.unopened |= {m["match"] for m in self.call("my_matches")["matches"] if not m["code"]}
        while True:
            self.play()
            if self.unopened and not self.code:
                self.attempt("open_match", match=self.unopened.pop())
            elif self.has_news:
                self.has_news = False
                self.catch_up()
            else:
                try:
                    self.receive(PATIENCE_SECONDS)
                except TimeoutError:
                    self.has_news = True

    def play(self) -> None:
        """Moves wherever it is on turn, the shortest clock first."""
        while due := [m for m in self.matches.values() if m["prompt"] and m["turn"] == m["seat"]]:
            match = min(due, key=lambda m: m["clock"]["remaining_ms"] if m["clock"] else 0)
            action = choose(match["view"], match["prompt"])
            match["prompt"] = []  # until the next frame
            self.attempt("game_event", match=match["match"], ply=match["ply"], **action)

    def catch_up(self) -> None:
        room = self.call("look")["room"]
        busy = room is not None and room["status"] == "playing"
        called = [self.code] if self.code else self.pairings()
        challenged = [] if self.code else self.answer_challenges(busy or bool(called))
        if not busy:
            self.find_live_match(room, called[:1] or challenged)

    def pairings(self) -> list[str]:
        """Returns the codes of the tournament rooms that wait for it.

        It asks, since a `pairing` event may have come while it was away.
        """
        if not self.call("status")["waiting"]["pairings"]:
            return []
        request = Request(f"{self.api}/me/tournaments/", headers=self.headers)
        with urlopen(request, timeout=PATIENCE_SECONDS) as answer:
            entries = [each["you"] for each in json.load(answer)["results"] if each["you"]]
        return [you["pairing"]["code"] for you in entries if you["next"] == "called"]

    def answer_challenges(self, busy: bool) -> list[str]:
        """Returns the codes of the rooms in which a challenger is waiting."""
        challenges = [
            c for c in self.call("challenges")["challenges"] if c["to_id"] == self.user_id
        ]
        for challenge in reversed(challenges):  # the oldest first
            can_start = "turn_days" in challenge["options"] or not busy
            if challenge["status"] == "open" and can_start:
                if not self.attempt("accept_challenge", id=challenge["id"]):
                    self.attempt("cancel_challenge", id=challenge["id"])
                self.play()
        return [c["code"] for c in challenges if c["from_id"] in c["present"]]

    def find_live_match(self, room: Json | None, codes: list[str]) -> None:
        """One step at a time, since each causes an event that leads back here."""
        wanted = codes[int(time.time() / PATIENCE_SECONDS) % len(codes)] if codes else None
        if room is None and self.code:
            self.call("join_room", code=self.code)
        elif room is None and wanted:
            self.attempt("join_room", code=wanted)
        elif room is None:
            self.attempt("create_room", public=True, start="ready")
        elif room["code"] != wanted and (wanted or not (room["public"] or has_company(room))):
            self.attempt("leave_room")
        elif "ready" in room["prompt"]:
            print("In room", room["code"], flush=True)
            self.attempt("ready")

    def attempt(self, name: str, **args: Any) -> bool:
        """For a call that may come too late, such as a move in a match that has just ended."""
        try:
            self.call(name, **args)
        except RefusedError as refusal:
            print(f"{name}: {refusal}", file=sys.stderr)
            return False
        return True

    def call(self, name: str, **args: Any) -> Json:
        # It awaits each answer, so it needs no counter. The key makes a repeat harmless.
        call = json.dumps({"seq": 0, "f": name, "args": args, "idempotency_key": uuid.uuid4().hex})
        while True:
            self.socket.send(call)
            while "seq" not in (answer := self.receive()):
                pass
            if not answer["err"]:
                return dict(answer["ret"])
            if answer["err"] not in (429, 503):
                raise RefusedError(answer)
            time.sleep(answer["ret"].get("retry_after_ms", 1000) / 1000)

    def receive(self, timeout: float | None = None) -> Json:
        frame: Json = json.loads(self.socket.recv(timeout))
        event, news = frame.get("e"), frame.get("args") or frame["ret"]
        match = news if event == "game_start" else news.get("match")
        if isinstance(match, dict) and not match["result"]:  # a snapshot
            self.matches[match["match"]] = match
        elif event == "game_event" and match in self.matches:
            self.matches[match] |= news
        elif event == "your_turn" and match not in self.matches:
            self.unopened.add(match)
        elif event == "game_over" and self.matches.pop(match, None):
            print("Result:", json.dumps(news["result"]), flush=True)
            if self.code:
                sys.exit()
        self.has_news |= event not in (None, "game_event", "your_turn", "say", "shout")
        return frame


def has_company(room: Json) -> bool:
    return sum(bool(seat and seat["connected"]) for seat in room["seats"]) > 1


def main(site: str, code: str | None = None) -> None:
    address = site.rstrip("/").replace("http", "ws", 1) + "/ws/v1/"
    pause = 1
    while True:
        try:
            with connect(address) as socket:
                bot = Bot(socket, site.rstrip("/"), os.environ["BATTLECARDS_TOKEN"], code)
                pause = 1
                bot.run()
        except RefusedError as refusal:
            if refusal.status < 500:
                sys.exit(str(refusal))
        except (OSError, WebSocketException) as error:
            closing = error.rcvd if isinstance(error, ConnectionClosed) else None
            if closing and closing.code in SIGNED_OUT_OR_BANNED:
                sys.exit("This token no longer works.")
            print("No connection:", error, file=sys.stderr)
        time.sleep(random.uniform(pause / 2, pause))
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or "BATTLECARDS_TOKEN" not in os.environ:
        sys.exit(__doc__)
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
