"""One process's cache of one match. The log decides, and the cache follows it."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic, thread_time

import msgspec

from accounts.refusals import Refusal
from games import catalog
from games.interface import Action, Audience, Json, Result, Viewer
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
from matches.options import Options, has_other_set
from rooms.play import aborts, clock, faults
from rooms.play.append import Draft
from rooms.play.log import Logged
from rooms.play.log_reader import LogReader
from rooms.play.log_writer import LogWriter
from rooms.realtime import frames
from rooms.realtime.executor import UnavailableError
from rooms.realtime.runtime import Runtime
from rooms.realtime.topics import Topic

logger = logging.getLogger(__name__)

REPLAY_SLICE_SECONDS = 0.05  # after which a long replay lets the other matches move

# Looks at the match as it stands, and gives the seat and action to log, or raises a Refusal.
# What it asks of the game belongs inside `LiveMatch.running_game`.
Decision = Callable[[], tuple[int | None, Action]]


def deal(row: Match) -> Position:
    return Position.deal(catalog.rules(row.game, row.rules_version), bytes(row.seed), row.setup)


class LiveMatch:
    def __init__(
        self,
        row: Match,
        players: list[Player],
        reader: LogReader,
        writer: LogWriter,
        runtime: Runtime,
        after_commit: Callable[["LiveMatch", Logged], None],
        dealt: Position | None = None,
    ) -> None:
        self._reader, self._writer, self._after_commit = reader, writer, after_commit
        _, self._tasks, self.time = runtime
        self.row = row
        self.id = row.pk
        self.public_id = row.public_id
        self.options = msgspec.convert(row.options, Options)
        self.players = {player.seat: player.describe() for player in players}
        self.seats = {player.user_id: player.seat for player in players if player.user_id}
        self.bots = {player.seat: player.bot_level for player in players if player.bot_level}
        self.stakes = {player.seat: player.stake for player in players}
        self.topic = Topic()
        self.status_listeners: set[Callable[[], None]] = set()  # it ended, or a player dropped out
        self.busy = asyncio.Lock()  # one entry in flight at a time
        self.may_loop = has_other_set(row.options)
        self.move_seconds = 0.0  # of CPU, for the latest entry that this process worked out
        self.replay_seconds = 0.0  # of CPU, for all that it read from the log
        self.failed = False
        self.annulled = False
        self.read_at_start = False  # its log was empty when this process read it
        self.out = 0  # as in the match's Clock
        try:
            self.position = dealt or deal(row)
            faults.check(self.position, self.stakes)
        except Exception:
            self.position = faults.blank_position(0)
            self.fail("the deal")
        first_turn = clock.allowance(self.position, self.options) or 0
        self.deadline = recording.to_milliseconds(row.started_at) + first_turn

    @property
    def live(self) -> bool:
        return self.position.result is None

    @property
    def result(self) -> Result | None:
        return VOIDED if self.annulled else self.position.result

    # Writing

    async def commit(self, decide: Decision, only_if_overdue: bool = False) -> int:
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
                    if entry := await self._writer.write(draft):
                        self._log(entry, after)
                        try:
                            await self._advance(after, draft.out, entry)
                        finally:
                            self._after_commit(self, entry)
                        return after.ply
                    if only_if_overdue and up_to_date:  # too early: the next sweep tries again
                        raise Refusal("stale_ply")
                await self._read_log()
                up_to_date = True
        raise Refusal("game_failed")

    def _prepare(self, decide: Decision, only_if_overdue: bool) -> tuple[Draft, Position]:
        seat, action = decide()
        with self.running_game(seat, action):
            began = thread_time()
            after = self.position.after(seat, action)
            self.move_seconds = thread_time() - began
            faults.check(after, self.stakes)
        if seat is not None and (
            void := aborts.instead_of(self.row, self.players, seat, action, after)
        ):
            action, after = void, self.position.after(seat, void)
        with self.running_game(seat, action):
            text = msgspec.json.encode(action).decode()
            allowance = clock.allowance(after, self.options)
            draft = Draft(self.id, after.ply, seat, text, allowance, after.result, only_if_overdue)
            draft.bot_is_next, draft.out = after.turn in self.bots, self._out_in(after)
            draft.slow = self.options.slow
            if draft.slow and allowance:
                draft.passes_to = self._user_in(after.turn)
            if after.result:
                draft.winnings = after.winnings()
                draft.level = catalog.level_of(after.game, self.row.options.get("level"))
        if self.row.quick and isinstance(action, Void) and not action.played:
            draft.walkout = self._user_in(seat)
        return draft, after

    def _user_in(self, seat: int | None) -> int | None:
        return next((pk for pk, own in self.seats.items() if own == seat), None)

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
            faults.report(self.row, self.position.ply, entry)
            self._tasks.spawn(self._void())

    async def _void(self) -> None:
        while self.live:
            try:
                await self._writer.void(self.id)
                await self.catch_up()
            except UnavailableError:
                await asyncio.sleep(1)
            else:
                if self.live:  # it had ended already, with an entry that cannot be replayed
                    self.position = msgspec.structs.replace(self.position, result=VOIDED)
                    self._status_changed()

    # Following

    async def catch_up(self) -> None:
        async with self.busy:
            await self._read_log()

    async def receive(self, entries: list[Logged]) -> None:
        async with self.busy:
            await self._follow(entries)
            if not entries or entries[-1].ply > self.position.ply:
                await self._read_log()

    async def _read_log(self) -> None:
        if not self.live:
            return
        entries, deadline = await self._reader.news((self.id, self.position.ply))
        await self._follow(entries, deadline)
        if deadline:
            self.renew(deadline)

    async def _follow(self, entries: list[Logged], last_deadline: int | None = None) -> None:
        began = monotonic()
        for entry in entries:
            if entry.ply == self.position.ply + 1:
                if monotonic() - began >= REPLAY_SLICE_SECONDS:
                    await asyncio.sleep(0)
                    began = monotonic()
                deadline = last_deadline if entry is entries[-1] else None
                await self._advance(*self._replay(entry), entry, deadline)

    def _replay(self, entry: Logged) -> tuple[Position, int]:
        began = thread_time()
        try:
            after = self.position.after(entry.seat, read_logged(self.position.game, entry.action))
            faults.check(after, self.stakes)
            return after, self._out_in(after)
        except Exception:
            self.fail(f"seat {entry.seat}: {entry.action}")
            return faults.blank_position(entry.ply), self.out
        finally:
            self.replay_seconds += thread_time() - began

    async def _advance(
        self, after: Position, out: int, entry: Logged, deadline: int | None = None
    ) -> None:
        if after.result:
            await self.read_players()  # outcomes were stored with the result
        dropped_out = out != self.out
        self.position, self.out = after, out
        if deadline:
            self.deadline = deadline
        elif allowance := clock.allowance(after, self.options):
            self.deadline = entry.at + allowance
        self.topic.publish_by_role("game_event", self.viewer_of, self._frame)
        if after.result:
            self._publish_result("game_over")
        if after.result or dropped_out:
            self._status_changed()

    def _status_changed(self) -> None:
        for listener in self.status_listeners:
            listener()

    async def annul(self) -> None:
        """A moderator has voided the match since it ended."""
        if not self.annulled:
            await self.read_players()
            self.annulled = True
            self._publish_result("match_annulled")

    async def read_players(self) -> None:
        players = await self._reader.players(self.id)
        self.players = {player.seat: player.describe() for player in players}

    def renew(self, deadline: int) -> None:
        """Take up the stored deadline, which an outage may have moved."""
        moved, self.deadline = deadline != self.deadline, deadline
        if moved and self.options.seconds_a_turn:
            news = {
                "match": self.public_id,
                "ply": self.position.ply,
                "clock": self.describe_clock(),
            }
            self.topic.publish("clock_changed", news)

    # What viewers are sent

    def viewer_of(self, visitor_id: int) -> Viewer:
        return self.seats.get(visitor_id, Audience.SPECTATOR)

    def snapshot(self, viewer: Viewer) -> Json:
        return self._frame(viewer) | {
            "game": self.row.game,
            "seat": viewer if isinstance(viewer, int) else None,
            "players": list(self.players.values()),
            "commitment": self.row.commitment,
            "rated": self.options.rated,
            "options": self.row.options,
            "result": self.result,
            "annulled": self.annulled,
        }

    def _frame(self, viewer: Viewer) -> Json:
        position = self.position
        try:
            events = frames.encoded(position.events_for(viewer))
            view = frames.encoded(position.view(viewer))
            prompt = frames.encoded(position.prompt(viewer))
        except Exception:
            self.fail(f"what {viewer} sees")
            events, view, prompt = map(frames.encoded, ([], {}, []))
        return {
            "match": self.public_id,
            "ply": position.ply,
            "events": events,
            "turn": position.turn,
            "view": view,
            "prompt": prompt,
            "clock": self.describe_clock(),
            "abortable": aborts.abortable(self.row, self.players, position),
        }

    def describe_clock(self) -> Json | None:
        return clock.describe(self.position, self.options, self.deadline, self.time.now())

    def _publish_result(self, event: str) -> None:
        players = list(self.players.values())
        self.topic.publish(
            event, {"match": self.public_id, "result": self.result, "players": players}
        )
