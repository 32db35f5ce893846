"""The shortest client: it plays one match, with a random action from `prompt` at each move.

    pip install websockets
    BATTLECARDS_TOKEN=bc_... python one_match.py http://127.0.0.1:8000 [room code]

With a code it joins that room. Without one it opens a public room and waits for somebody.
"""

import json
import os
import random
import sys
import time
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]
SIGNED_OUT_OR_BANNED = (4401, 4403)


def choose(view: Json, prompt: list[Json]) -> Json:
    """Put your own ideas here."""
    return random.choice(prompt)


def send(socket: ClientConnection, call: str, **args: Any) -> None:
    # Answers come in order, so this client needs no counter.
    socket.send(json.dumps({"seq": 0, "f": call, "args": args}))


def play(socket: ClientConnection, code: str | None) -> Json:
    """Until a match ends. Safe to call again on a new socket: `hello` says where things stand."""
    send(socket, "hello", token=os.environ["BATTLECARDS_TOKEN"])
    seat = None
    while True:
        frame = json.loads(socket.recv())
        news = frame.get("args") or frame["ret"]
        if frame.get("err") in (429, 503):
            time.sleep(news.get("retry_after_ms", 1000) / 1000)
            send(socket, "hello", token=os.environ["BATTLECARDS_TOKEN"])
        elif frame.get("err") and news["code"] not in ("stale_ply", "no_match"):
            sys.exit(news["message"])
        elif frame.get("e") == "game_over":
            return dict(news["result"])

        room, match = news.get("room"), news if "view" in news else news.get("match")
        if "user" in news and (room is None or (match and match["result"])):
            if code:
                send(socket, "join_room", code=code)
            else:
                send(socket, "create_room", public=True, start="ready")
        elif room and "ready" in room["prompt"]:
            print("In room", room["code"], flush=True)
            send(socket, "ready")
        if not isinstance(match, dict):
            continue
        seat = match.get("seat", seat)  # only snapshots have it
        if match["prompt"] and match["turn"] == seat:
            action = choose(match["view"], match["prompt"])
            send(socket, "game_event", match=match["match"], ply=match["ply"], **action)


def main(site: str, code: str | None = None) -> None:
    address = site.rstrip("/").replace("http", "ws", 1) + "/ws/v1/"
    for _ in range(20):
        try:
            with connect(address) as socket:
                print("Result:", json.dumps(play(socket, code)))
                return
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in SIGNED_OUT_OR_BANNED:
                sys.exit("This token no longer works.")
        except OSError as error:
            print("Cannot connect:", error, file=sys.stderr)
        time.sleep(random.uniform(1, 3))
    sys.exit("Giving up.")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or "BATTLECARDS_TOKEN" not in os.environ:
        sys.exit(__doc__)
    main(*sys.argv[1:])
