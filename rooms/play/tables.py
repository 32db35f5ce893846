"""The tables that this process holds."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from itertools import groupby
from typing import TYPE_CHECKING, TypeVar

from games import catalog
from matches.models import Match, Player
from rooms.play import log
from rooms.play.log import Logged
from rooms.play.table import Table
from rooms.process.batcher import Batcher
from rooms.process.database import UnavailableError, differences

if TYPE_CHECKING:
    from rooms.node import Node

Key = TypeVar("Key")
Found = TypeVar("Found")


class Tables:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.held: dict[int, Table] = {}
        self._renewed_at = 0
        # In batches, since everybody comes back at once after a restart.
        self._read_match = self._batched(_read_matches)
        self.read_players = self._batched(_read_players)
        self.read_news = self._batched(log.read_news)

    def _batched(
        self, read: Callable[[list[Key]], list[Found]]
    ) -> Callable[[Key], Awaitable[Found]]:
        return Batcher[Key, Found](
            self.node.tasks, lambda keys: self.node.database.run(read, keys)
        ).submit

    async def open(self, match_id: int) -> Table:
        """The match's table, which may be behind its log: call `catch_up` on it."""
        if match_id not in self.held:
            match, players = await self._read_match(match_id)
            known = (match.game, match.rules_version) in catalog.versions()
            if not known and match.status == Match.Status.LIVE:
                # A process that was started with another plug-in is playing it.
                raise UnavailableError(f"This process lacks the rules of {match.game}.")
            if match_id not in self.held:
                self.held[match_id] = Table(self.node, match, players)
        return self.held[match_id]

    def hear(self, entries: Iterable[Logged]) -> None:
        for match_id, news in groupby(entries, lambda entry: entry.match_id):
            if table := self.held.get(match_id):
                self.node.tasks.spawn(table.hear(list(news)))

    async def catch_up(self) -> None:
        """Follow whatever was committed without a ring."""
        run = self.node.database.run
        stored = await run(differences, self._plies(), "rooms_clock", "match_id", "ply")
        behind = {
            pk: table.position.ply
            for pk, ply in stored.items()
            if (table := self.held.get(pk)) and (ply is None or ply > table.position.ply)
        }
        if behind:
            self.hear(await run(log.read_after, behind))
        if self._renewed_at != self.node.heartbeat.renewed_at:
            await self._take_up_renewal()

    def drop_unused(self) -> None:
        for pk in [pk for pk, table in self.held.items() if table.room is None]:
            if not self.held[pk].busy.locked():
                del self.held[pk]

    async def _take_up_renewal(self) -> None:
        renewed_at, plies = self.node.heartbeat.renewed_at, self._plies()
        deadlines = await self.node.database.run(log.read_deadlines, plies)
        for pk, deadline in deadlines.items():
            if (table := self.held.get(pk)) and table.position.ply == plies[pk]:
                table.renew(deadline)
        self._renewed_at = renewed_at

    def _plies(self) -> dict[int, int]:
        return {pk: table.position.ply for pk, table in self.held.items() if table.live}


def _read_matches(match_ids: list[int]) -> list[tuple[Match, list[Player]]]:
    matches = Match.objects.in_bulk(match_ids)
    return list(zip((matches[pk] for pk in match_ids), _read_players(match_ids), strict=True))


def _read_players(match_ids: list[int]) -> list[list[Player]]:
    players = defaultdict(list)
    for player in Player.objects.filter(match__in=match_ids).select_related("user"):
        players[player.match_id].append(player)
    return [players[pk] for pk in match_ids]
