"""Reads matches in batches, since everybody comes back at once after a restart."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import TypeVar

from accounts import sql
from matches.models import Match, Player
from rooms.models import Clock
from rooms.play import log
from rooms.realtime.batcher import Batcher
from rooms.realtime.runtime import Runtime

Key = TypeVar("Key")
Found = TypeVar("Found")


class LogReader:
    def __init__(self, runtime: Runtime) -> None:
        database, tasks, _ = runtime

        def batched(read: Callable[[list[Key]], list[Found]]) -> Callable[[Key], Awaitable[Found]]:
            return Batcher[Key, Found](tasks, lambda keys: database.run(read, keys)).submit

        self.match = batched(_read_matches)
        self.players = batched(_read_players)
        self.news = batched(log.read_news)


def _read_matches(match_ids: list[int]) -> list[tuple[Match, list[Player], Clock | None]]:
    clocks = {c.pk: c for c in sql.load(Clock, "match_id {in}", match_ids, related="match")}
    matches = {pk: clock.match for pk, clock in clocks.items()}
    if over := set(match_ids) - clocks.keys():
        matches |= Match.objects.in_bulk(over)
    players = zip(match_ids, _read_players(match_ids), strict=True)
    return [(matches[pk], seats, clocks.get(pk)) for pk, seats in players]


def _read_players(match_ids: list[int]) -> list[list[Player]]:
    players = defaultdict(list)
    found = sql.load(Player, "match_id {in}", match_ids, related="user")
    for player in sorted(found, key=lambda player: player.seat):
        players[player.match_id].append(player)
    return [players[pk] for pk in match_ids]
