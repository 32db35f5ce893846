"""Fills an empty site with users and slow matches. Run as a module, with a number of each.

The site's own code starts one match, and SQL copies it for other players with other deadlines.
"""

import random
import sys
import time
from typing import Any

import django
import msgspec
from django.apps import apps
from django.db import connection, transaction
from django.db.models import F

from games.catalog import DEFAULT_GAME, GAMES
from games.position import Position
from matches.options import DAY_SECONDS, MAX_TURN_DAYS, options_for

PLIES = 10
TURN_MS = MAX_TURN_DAYS * DAY_SECONDS * 1000
# What is measured is the wait, so no turn begins or ends, and no mail is due, this near to a run.
QUIET_MS = 3600 * 1000


def fill(users: int, matches: int) -> None:
    with transaction.atomic():
        user_ids = _add_users(users)
        _add_mailboxes(user_ids, expect_mail=matches > 0)
        if matches:
            _copy(_add_match(user_ids), user_ids, matches)
    if connection.vendor == "postgresql":  # a real site would have gathered statistics by now
        with connection.cursor() as cursor:
            cursor.execute("SELECT setval('matches_match_id_seq', max(id)) FROM matches_match")
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")


def _add_users(count: int) -> range:
    """Returns their ids."""
    user: Any = apps.get_model("accounts.User")
    names = (f"player{n}" for n in range(count))
    users = user.objects.bulk_create(
        (user(username=name, name_key=name, email=f"{name}@example.org") for name in names), 500
    )
    return range(users[0].pk, users[-1].pk + 1)


def _add_mailboxes(user_ids: range, expect_mail: bool) -> None:
    """Everybody wants every kind of mail."""
    mailbox: Any = apps.get_model("accounts.Mailbox")
    choices = dict.fromkeys(("confirmed", *mailbox.Kind.values), True) | {"language": "en"}
    first_due, apart = int(1000 * time.time()) + QUIET_MS, 1000 * DAY_SECONDS // len(user_ids)
    boxes = (
        mailbox(
            user_id=pk,
            address=f"player{n}@example.org",
            due_at=first_due + n * apart if expect_mail else None,
            **choices,
        )
        for n, pk in enumerate(user_ids)
    )
    mailbox.objects.bulk_create(boxes, 500)


def _add_match(user_ids: range) -> int:
    """Between the first two. Returns the seat on turn."""
    # These need Django to be set up.
    from matches.models import Entry
    from rooms.models import Clock
    from rooms.play import slow, starting
    from rooms.realtime.time import DatabaseTime

    game, clock = GAMES[DEFAULT_GAME], DatabaseTime.synchronised()
    options = options_for(game, {"turn_days": MAX_TURN_DAYS})
    seats = {seat: starting.Seat(user_ids[seat]) for seat in (0, 1)}
    match = slow.start(game.name, options, seats, clock, listed=True)
    position, chance = Position.deal(game, bytes(match.seed), match.setup), random.Random(0)
    while (seat := position.turn) is not None and position.ply < PLIES:
        action = chance.choice(position.prompt(seat))
        position = position.after(seat, action)
        text = msgspec.json.encode(action).decode()
        Entry.objects.create(match=match, ply=position.ply, seat=seat, action=text, at=clock.now())
    assert seat is not None, "No match ends so soon."
    earlier = {name: F(name) - QUIET_MS for name in ("deadline", "turn_began_at")}
    Clock.objects.update(ply=PLIES, on_turn=user_ids[seat], **earlier)
    return seat


def _copy(turn: int, user_ids: range, matches: int) -> None:
    """Each table holds only the first match's rows. In the SQL, `n` numbers the copies."""
    first, users = user_ids[0], len(user_ids)

    def user_in(seat: str) -> str:
        return f"{first} + (n + ({seat}) * (1 + n / {users} % {users - 1})) % {users}"

    waited = f"n * CAST({(TURN_MS - 2 * QUIET_MS) // matches} AS bigint)"
    copy = {"match_id": "match_id + n"}
    changes = {
        "matches.Match": {"id": "id + n", "public_id": f"'m' || ({10**14} + n)"},  # 16 characters
        "matches.Player": copy | {"user_id": user_in("seat")},
        "matches.Entry": copy,
        "rooms.SlowSeat": copy | {"user_id": user_in(f"user_id - {first}")},
        "rooms.Clock": {
            **copy,
            "on_turn": user_in(str(turn)),
            "deadline": f"deadline - {waited}",
            "turn_began_at": f"turn_began_at - {waited}",
        },
    }
    numbers = f"numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < {matches})"
    with connection.cursor() as cursor:
        for name, changed in changes.items():
            meta: Any = apps.get_model(name)._meta
            kept = [f.column for f in meta.concrete_fields if f is not meta.auto_field]
            values = {column: f'"{column}"' for column in kept} | changed
            columns = ", ".join(f'"{column}"' for column in values)
            # Or else PostgreSQL scans the growing table again for each copy.
            original = f"original AS MATERIALIZED (SELECT * FROM {meta.db_table})"
            cursor.execute(
                f"INSERT INTO {meta.db_table} ({columns}) WITH RECURSIVE {numbers}, {original} "
                f"SELECT {', '.join(values.values())} FROM numbers CROSS JOIN original "
                f"WHERE n BETWEEN 1 AND {matches - 1}"
            )


if __name__ == "__main__":
    django.setup()
    fill(int(sys.argv[1]), int(sys.argv[2]))
