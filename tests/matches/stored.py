"""Stores matches as the server does, without playing them over sockets."""

import random
from itertools import count

import msgspec
from django.db import transaction

from accounts.models import User
from games.catalog import DEFAULT_GAME, GAMES
from games.interface import Result
from games.position import GiveUp, Position, Timeout
from matches import recording
from matches.models import Entry, Match
from matches.options import options_for

GAME = GAMES[DEFAULT_GAME]
MARCH_1 = 1_772_323_200_000  # 2026-03-01T00:00:00Z
FIRST_WINS, SECOND_WINS, DRAWN = Result((0,), "won"), Result((1,), "won"), Result((), "drawn")
_seconds = count()


def users(*names):
    return [User.objects.create(username=name) for name in names]


@transaction.atomic
def store(first, second, result=FIRST_WINS, *, at=None, lasts=500, plies=20, **kind):
    """A player who is None is a bot, and a `result` of None leaves the match live."""
    at = MARCH_1 + 1000 * next(_seconds) if at is None else at
    heroes = kind.get("heroes", (None, None))
    participants = [
        recording.Participant(seat, user and user.pk, "" if user else "easy", hero=heroes[seat])
        for seat, user in enumerate((first, second))
    ]
    options = options_for(GAME, {"rated": kind.get("rated", False)})
    rules = {"game": GAME.name, "rules_version": GAME.rules_version, "options": options}
    match = Match(**rules, listed=kind.get("listed", True))
    recording.begin(match, participants, at)
    if result:
        recording.finish(match.pk, result, plies, at + lasts)
    return match


@transaction.atomic
def store_played(first, second, **kind):
    """With a log: a timeout, a bot's stand-in turn, 28 random moves and a resignation."""
    match = store(first, second, None, at=MARCH_1, **kind)
    match.seed = bytes(range(32))
    match.save()
    position, chance = Position.deal(GAME, match.seed, {}), random.Random(1)
    while position.result is None:
        seat = position.turn
        action = chance.choice(position.prompt(seat))
        stand_in = Timeout((msgspec.to_builtins(action),))
        action = {0: Timeout(), 1: stand_in, 30: GiveUp()}.get(position.ply, action)
        position = position.after(seat, action)
        text = msgspec.json.encode(action).decode()
        at = MARCH_1 + 1000 * position.ply
        Entry.objects.create(match=match, ply=position.ply, seat=seat, action=text, at=at)
    recording.finish(match.pk, position.result, position.ply, at)
    return match


def annul(match):
    with transaction.atomic():
        return recording.annul(match.pk, MARCH_1 + 10**9)
