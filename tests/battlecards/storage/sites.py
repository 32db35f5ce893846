"""What the storage tests do with a real site."""

from pathlib import Path
from random import Random

from tests.support.client import Client, play, sign_up, start_match

ON_SQLITE = {"DATABASE_URL": "", "REDIS_URL": ""}
RELEASES_FOLDER = Path(__file__).with_name("releases")


def run(server, code, **variables):
    """What Python code prints, run on that server's data."""
    result = server.manage("shell", "--no-imports", "-c", code, **variables)
    assert result.returncode == 0, result.stderr
    return result.stdout


def refusal(result):
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def half_play(server):
    """An account and a guest, with one match behind them and one under way."""
    players = [Client(server.url, sign_up(server.url, name)) for name in ("Zoë", None)]
    start_match(*players, options={"turn_seconds": 600})
    play(players, Random(1))
    for player in players:
        player.event("game_over")
        player.call("ready")
    for player in players:
        player.event("game_start")
    play(players, Random(2), moves=6)
    return players


def history(server, player):
    client = Client(server.url, player.sign_in)
    return client.api("GET", "matches/").json()["results"]


def play_on(server, sign_ins, snapshots):
    """With the old sign-ins, from exactly those snapshots to the end."""
    players = [Client(server.url, sign_in) for sign_in in sign_ins]
    for player, snapshot in zip(players, snapshots, strict=True):
        for field in ("match", "ply", "seat", "view", "prompt"):
            assert player.match[field] == snapshot[field]
    play(players, Random(3))
    result = players[0].event("game_over")["result"]
    assert players[0].api("GET", "matches/").json()["results"][0]["result"] == result
