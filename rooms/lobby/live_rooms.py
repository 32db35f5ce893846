"""The rooms that this process holds: those with a member connected here."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from accounts.refusals import Refusal
from rooms.lobby import seats
from rooms.lobby.change import Change, commit
from rooms.lobby.live_room import LiveRoom
from rooms.lobby.state import RoomState, read_states
from rooms.models import Member
from rooms.process.batcher import Batcher
from rooms.process.database import differences
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.node import Node

P = ParamSpec("P")
States = Mapping[int, RoomState | None]
_Wanted = tuple[list[int], list[int]]  # rooms, visitors


class LiveRooms:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.held: dict[int, LiveRoom] = {}
        self._refreshes: Batcher[_Wanted, None] = Batcher(node.tasks, self._refresh)

    async def change(
        self,
        visitor: Visitor | None,
        steps: Callable[Concatenate[Change, P], object],
        *args: P.args,
        **_: P.kwargs,
    ) -> None:
        """Commit a change for a visitor, or for the server itself, then announce it everywhere."""
        node = self.node
        states = await node.database.run(
            commit, visitor.id if visitor else 0, node.time, steps, *args
        )
        if not states:
            return
        ring = node.doorbell.ring()
        ring.rooms.update(states)
        if visitor:
            ring.visitors.add(visitor.id)
        else:
            ring.visitors.update(v for state in states.values() if state for v in state.members)
        # One at a time, so that a room left is told of before the room entered.
        for pk, state in sorted(states.items(), key=lambda item: _has(item[1], visitor)):
            await self._follow({pk: state})
            if state and state.playing and pk in self.held and (table := self.held[pk].table):
                node.bots.wake(table)

    async def resume(self, visitor: Visitor) -> bool:
        """Start the match that was waiting for a visitor who is back. False if none starts."""
        if visitor.room and visitor.room.state.is_due_for(visitor.id):
            with suppress(Refusal):  # whoever asks to start is told why not
                await self.change(visitor, seats.resume)
                return bool(visitor.room and visitor.room.state.playing)
        return False

    async def changed(self, room_ids: Collection[int]) -> None:
        """Announce a change that was committed some other way."""
        if room_ids:
            self.node.doorbell.ring().rooms.update(room_ids)
            await self.refresh(room_ids, ())

    async def locate(self, visitor: Visitor) -> None:
        """Ask the database where a visitor is, and what that room looks like now."""
        # Nobody comes or goes without changing a room's version, which is quicker to ask for.
        if (room := visitor.room) and not await self._stale({room.state.id: room.state.version}):
            return
        await self.refresh([visitor.room.state.id] if visitor.room else [], [visitor.id])

    async def refresh(self, room_ids: Collection[int], visitor_ids: Collection[int]) -> None:
        """Read these rooms and these visitors' rooms again, where they concern this process."""
        rooms = [pk for pk in room_ids if pk in self.held]
        visitors = [pk for pk in visitor_ids if pk in self.node.visitors.here]
        if rooms or visitors:
            await self._refreshes.submit((rooms, visitors))

    async def _refresh(self, wanted: list[_Wanted]) -> None:
        rooms = [pk for room_ids, _ in wanted for pk in room_ids]
        visitors = [pk for _, visitor_ids in wanted for pk in visitor_ids]
        await self._follow(await self.node.database.run(_read, rooms, visitors))

    async def catch_up(self) -> None:
        run = self.node.database.run
        versions = {pk: room.state.version for pk, room in self.held.items()}
        # A visitor who is in a room cannot leave it without changing its version.
        roomless = {pk: -1 for pk, v in self.node.visitors.here.items() if v.room is None}
        stale = await self._stale(versions)
        placed = await run(differences, roomless, "rooms_member", "visitor", "id")
        moved = [v.id for pk in stale if pk in self.held for v in self.held[pk].visitors]
        await self.refresh(stale, [*placed, *moved])
        for pk, room in list(self.held.items()):
            if room.visitors or room.busy.locked():
                room.show_spectator_count()
            else:
                room.put_away()
                del self.held[pk]

    async def _stale(self, versions: Mapping[int, int]) -> Collection[int]:
        return await self.node.database.run(differences, versions, "rooms_room", "id", "version")

    async def _follow(self, states: States) -> None:
        here = self.node.visitors.here
        steps = []
        for pk, state in states.items():
            if pk not in self.held and state and not here.keys().isdisjoint(state.members):
                self.held[pk] = LiveRoom(self.node, state)
            if pk in self.held:
                steps.append(self.held[pk].follow(state))
        await (steps[0] if len(steps) == 1 else asyncio.gather(*steps))


def _has(state: RoomState | None, visitor: Visitor | None) -> bool:
    return bool(state and visitor and visitor.id in state.members)


def _read(room_ids: list[int], visitor_ids: list[int]) -> States:
    theirs = Member.objects.filter(visitor__in=visitor_ids).values_list("room_id", flat=True)
    return read_states({*room_ids, *theirs})
