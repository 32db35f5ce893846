"""A player's list of matches. It is read without replaying any slow match."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F

from games.interface import Json
from matches.models import Match, Player
from rooms.models import Clock, Room, SlowSeat
from rooms.play import slow

MOST_FINISHED = 50


class Listed(NamedTuple):
    slow: list[Json]
    finished: list[Json]
    in_rooms: dict[int, Json]  # by id, and without what only a replay can tell


def read(user_id: int, now: int) -> Listed:
    seats = dict(Player.objects.filter(user=user_id, finished_at=None).values_list("match", "seat"))
    own = SlowSeat.objects.filter(user=user_id)
    unseen = own.filter(ended_at__isnull=False, seen_ply__lt=F("match__plies"))
    ended = dict(unseen.order_by("-ended_at").values_list("match", "seen_ply")[:MOST_FINISHED])
    seen = dict(own.filter(match__in=seats).values_list("match", "seen_ply"))
    matches = Match.objects.defer("setup").in_bulk([*seats, *ended])
    players = _players_of(matches)

    def describe(pk: int, **more: object) -> Json:
        return {
            "match": matches[pk].public_id,
            "game": matches[pk].game,
            "options": matches[pk].options,
            "players": [player.describe() for player in players[pk].values()],
            "seat": players[pk][user_id].seat,
            **more,
        }

    waiting = [
        describe(
            clock.pk,
            turn=next(p.seat for p in players[clock.pk].values() if p.user_id == clock.on_turn),
            ply=clock.ply,
            remaining_ms=max(0, clock.due_at - now),
            seen_ply=seen[clock.pk],
            code=None,
        )
        for clock in slow.turns().filter(pk__in=seen)
    ]
    finished = [
        describe(pk, result=matches[pk].result, ply=matches[pk].plies, seen_ply=seen_ply)
        for pk, seen_ply in ended.items()
    ]
    clocks = Clock.objects.filter(pk__in=seats.keys() - seen.keys())
    still_in = [clock.pk for clock in clocks if not clock.out >> seats[clock.pk] & 1]
    codes = dict(Room.objects.filter(match__in=still_in).values_list("match", "code"))
    in_rooms = {pk: describe(pk, seen_ply=None, code=codes.get(pk)) for pk in still_in}
    return Listed(waiting, finished, in_rooms)


def urgency(item: Json) -> tuple[bool, bool, int]:
    """To sort by: the player's own turns first, and then by the time that is left."""
    return item["turn"] != item["seat"], item["remaining_ms"] is None, item["remaining_ms"] or 0


def _players_of(match_ids: Iterable[int]) -> dict[int, dict[int, Player]]:
    """By match, and then by user. A bot has its seat, negated, in place of a user."""
    players: dict[int, dict[int, Player]] = defaultdict(dict)
    for player in Player.objects.filter(match__in=list(match_ids)).select_related("user"):
        players[player.match_id][player.user_id or -player.seat] = player
    return players
