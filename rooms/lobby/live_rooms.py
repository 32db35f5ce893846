"""The rooms that this process holds: those with a member connected here."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Concatenate, ParamSpec

from accounts.refusals import Refusal
from rooms.lobby import seats
from rooms.lobby.change import Change, commit, move_on
from rooms.lobby.live_room import LiveRoom, Whereabouts
from rooms.lobby.state import RoomState, read_states
from rooms.models import Member
from rooms.play.live_matches import LiveMatches
from rooms.realtime.batcher import Batcher
from rooms.realtime.bus import Bus
from rooms.realtime.connections import Connections, Visitor
from rooms.realtime.queries import differences
from rooms.realtime.runtime import Runtime

P = ParamSpec("P")
States = Mapping[int, RoomState | None]
Changed = tuple[list[int], list[int]]  # rooms, and visitors who may have come into one
SERVER = 0  # in place of a visitor, for a change that nobody asked for


class LiveRooms:
    def __init__(
        self, connections: Connections, matches: LiveMatches, bus: Bus, runtime: Runtime
    ) -> None:
        self._matches, self._bus = matches, bus
        self._database, self._tasks, self._time = runtime
        self._where = Whereabouts(connections)
        self._refreshes: Batcher[Changed, None] = Batcher(self._tasks, self._refresh)
        self.held: dict[int, LiveRoom] = {}

    def of(self, visitor_id: int) -> LiveRoom | None:
        return self._where.rooms.get(visitor_id)

    def forget(self, visitor: Visitor) -> None:
        """Their last connection to this process has closed."""
        self._where.member_ids.pop(visitor.visitor_id, None)
        if room := self.of(visitor.visitor_id):
            room.release(visitor)

    async def change(
        self,
        visitor_id: int,
        steps: Callable[Concatenate[Change, P], object],
        *args: P.args,
        **_: P.kwargs,
    ) -> None:
        """Commit a change, then announce it everywhere."""
        states = await self._database.run(commit, visitor_id, self._time, steps, *args)
        if not states:
            return
        members = (pk for state in states.values() if state for pk in state.members)
        self._bus.publish("rooms", (list(states), [visitor_id] if visitor_id else list(members)))
        # One at a time, so that a room left is told of before the room entered.
        for pk, state in sorted(states.items(), key=lambda item: _has(item[1], visitor_id)):
            await self._follow({pk: state})
            if state and state.playing and pk in self.held and (match := self.held[pk].match):
                self._matches.after_commit(match)

    def move_on(self, room_id: int) -> asyncio.Task[None]:
        return self._tasks.spawn(self.change(SERVER, move_on, room_id))

    async def resume(self, visitor_id: int) -> bool:
        """Start the match that was waiting for a visitor who is back. False if none starts."""
        if (room := self.of(visitor_id)) and room.state.waits_for(visitor_id):
            with suppress(Refusal):  # whoever asks to start is told why not
                await self.change(visitor_id, seats.resume)
                return room.state.playing
        return False

    async def changed(self, room_ids: Collection[int]) -> None:
        """Announce a change that was committed some other way."""
        if room_ids:
            self._bus.publish("rooms", (list(room_ids), []))
            await self.refresh(room_ids, ())

    def receive(self, changes: list[Changed]) -> None:
        """Follow changes that another process committed."""
        for room_ids, visitor_ids in changes:
            self._tasks.spawn(self.refresh(room_ids, visitor_ids))

    async def locate(self, visitor_id: int) -> None:
        """Ask the database where a visitor is, and what that room looks like now."""
        # Nobody comes or goes without changing a room's version, which is quicker to ask for.
        room = self.of(visitor_id)
        if room is None or await self._stale({room.state.id: room.state.version}):
            await self.refresh([room.state.id] if room else [], [visitor_id])

    async def refresh(self, room_ids: Collection[int], visitor_ids: Collection[int]) -> None:
        """Read these rooms and these visitors' rooms again, where they concern this process."""
        rooms = [pk for pk in room_ids if pk in self.held]
        visitors = [pk for pk in visitor_ids if pk in self._where.visitors]
        if rooms or visitors:
            await self._refreshes.submit((rooms, visitors))

    async def _refresh(self, wanted: list[Changed]) -> None:
        rooms = [pk for room_ids, _ in wanted for pk in room_ids]
        visitors = [pk for _, visitor_ids in wanted for pk in visitor_ids]
        await self._follow(await self._database.run(_read, rooms, visitors))

    async def catch_up(self) -> None:
        versions = {pk: room.state.version for pk, room in self.held.items()}
        # A visitor who is in a room cannot leave it without changing its version.
        roomless = dict.fromkeys(self._where.visitors.keys() - self._where.rooms.keys(), -1)
        stale = await self._stale(versions)
        placed = await self._database.run(differences, roomless, "rooms_member", "visitor", "id")
        moved = [v.visitor_id for pk in stale if pk in self.held for v in self.held[pk].topic]
        await self.refresh(stale, [*placed, *moved])
        for pk, room in list(self.held.items()):
            if room.topic or room.busy.locked():
                room.show_spectator_count()
            else:
                room.discard()
                del self.held[pk]

    async def _stale(self, versions: Mapping[int, int]) -> Collection[int]:
        return await self._database.run(differences, versions, "rooms_room", "id", "version")

    async def _follow(self, states: States) -> None:
        here, steps = self._where.visitors.keys(), []
        for pk, state in states.items():
            if pk not in self.held and state and not here.isdisjoint(state.members):
                self.held[pk] = LiveRoom(
                    state, self._where, self._matches, self._time, self.move_on
                )
            if pk in self.held:
                steps.append(self.held[pk].follow(state))
        await (steps[0] if len(steps) == 1 else asyncio.gather(*steps))


def _has(state: RoomState | None, visitor_id: int) -> bool:
    return state is not None and visitor_id in state.members


def _read(room_ids: list[int], visitor_ids: list[int]) -> States:
    theirs = Member.objects.filter(visitor__in=visitor_ids).values_list("room_id", flat=True)
    return read_states({*room_ids, *theirs})
