"""One process's cache of one match. The log decides; the table follows it."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Protocol

import msgspec

from games import catalog
from games.interface import Action, Audience, Json, Viewer
from games.position import IllegalActionError, Position, Void, read_logged
from matches import recording
from matches.models import Match, Player
from matches.options import Options
from rooms.play import clock
from rooms.play.log import Draft, Logged
from rooms.refusals import Refusal
from rooms.sockets import frames
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.node import Node

logger = logging.getLogger(__name__)

# Looks at the table as it stands, and gives the seat and action to log, or raises a Refusal.
Decision = Callable[[], tuple[int | None, Action]]


class Onlookers(Protocol):
    """The room in which a table stands."""

    visitors: set[Visitor]

    def match_ended(self) -> None: ...


class Table:
    def __init__(self, node: "Node", match: Match, players: list[Player]) -> None:
        self.node = node
        self.id = match.pk
        self.public_id = match.public_id
        self.commitment = match.commitment
        self.options = msgspec.convert(match.options, Options)
        self.players = [player.describe() for player in players]
        self.seats = {player.user_id: player.seat for player in players if player.user_id}
        self.bots = {player.seat: player.bot_level for player in players if player.bot_level}
        self.quick = match.quick
        game = catalog.rules(match.game, match.rules_version)
        self.position = Position.deal(game, bytes(match.seed), match.setup)
        first_turn = clock.allowance(self.position, self.options) or 0
        self.deadline = recording.to_milliseconds(match.started_at) + first_turn
        self.room: Onlookers | None = None
        self.busy = asyncio.Lock()  # one entry in flight at a time

    @property
    def live(self) -> bool:
        return self.position.result is None

    def unless_walkout(self, seat: int, action: Action) -> tuple[int, Action]:
        """A quick match counts for nobody if a player drops out before their first move."""
        return seat, Void() if self.quick and not self.position.last_acted[seat] else action

    # Writing

    async def enter(self, decide: Decision, only_if_overdue: bool = False) -> int:
        """Commit what `decide` gives, then announce it. Returns the new ply."""
        async with self.busy:
            up_to_date = False
            while True:
                try:
                    seat, action = decide()
                    after = self._try(seat, action)
                except Refusal:
                    # Another process may know more: never refuse on the cache's word alone.
                    if up_to_date:
                        raise
                else:
                    draft = self._draft(seat, action, after, only_if_overdue)
                    if entry := await self.node.log_writer.write(draft):
                        self._log(entry, action, after)
                        await self._advance(after, entry)
                        self.node.bots.wake(self)
                        return after.ply
                await self._read_log()
                up_to_date = True

    def _try(self, seat: int | None, action: Action) -> Position:
        try:
            return self.position.after(seat, action)
        except IllegalActionError as error:
            raise Refusal("illegal_action", str(error)) from None

    def _draft(self, seat: int | None, action: Action, after: Position, overdue: bool) -> Draft:
        text = msgspec.json.encode(action).decode()
        allowance = clock.allowance(after, self.options)
        walkout = None
        if isinstance(action, Void):
            walkout = next((user for user, own in self.seats.items() if own == seat), None)
        bot_is_next = after.turn in self.bots
        return Draft(
            self.id, after.ply, seat, text, allowance, after.result, overdue, bot_is_next, walkout
        )

    def _log(self, entry: Logged, action: Action, after: Position) -> None:
        # The action's fields stay out: they can give away a hidden card.
        kind = action.__struct_config__.tag
        level = logging.INFO if after.result or kind == "timeout" else logging.DEBUG
        if logger.isEnabledFor(level):
            user = "-" if entry.seat is None else self.players[entry.seat]["username"]
            ending = f", ending it ({after.result.reason})" if after.result else ""
            line = "match=%s user=%s ply=%d %s%s"
            logger.log(level, line, self.public_id, user, entry.ply, kind, ending)

    # Following

    async def catch_up(self) -> None:
        async with self.busy:
            await self._read_log()

    async def hear(self, entries: list[Logged]) -> None:
        """Follow entries that another process committed."""
        async with self.busy:
            await self._follow(entries)
            if entries[-1].ply > self.position.ply:
                await self._read_log()

    async def _read_log(self) -> None:
        if not self.live:
            return
        entries, deadline = await self.node.tables.read_news((self.id, self.position.ply))
        await self._follow(entries, deadline)
        if deadline:
            self.renew(deadline)

    async def _follow(self, entries: list[Logged], last_deadline: int | None = None) -> None:
        for entry in entries:
            if entry.ply == self.position.ply + 1:
                after = self.position.after(
                    entry.seat, read_logged(self.position.game, entry.action)
                )
                await self._advance(after, entry, last_deadline if entry is entries[-1] else None)

    async def _advance(self, after: Position, entry: Logged, deadline: int | None = None) -> None:
        if after.result:
            # Outcomes were stored with the result.
            players = await self.node.tables.read_players(self.id)
            self.players = [player.describe() for player in players]
        self.position = after
        if deadline:
            self.deadline = deadline
        elif allowance := clock.allowance(after, self.options):
            self.deadline = entry.at + allowance
        if self.room:
            self._announce(self.room)

    def renew(self, deadline: int) -> None:
        """Take up the stored deadline, which an outage may have moved."""
        if deadline == self.deadline:
            return
        self.deadline = deadline
        if self.room and self.options.turn_seconds:
            news = {"match": self.public_id, "ply": self.position.ply, "clock": self._clock()}
            frames.broadcast(self.room.visitors, "clock_changed", news)

    # Showing

    def viewer(self, visitor: Visitor) -> Viewer:
        return self.seats.get(visitor.id, Audience.SPECTATOR)

    def snapshot(self, viewer: Viewer) -> Json:
        return self._frame(viewer, self._clock()) | {
            "game": self.position.game.name,
            "seat": viewer if isinstance(viewer, int) else None,
            "players": self.players,
            "commitment": self.commitment,
            "rated": self.options.rated,
            "result": self.position.result,
        }

    def announce_start(self, visitors: Iterable[Visitor]) -> None:
        frames.broadcast_by(visitors, self.viewer, "game_start", self.snapshot)

    def _announce(self, room: Onlookers) -> None:
        position, time_left = self.position, self._clock()
        frames.broadcast_by(
            room.visitors, self.viewer, "game_event", lambda viewer: self._frame(viewer, time_left)
        )
        if position.result:
            ending = {"match": self.public_id, "result": position.result, "players": self.players}
            frames.broadcast(room.visitors, "game_over", ending)
            room.match_ended()

    def _frame(self, viewer: Viewer, time_left: Json | None) -> Json:
        position = self.position
        return {
            "match": self.public_id,
            "ply": position.ply,
            "events": position.events_for(viewer),
            "turn": position.turn,
            "view": position.view(viewer),
            "prompt": position.prompt(viewer),
            "clock": time_left,
        }

    def _clock(self) -> Json | None:
        return clock.describe(self.position, self.options, self.deadline, self.node.time.now())
