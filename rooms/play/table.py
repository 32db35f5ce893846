"""One process's cache of one match. The log decides; the table follows it."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

import msgspec

from accounts.refusals import Refusal
from games import catalog
from games.interface import Action, Result
from games.position import (
    VOIDED,
    IllegalActionError,
    MalformedActionError,
    Position,
    Void,
    read_logged,
)
from matches import recording
from matches.models import Match, Player
from matches.options import Options
from rooms.play import aborts, clock, faults, log, showing
from rooms.play.log import Draft, Logged
from rooms.process.database import UnavailableError
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.node import Node

logger = logging.getLogger(__name__)

# Looks at the table as it stands, and gives the seat and action to log, or raises a Refusal.
# What it asks of the game belongs inside `Table.running_game`.
Decision = Callable[[], tuple[int | None, Action]]


class Onlookers(Protocol):
    """The room in which a table stands."""

    visitors: set[Visitor]

    def match_changed(self) -> None: ...


class Table:
    def __init__(self, node: "Node", match: Match, players: list[Player]) -> None:
        self.node = node
        self.match = match
        self.id = match.pk
        self.public_id = match.public_id
        self.options = msgspec.convert(match.options, Options)
        self.players = {player.seat: player.describe() for player in players}
        self.seats = {player.user_id: player.seat for player in players if player.user_id}
        self.bots = {player.seat: player.bot_level for player in players if player.bot_level}
        self.stakes = {player.seat: player.stake for player in players}
        self.room: Onlookers | None = None
        self.busy = asyncio.Lock()  # one entry in flight at a time
        self.failed = False
        self.annulled = False
        self.out = 0  # as in the match's Clock
        try:
            game = catalog.rules(match.game, match.rules_version)
            self.position = Position.deal(game, bytes(match.seed), match.setup)
            faults.check(self.position, self.stakes)
        except Exception:
            self.position = faults.wreck(0)
            self.fail("the deal")
        first_turn = clock.allowance(self.position, self.options) or 0
        self.deadline = recording.to_milliseconds(match.started_at) + first_turn

    @property
    def live(self) -> bool:
        return self.position.result is None

    @property
    def result(self) -> Result | None:
        return VOIDED if self.annulled else self.position.result

    # Writing

    async def enter(self, decide: Decision, only_if_overdue: bool = False) -> int:
        """Commit what `decide` gives, then announce it. Returns the new ply."""
        async with self.busy:
            up_to_date = False
            while not self.failed:
                try:
                    draft, after = self._prepare(decide, only_if_overdue)
                except Refusal:
                    # Another process may know more: never refuse on the cache's word alone.
                    if up_to_date:
                        raise
                else:
                    if entry := await self.node.log_writer.write(draft):
                        self._log(entry, after)
                        await self._advance(after, draft.out, entry)
                        self.node.bots.wake(self)
                        if after.result and after.game.open_table:
                            self.node.tasks.spawn(self.node.countdowns.sweep())
                        return after.ply
                await self._read_log()
                up_to_date = True
        raise Refusal("game_failed")

    def _prepare(self, decide: Decision, only_if_overdue: bool) -> tuple[Draft, Position]:
        seat, action = decide()
        with self.running_game(seat, action):
            after = self.position.after(seat, action)
            faults.check(after, self.stakes)
        if seat is not None and (
            void := aborts.instead_of(self.match, self.players, seat, action, after)
        ):
            action, after = void, self.position.after(seat, void)
        with self.running_game(seat, action):
            text = msgspec.json.encode(action).decode()
            allowance = clock.allowance(after, self.options)
            draft = Draft(self.id, after.ply, seat, text, allowance, after.result, only_if_overdue)
            draft.bot_is_next, draft.out = after.turn in self.bots, self._out_in(after)
            if after.result:
                draft.winnings = after.winnings()
                draft.level = catalog.level_of(after.game, self.match.options.get("level"))
        if self.match.quick and isinstance(action, Void) and not action.played:
            draft.walkout = next((pk for pk, own in self.seats.items() if own == seat), None)
        return draft, after

    @contextmanager
    def running_game(self, seat: int | None, action: Action | None = None) -> Iterator[None]:
        """Around the game's code, whose faults void the match. The server's own must not."""
        try:
            yield
        except MalformedActionError as error:
            raise Refusal("bad_request", str(error)) from None
        except IllegalActionError as error:
            raise Refusal("illegal_action", str(error)) from None
        except Exception:
            what = msgspec.json.encode(action, enc_hook=repr).decode() if action else "a move"
            self.fail(f"seat {seat}: {what}")
            raise Refusal("game_failed") from None

    def _out_in(self, position: Position) -> int:
        if len(self.players) == 2:  # then the match ends as soon as one is out
            return 0
        return sum(1 << seat for seat in self.players if position.is_out(seat))

    def _log(self, entry: Logged, after: Position) -> None:
        notable = after.result or after.timeouts != self.position.timeouts
        level = logging.INFO if notable else logging.DEBUG
        if logger.isEnabledFor(level):
            # The action's other fields stay out: they can give away a hidden card.
            kind = msgspec.json.decode(entry.action)["type"]
            user = "-" if entry.seat is None else self.players[entry.seat]["username"]
            ending = f", ending it ({after.result.reason})" if after.result else ""
            line = "match=%s user=%s ply=%d %s%s"
            logger.log(level, line, self.public_id, user, entry.ply, kind, ending)

    def fail(self, entry: str) -> None:
        """Void the match. Call it while handling the game's exception."""
        if not self.failed:
            self.failed = True
            faults.report(self.match, self.position.ply, entry)
            self.node.tasks.spawn(self._void())

    async def _void(self) -> None:
        while self.live:
            try:
                await self.node.database.run(log.void, self.id, self.node.time)
                await self.catch_up()
            except UnavailableError:
                await asyncio.sleep(1)
            else:
                if self.live:  # it had ended already, with an entry that cannot be replayed
                    self.position = msgspec.structs.replace(self.position, result=VOIDED)
                    if self.room:
                        self.room.match_changed()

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
                deadline = last_deadline if entry is entries[-1] else None
                await self._advance(*self._replay(entry), entry, deadline)

    def _replay(self, entry: Logged) -> tuple[Position, int]:
        try:
            after = self.position.after(entry.seat, read_logged(self.position.game, entry.action))
            faults.check(after, self.stakes)
            return after, self._out_in(after)
        except Exception:
            self.fail(f"seat {entry.seat}: {entry.action}")
            return faults.wreck(entry.ply), self.out

    async def _advance(
        self, after: Position, out: int, entry: Logged, deadline: int | None = None
    ) -> None:
        if after.result:
            await self._read_players()  # outcomes were stored with the result
        dropped_out = out != self.out
        self.position, self.out = after, out
        if deadline:
            self.deadline = deadline
        elif allowance := clock.allowance(after, self.options):
            self.deadline = entry.at + allowance
        if self.room:
            showing.announce_entry(self, self.room.visitors)
            if after.result or dropped_out:
                self.room.match_changed()

    async def annul(self) -> None:
        """A moderator has voided the match since it ended."""
        if not self.annulled:
            await self._read_players()
            self.annulled = True
            if self.room:
                showing.announce_result(self, self.room.visitors, "match_annulled")

    async def _read_players(self) -> None:
        players = await self.node.tables.read_players(self.id)
        self.players = {player.seat: player.describe() for player in players}

    def renew(self, deadline: int) -> None:
        """Take up the stored deadline, which an outage may have moved."""
        if deadline == self.deadline:
            return
        self.deadline = deadline
        if self.room and self.options.turn_seconds:
            showing.announce_clock(self, self.room.visitors)
