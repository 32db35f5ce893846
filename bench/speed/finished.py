"""Writes finished matches between two `normal` bots into a site's database.

Run as a module, with a number of matches. It prints so many ids for each game that has reviews.
"""

import json
import sys
import time
from random import Random

import django
import msgspec
from django.db import transaction

from bench.reviews import matches
from games.catalog import GAMES
from matches.options import options_for

LEVEL = "normal"


def store(name: str, number: int) -> str:
    from matches import recording  # these need Django to be set up
    from matches.models import Entry, Match

    played = matches.play(name, (LEVEL, LEVEL), Random(f"speed {name} {number}"))
    game, result, now = GAMES[name], played.positions[-1].result, int(1000 * time.time())
    assert result
    rules = {"game": name, "rules_version": game.rules_version, "options": options_for(game, {})}
    match = Match(**rules, seed=played.seed, setup=played.setup, listed=False)
    with transaction.atomic():
        recording.begin(match, [recording.Participant(seat, None, LEVEL) for seat in (0, 1)], now)
        Entry.objects.bulk_create(
            Entry(match=match, ply=ply, seat=seat, action=msgspec.json.encode(act).decode(), at=now)
            for ply, (seat, act) in enumerate(played.moves, 1)
        )
        recording.finish(match.pk, result, len(played.moves), now)
    return match.public_id


if __name__ == "__main__":
    django.setup()
    numbers = range(int(sys.argv[1]))
    json.dump({name: [store(name, n) for n in numbers] for name in matches.REVIEWED}, sys.stdout)
