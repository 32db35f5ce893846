"""One process's cache of a room.

Events come from comparing one stored version with the next. So the process that made a change,
one that heard of it and one that found it a second later all announce the same thing.
"""

import asyncio
from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from games.interface import Json
from rooms.lobby.state import Occupant, RoomState
from rooms.models import Room
from rooms.play import showing
from rooms.play.table import Table
from rooms.sockets import frames
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.node import Node


class LiveRoom:
    def __init__(self, node: "Node", state: RoomState) -> None:
        self.node = node
        # Until `follow` has run, nothing of the room has been announced.
        self.state = replace(state, version=0, match_id=None, playing=False)
        self.visitors: set[Visitor] = set()
        self.table: Table | None = None
        self.busy = asyncio.Lock()
        self.closed = False
        self._spectators_shown = state.spectators

    def describe(self, visitor: Visitor) -> Json:
        return self.state.describe(self.state.role_of(visitor.id), self.node.time.now())

    def look(self, visitor: Visitor) -> Json:
        table = self.table
        match = showing.snapshot(table, showing.viewer_of(table, visitor)) if table else None
        return {"room": self.describe(visitor), "match": match}

    async def follow(self, state: RoomState | None) -> None:
        """Move on to a stored state; None if the room is gone."""
        async with self.busy:
            if self.closed:
                return
            if state and state.version <= self.state.version:
                self._admit()
                return
            # The end of the last match is told before whatever came after it.
            if self.table and not (state and state.playing and state.match_id == self.table.id):
                await self.table.catch_up()
            if self.table and state and state.annulled and state.match_id == self.table.id:
                await self.table.annul()
            if state is None:
                self._close()
            elif state.match_id is None or state.match_id == self.state.match_id:
                self._announce(state, self.table)
            else:
                table = await self.node.tables.open(state.match_id)
                # A player who is listening must get the start at ply 0, then every entry.
                if state.annulled or not self._player_is_listening(state):
                    await table.catch_up()
                    if state.annulled:
                        await table.annul()
                    self._announce(state, table)
                else:
                    self._announce(state, table)
                    await table.catch_up()

    def release(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        visitor.room, visitor.seated = None, False

    def match_changed(self) -> None:
        """It ended, or a player dropped out."""
        self.state = _as_at(self.table, self.state)
        self._tell(self.visitors, "room_changed")

    def show_spectator_count(self) -> None:
        """Called once a second: a crowd that arrives must not cost a frame each for everybody."""
        if self._spectators_shown != self.state.spectators:
            self._tell(self.visitors, "room_changed")

    def put_away(self) -> None:
        self.closed = True
        self._set_table(None)

    def _announce(self, state: RoomState, table: Table | None) -> None:
        before, new_match = self.state, table is not self.table
        self.state = state = _as_at(table, state)
        self._set_table(table)
        stayed = set(self.visitors)
        arrived = self._admit()

        if before.version:
            joined = _only_in(state, before)
        else:
            joined = [p for v in arrived if (p := state.players.get(v.member_id))]
        left = _only_in(before, state) if before.version else []
        for player in left:
            reason = _why_left(player, before, state)
            self._tell(stayed, "player_left", username=player.username, reason=reason)
        for visitor in stayed:
            if visitor.id not in state.members:
                if all(player.visitor != visitor.id for player in left):
                    self._tell([visitor], "room_changed")
                self.release(visitor)

        if state.version == 1:
            self._tell(self.visitors, "room_created")
        elif joined:
            for player in joined:
                self._tell(self.visitors, "player_joined", username=player.username)
        elif not left:
            self._tell(self.visitors if _differ(before, state) else arrived, "room_changed")

        if table and table.live and new_match:
            present = (v for v in self.visitors if v in stayed or v.id in table.seats)
            showing.announce_start(table, present)

    def _admit(self) -> list[Visitor]:
        """Bring in the members who are connected to this process."""
        arrived = []
        for visitor_id, member_id in self.state.members.items():
            visitor = self.node.visitors.here.get(visitor_id)
            # Rooms' states arrive in any order, but a later membership has a higher id.
            if visitor is None or member_id < visitor.member_id:
                continue
            visitor.member_id = member_id
            if visitor.room is not self:
                if visitor.room:
                    visitor.room.release(visitor)
                visitor.room = self
                self.visitors.add(visitor)
                arrived.append(visitor)
            player = self.state.players.get(member_id)
            visitor.seated = player is not None and player.seat is not None
        return arrived

    def _set_table(self, table: Table | None) -> None:
        if self.table and self.table.room is self:
            self.table.room = None
        self.table = table
        if table:
            table.room = self
            self.node.tables.held[table.id] = table
            for player in self.state.players.values():  # a guest may have taken a name
                if player.visitor in table.seats:
                    table.players[table.seats[player.visitor]]["username"] = player.username

    def _player_is_listening(self, state: RoomState) -> bool:
        here = self.node.visitors.here
        seated = [here.get(seat.visitor) for seat in state.seats if seat and seat.visitor]
        is_news = state.playing or self.state.version > 0 or state.version == 1
        return is_news and any(visitor and visitor.listening for visitor in seated)

    def _close(self) -> None:
        self.state = replace(self.state, members={})
        self._tell(self.visitors, "room_closed")
        for visitor in list(self.visitors):
            self.release(visitor)
        self.put_away()

    def _tell(self, visitors: Iterable[Visitor], event: str, **more: str | None) -> None:
        state, now = self.state, self.node.time.now()
        if visitors is self.visitors:
            self._spectators_shown = state.spectators
        frames.broadcast_by(
            visitors,
            lambda visitor: state.role_of(visitor.id),
            event,
            lambda role: {"room": state.describe(role, now), **more},
        )


def _as_at(table: Table | None, state: RoomState) -> RoomState:
    """The room as far as its match has been told."""
    return replace(state, playing=bool(table and table.live), out=table.out if table else 0)


def _why_left(player: Occupant, before: RoomState, after: RoomState) -> str | None:
    """Absences are counted in the first change after a match at an open table."""
    moved_on = (after.due_at, after.match_id) != (before.due_at, before.match_id)
    counted = before.due_at == Room.AFTER_THE_MATCH and moved_on
    return "missed_hands" if counted and player.missed else None


def _only_in(state: RoomState, other: RoomState) -> list[Occupant]:
    return [player for pk, player in state.players.items() if pk not in other.players]


def _differ(before: RoomState, after: RoomState) -> bool:
    """Apart from their spectators."""
    same_crowd = replace(
        after, version=before.version, members=before.members, spectators=before.spectators
    )
    return same_crowd != before
