"""Enforces every match's deadline, whether or not its players are connected here."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec

from accounts.refusals import Refusal
from games.interface import Action, Json
from games.position import TIMEOUTS_TO_LOSE, Position, Timeout, Void
from rooms.models import Clock
from rooms.play.bots import quick_move
from rooms.play.table import Table

if TYPE_CHECKING:
    from rooms.node import Node

# More than the time between two sweeps, and less than the shortest turn. So only a turn that is
# about to run out needs a timer, and a move never has to set or cancel one.
LOOK_AHEAD_MS = 1500
MOST_PER_SWEEP = 1000
TIMER_SLACK_MS = 5
STALL_MS = 200
MOST_ACTIONS_IN_A_TURN = 200


class Deadlines:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.watched: dict[int, int] = {}  # match -> the deadline that a timer is waiting for

    async def sweep(self) -> None:
        near = await self.node.database.run(_due_by, self.node.time.now() + LOOK_AHEAD_MS)
        for match_id, deadline in near:
            if self.watched.get(match_id) != deadline:
                self.watched[match_id] = deadline
                self.node.tasks.spawn(self._enforce(match_id, deadline))

    async def _enforce(self, match_id: int, deadline: int) -> None:
        try:
            await self._wait_until(deadline)
            table = await self.node.tables.open(match_id)
            await table.catch_up()
            with suppress(Refusal):
                await table.enter(lambda: self._penalty(table), only_if_overdue=True)
        finally:
            if self.watched.get(match_id) == deadline:
                del self.watched[match_id]

    async def _wait_until(self, deadline: int) -> None:
        # A timer that still fires early is refused, and the next sweep sets another.
        await asyncio.sleep((deadline + TIMER_SLACK_MS - self.node.time.now()) / 1000)
        if self.node.time.now() - deadline > STALL_MS:
            # This process was held up. Moves that reached it meanwhile are read first.
            await asyncio.sleep(STALL_MS / 1000)

    def _penalty(self, table: Table) -> tuple[int | None, Action]:
        seat = table.position.turn
        if seat is None or self.node.time.now() < table.deadline:
            raise Refusal("stale_ply")
        with table.running_game(seat):
            if seat in table.bots:  # a bot never loses on time
                return seat, quick_move(table.position, seat)
            if table.options.turn_seconds is None:
                return None, Void()
            stands_in = table.options.on_timeout == "bot"
            return seat, Timeout(_stand_in(table.position, seat) if stands_in else ())


def _stand_in(position: Position, seat: int) -> tuple[Json, ...]:
    """The whole turn, as a bot would play it."""
    if position.timeouts[seat] + 1 >= TIMEOUTS_TO_LOSE:
        return ()
    played: list[Json] = []
    turn_began = position.turn_began
    while position.turn == seat and position.turn_began == turn_began:
        if len(played) == MOST_ACTIONS_IN_A_TURN:
            raise RuntimeError("The bot's turn never ends.")
        action = quick_move(position, seat)
        played.append(msgspec.to_builtins(action))
        position = position.after(seat, action)
    return tuple(played)


def _due_by(time: int) -> list[tuple[int, int]]:
    due = Clock.objects.filter(deadline__lte=time).order_by("deadline")
    return list(due.values_list("match_id", "deadline")[:MOST_PER_SWEEP])
