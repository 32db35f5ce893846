"""The rooms that this process holds: those with a member connected here."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from accounts.refusals import Refusal
from rooms.lobby import room_sets, seats
from rooms.lobby.change import Change, commit, move_on
from rooms.lobby.live_room import LiveRoom, Whereabouts
from rooms.lobby.state import RoomState
from rooms.lobby.state_reader import read_states, read_states_of
from rooms.play.live_matches import LiveMatches
from rooms.realtime.batcher import Batcher
from rooms.realtime.bus import Bus, Subject
from rooms.realtime.connections import Connections, Visitor
from rooms.realtime.queries import differences
from rooms.realtime.runtime import Runtime

P = ParamSpec("P")
T = TypeVar("T")
States = Mapping[int, RoomState | None]
Changed = tuple[list[int], list[int]]  # rooms, and visitors who may have come into one
SERVER = 0  # in place of a visitor, for a change that nobody asked for
CHANGED, CHAT = "changed", "chat"  # what the bus tells of a room


class LiveRooms:
    def __init__(
        self, connections: Connections, matches: LiveMatches, bus: Bus, runtime: Runtime
    ) -> None:
        self._matches = matches
        self._database, self._tasks, self._time = runtime
        self._where = Whereabouts(connections)
        self._refreshes: Batcher[Changed, None] = Batcher(self._tasks, self._refresh)
        self.held: dict[int, LiveRoom] = {}
        self.on_chat: Callable[[], object] = lambda: None  # a line was said on another process
        self._rooms = Subject(bus, "room", list[str], self._hear_of_room)
        self._visitors = Subject(bus, "visitor", list[None], lambda pk, _: self._hear([], [pk]))

    def of(self, visitor_id: int) -> LiveRoom | None:
        return self._where.rooms.get(visitor_id)

    def expect(self, visitor_id: int) -> None:
        """They have connected to this process, and another may put them in a room."""
        self._visitors.follow(visitor_id)

    def forget(self, visitor: Visitor) -> None:
        """Their last connection to this process has closed."""
        self._visitors.unfollow(visitor.visitor_id)
        self._where.member_ids.pop(visitor.visitor_id, None)
        if room := self.of(visitor.visitor_id):
            room.release(visitor)

    async def change(
        self,
        visitor_id: int,
        steps: Callable[Concatenate[Change, P], T],
        *args: P.args,
        **_: P.kwargs,
    ) -> T:
        """Commit a change, then announce it everywhere. Returns what `steps` did."""
        result, states = await self._database.write(commit, visitor_id, self._time, steps, *args)
        if states:
            await self._announce(visitor_id, states)
        return result

    async def _announce(self, visitor_id: int, states: States) -> None:
        for pk in states:
            self._rooms.publish(pk, CHANGED)
        members = (pk for state in states.values() if state for pk in state.members)
        for pk in [visitor_id] if visitor_id else members:
            self._visitors.publish(pk)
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

    async def changed(self, room_ids: Collection[int], arrived: Collection[int] = ()) -> None:
        """Announce a change that was committed some other way, and find these visitors' rooms."""
        for pk in room_ids:
            self._rooms.publish(pk, CHANGED)
        await self.refresh(room_ids, arrived)

    def announce_chat(self, room_id: int) -> None:
        self._rooms.publish(room_id, CHAT)

    def _hear_of_room(self, pk: int, news: list[str]) -> None:
        if CHAT in news:
            self.on_chat()
        if set(news) != {CHAT}:
            self._hear([pk], [])

    def _hear(self, room_ids: list[int], visitor_ids: list[int]) -> None:
        """Follow a change that another process committed."""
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
                self._rooms.unfollow(pk)

    async def follow_sets(self) -> None:
        """Tell rooms of a new version of their set, or that it can no longer be played."""
        shown = {pk: room.state.card_set for pk, room in self.held.items() if room.state.card_set}
        if shown:
            await self.changed(await self._database.run(room_sets.mark_outdated, shown))

    async def _stale(self, versions: Mapping[int, int]) -> Collection[int]:
        return await self._database.run(differences, versions, "rooms_room", "id", "version")

    async def _follow(self, states: States) -> None:
        here, steps = self._where.visitors.keys(), []
        for pk, state in states.items():
            if pk not in self.held and state and not here.isdisjoint(state.members):
                self.held[pk] = LiveRoom(
                    state, self._where, self._matches, self._time, self.move_on
                )
                self._rooms.follow(pk)
            if pk in self.held:
                steps.append(self.held[pk].follow(state))
        await (steps[0] if len(steps) == 1 else asyncio.gather(*steps))


def _has(state: RoomState | None, visitor_id: int) -> bool:
    return state is not None and visitor_id in state.members


def _read(room_ids: list[int], visitor_ids: list[int]) -> States:
    theirs = read_states_of(visitor_ids)
    return theirs | read_states(set(room_ids) - theirs.keys())
