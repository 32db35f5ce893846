"""Enforces every match's deadline, whether or not its players are connected here."""

import asyncio
from contextlib import suppress
from operator import itemgetter
from time import thread_time

import msgspec
from django.db.models import QuerySet
from django.db.models.functions import Greatest, Least

from accounts import sql
from accounts.refusals import Refusal
from games.interface import Action, Json
from games.position import TIMEOUTS_TO_LOSE, Position, Timeout, Void
from rooms.models import Clock
from rooms.play import downtime
from rooms.play.bots import quick_move
from rooms.play.clock import LONGEST_RENEWAL_MS
from rooms.play.live_match import LiveMatch
from rooms.play.live_matches import LiveMatches
from rooms.realtime.heartbeat import Heartbeat
from rooms.realtime.queries import lock
from rooms.realtime.runtime import Runtime

# More than the time between two sweeps, and less than the shortest turn. So only a turn that is
# about to run out needs a timer, and a move never has to set or cancel one.
LOOK_AHEAD_MS = 1500
MOST_PER_SWEEP = 1000
MOST_SLOW_PER_SWEEP = 25  # each is a replay and an ending, which live moves would wait behind
STALL_MS = 200
HEAD_START_MS = 250  # for the processes that hold a match, so that the others need not read it
MOST_ACTIONS_IN_A_TURN = 200
# A stand-in's turn is worked out on the event loop and sent as one frame, so past these it ends.
STAND_IN_CPU_SECONDS = 0.25
STAND_IN_EVENTS = 200
_DUE = f"""FROM (
    SELECT * FROM (
        SELECT match_id, deadline FROM rooms_clock WHERE NOT slow AND deadline <= %s
        ORDER BY deadline LIMIT {MOST_PER_SWEEP}
    ) live UNION ALL
    SELECT match_id, deadline + {downtime.TOTAL_SQL} FROM (
        SELECT match_id, deadline FROM rooms_clock
        WHERE slow AND deadline <= %s - {downtime.TOTAL_SQL}
        ORDER BY deadline LIMIT {MOST_SLOW_PER_SWEEP}
    ) slow_ones
) due"""


class Deadlines:
    def __init__(self, matches: LiveMatches, heartbeat: Heartbeat, runtime: Runtime) -> None:
        self._matches, self._heartbeat = matches, heartbeat
        self._database, self._tasks, self._time = runtime
        self._timers: dict[tuple[int, int], asyncio.Task[None]] = {}  # by match and deadline

    async def sweep(self) -> None:
        """Set a timer for each deadline that is near, and wait for those that have passed."""
        now = self._time.now()
        for key in await self._database.run(_due_by, now + LOOK_AHEAD_MS):
            is_ours = key[0] in self._matches.held or self._heartbeat.alone
            if key not in self._timers and (is_ours or key[1] + HEAD_START_MS <= now):
                self._timers[key] = self._tasks.spawn(self._enforce(*key))
        if overdue := [timer for (_, deadline), timer in self._timers.items() if deadline <= now]:
            await asyncio.wait(overdue)

    async def _enforce(self, match_id: int, deadline: int) -> None:
        try:
            # A timer that still fires early is refused, and the next sweep sets another.
            await self._time.sleep_until(deadline)
            if self._time.now() - deadline > STALL_MS:
                # This process was held up. Moves that reached it meanwhile are read first.
                await asyncio.sleep(STALL_MS / 1000)
            match = await self._matches.open(match_id)
            await match.catch_up()
            with suppress(Refusal):
                await match.commit(lambda: _penalty(match), only_if_overdue=True)
        finally:
            del self._timers[match_id, deadline]


def renew(clocks: QuerySet[Clock], now: int) -> int:
    """Give each of these matches' players on turn a whole turn. Returns how many there are."""
    clocks = Clock.objects.filter(pk__in=lock(clocks))  # asked twice, the query might find more
    whole_turn = Least("allowance", LONGEST_RENEWAL_MS) + now
    return clocks.update(deadline=Greatest("deadline", whole_turn))


def _penalty(match: LiveMatch) -> tuple[int | None, Action]:
    seat = match.position.turn
    if seat is None or match.time.now() < match.deadline:
        raise Refusal("stale_ply")
    with match.running_game(seat):
        if seat in match.bots:  # a bot never loses on time
            return seat, quick_move(match.position, seat)
        if match.options.slow:
            return seat, Timeout(loses=True)
        if match.options.turn_seconds is None:
            return None, Void()
        stands_in = match.options.on_timeout == "bot"
        return seat, Timeout(_stand_in(match.position, seat) if stands_in else ())


def _stand_in(position: Position, seat: int) -> tuple[Json, ...]:
    """The whole turn, as a bot would play it."""
    if position.timeouts[seat] + 1 >= TIMEOUTS_TO_LOSE:
        return ()
    played: list[Json] = []
    turn_began, events, stop_at = position.turn_began, 0, thread_time() + STAND_IN_CPU_SECONDS
    while position.turn == seat and position.turn_began == turn_began:
        if len(played) == MOST_ACTIONS_IN_A_TURN:
            raise RuntimeError("The bot's turn never ends.")
        must_end = events >= STAND_IN_EVENTS or thread_time() > stop_at
        action = (must_end and _end_turn(position, seat)) or quick_move(position, seat)
        played.append(msgspec.to_builtins(action))
        position = position.after(seat, action)
        events += len(position.events)
    return tuple(played)


def _end_turn(position: Position, seat: int) -> Action | None:
    return next((a for a in position.prompt(seat) if a.__struct_config__.tag == "end_turn"), None)


def _due_by(time: int) -> list[tuple[int, int]]:
    due = sql.select("match_id, deadline", _DUE, time, time)
    return sorted(((pk, deadline) for pk, deadline in due), key=itemgetter(1))
