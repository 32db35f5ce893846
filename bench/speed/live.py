"""Writes signed-in users and live matches straight into a site's database, running or not.

Run as a module, with a number of matches, a number of further users, and perhaps the code of a room
for those to watch. It prints each user's name and access token as JSON: the two of each match in
turn, then the others.
"""

import json
import secrets
import sys
from itertools import islice
from typing import Any

import django
import msgspec
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.utils import timezone

from games.catalog import DEFAULT_GAME, GAMES
from games.position import Position
from matches.options import MAX_TURN_SECONDS, Options

PASSWORD = "a long way from home"
BATCH = 200  # matches in one transaction, so that a running server's heartbeat is not held up
_TABLES = (
    "accounts_user, accounts_signin, matches_match, matches_player, "
    "rooms_room, rooms_member, rooms_clock"
)


def fill(matches: int, others: int, watched: str = "") -> list[tuple[str, str]]:
    password, accounts = make_password(PASSWORD), []
    for done in range(0, matches, BATCH):
        with transaction.atomic():
            users = _add_users(2 * min(BATCH, matches - done), password)
            _add_matches(list(zip(users[::2], users[1::2], strict=True)))
            accounts += _sign_in(users)
    users = _add_users(others, password)
    accounts += _sign_in(users)
    if watched:
        _add_spectators(users, watched)
    if connection.vendor == "postgresql":  # a real site would have gathered statistics by now
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {_TABLES}")
    return accounts


def _add(model_name: str, rows: list[dict[str, Any]]) -> list[Any]:
    model: Any = apps.get_model(model_name)
    return list(model.objects.bulk_create(model(**row) for row in rows))


def _add_users(count: int, password: str) -> list[Any]:
    names = [f"p{secrets.token_hex(6)}" for _ in range(count)]
    rows = [{"username": name, "name_key": name, "password": password} for name in names]
    return _add("accounts.User", rows)


def _sign_in(users: list[Any]) -> list[tuple[str, str]]:
    from accounts.signing_in.sign_ins import tokens_for  # needs Django to be set up

    sign_ins = _add("accounts.SignIn", [{"user": user} for user in users])
    return [(each.user.username, tokens_for(each)["access"]) for each in sign_ins]


def _add_matches(pairs: list[tuple[Any, Any]]) -> None:
    from rooms.play.clock import allowance

    game, options = GAMES[DEFAULT_GAME], Options(turn_seconds=MAX_TURN_SECONDS)
    started_at = timezone.now()
    now, stored = int(1000 * started_at.timestamp()), msgspec.to_builtins(options)
    record = {"game": game.name, "rated": False, "listed": False, "started_at": started_at}
    rules = {"rules_version": game.rules_version, "options": stored, "setup": {}}
    room = {"game": game.name, "options": stored, "public": False, "start": "auto"}
    member = {"player": True, "part": "dealt_in", "away_since": now}
    turn = allowance(Position.deal(game, bytes(32), {}), options) or 0

    matches = _add(
        "matches.Match", [record | rules | {"seed": secrets.token_bytes(32)} for _ in pairs]
    )
    rooms = _add(
        "rooms.Room",
        [
            room | {"code": code, "host": pair[0], "match": match, "changed_at": now}
            for code, pair, match in zip(_free_codes(len(pairs)), pairs, matches, strict=True)
        ],
    )
    seats = [
        (each, {"user": user, "seat": seat}, user.pk)
        for each, pair in zip(rooms, pairs, strict=True)
        for seat, user in enumerate(pair)
    ]
    _add("matches.Player", [record | who | {"match": each.match} for each, who, _ in seats])
    _add("rooms.Member", [member | who | {"room": each, "visitor": pk} for each, who, pk in seats])
    _add("rooms.Clock", [{"match": m, "deadline": now + turn, "allowance": turn} for m in matches])


def _add_spectators(users: list[Any], code: str) -> None:
    room: Any = apps.get_model("rooms.Room")
    now = int(1000 * timezone.now().timestamp())
    member = {"room": room.objects.get(code=code), "player": False, "away_since": now}
    _add("rooms.Member", [member | {"user": user, "visitor": user.pk} for user in users])


def _free_codes(count: int) -> list[str]:
    room: Any = apps.get_model("rooms.Room")
    taken = set(room.objects.values_list("code", flat=True))
    codes = map(str, range(100_000, 1_000_000))
    return list(islice((code for code in codes if code not in taken), count))


if __name__ == "__main__":
    django.setup()
    json.dump(fill(int(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:]), sys.stdout)
