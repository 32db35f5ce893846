"""One process's cache of a room.

Events come from the room's stored versions. So the process that made a change, one that heard of
it and one that found it a second later all announce the same thing.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace

from games.interface import Json
from matches import recording
from rooms.lobby.state import RoomState
from rooms.play.live_match import LiveMatch
from rooms.play.live_matches import LiveMatches
from rooms.realtime.connections import Connections
from rooms.realtime.time import DatabaseTime
from rooms.realtime.topics import Subscriber, Topic


class Whereabouts:
    """The room of each visitor on this process."""

    def __init__(self, connections: Connections) -> None:
        self.visitors = connections.visitors
        self.rooms: dict[int, LiveRoom] = {}
        self.member_ids: dict[int, int] = {}  # of each one's latest membership


class LiveRoom:
    def __init__(
        self,
        state: RoomState,
        whereabouts: Whereabouts,
        matches: LiveMatches,
        time: DatabaseTime,
        move_on: Callable[[int], object],
    ) -> None:
        """`move_on` is given the room's id when a match ends whose result its format awaits."""
        self._whereabouts, self._matches, self._time = whereabouts, matches, time
        self._move_on = move_on
        self.state = replace(state, match_id=None, playing=False)
        self.topic = Topic()
        self.match: LiveMatch | None = None
        self.busy = asyncio.Lock()
        self._announced = self._closed = False
        self._spectators_shown = state.spectators

    def describe(self, visitor_id: int) -> Json:
        return self.state.describe(self.state.role_of(visitor_id), self._time.now())

    def look(self, visitor_id: int) -> Json:
        snapshot = self.match and self.match.snapshot(self.match.viewer_of(visitor_id))
        return {"room": self.describe(visitor_id), "match": snapshot}

    async def follow(self, state: RoomState | None) -> None:
        """Move on to a stored state; None if the room is gone."""
        async with self.busy:
            if self._closed:
                return
            if state and self._announced and state.version <= self.state.version:
                self._admit()
                return
            same_match = state is not None and state.match_id == self.state.match_id
            # The end of the last match is told before whatever came after it.
            if self.match and not (state and state.playing and same_match):
                await self.match.catch_up()
            if self.match and state and state.annulled and same_match:
                await self.match.annul()
            if state is None:
                self._close()
            elif state.match_id is None or same_match:
                self._announce(state, self.match)
            else:
                await self._follow_new_match(state, await self._matches.open(state.match_id))

    async def _follow_new_match(self, state: RoomState, match: LiveMatch) -> None:
        # A player who is listening must get the start at ply 0, then every entry.
        visitors = self._whereabouts.visitors
        players = [visitors[p.visitor] for p in state.seated if p.visitor in visitors]
        is_new = any(e.name == "room_created" and e.version == state.version for e in state.events)
        is_news = (state.playing or self._announced or is_new) and not state.annulled
        if is_news and any(player.listening for player in players):
            self._announce(state, match)
            if not match.read_at_start:  # or else every entry comes while it is held
                await match.catch_up()
        else:
            await match.catch_up()
            if state.annulled:
                await match.annul()
            self._announce(state, match)

    def release(self, visitor: Subscriber) -> None:
        self.topic.discard(visitor)
        if self.match:
            self.match.topic.discard(visitor)
        del self._whereabouts.rooms[visitor.visitor_id]

    def show_spectator_count(self) -> None:
        """Called once a second: a crowd that arrives must not cost a frame each for everybody."""
        if self._spectators_shown != self.state.spectators:
            self._publish(self.topic, "room_changed")

    def discard(self) -> None:
        self._closed = True
        self._set_match(None)

    def _match_status_changed(self) -> None:
        self.state = _as_at(self.match, self.state)
        self._publish(self.topic, "room_changed")
        if self.state.awaits_result and not self.state.playing:
            self._move_on(self.state.id)

    def _announce(self, state: RoomState, match: LiveMatch | None) -> None:
        before, is_new_match = self.state, match is not self.match
        self.state = state = _as_at(match, state)
        self._set_match(match)
        stayed = set(self.topic)
        arrived = self._admit()
        if self._announced:
            events = [event for event in state.events if event.version > before.version]
        else:  # of its past, only how they came in concerns those who are here
            own = {state.members[visitor.visitor_id] for visitor in arrived}
            events = [event for event in state.events if event.member_id in own]
        self._announced = True

        # A player who came and went in between is in neither state.
        left = [
            (p, e) for e in events if e.name == "player_left" and (p := before.player(e.member_id))
        ]
        came = [
            (p, e) for e in events if e.name != "player_left" and (p := state.player(e.member_id))
        ]
        for player, event in left:
            self._publish(stayed, event.name, **player.identify(), reason=event.reason)
        for visitor in stayed:
            if visitor.visitor_id not in state.members:
                if all(player.visitor != visitor.visitor_id for player, _ in left):
                    self._publish([visitor], "room_changed")
                self.release(visitor)
        for player, event in came:
            if event.name == "room_created":
                self._publish((v for v in self.topic if v.visitor_id == player.visitor), event.name)
            else:
                self._publish(self.topic, event.name, **player.identify())
        if not (left or came):
            self._publish(self.topic if _differ(before, state) else arrived, "room_changed")

        if match and match.live and is_new_match:
            present = Topic(v for v in self.topic if v in stayed or v.visitor_id in match.seats)
            present.publish_by_role("game_start", match.viewer_of, match.snapshot)

    def _admit(self) -> list[Subscriber]:
        """Bring in the members who are connected to this process."""
        where, arrived = self._whereabouts, []
        for visitor_id, member_id in self.state.members.items():
            visitor = where.visitors.get(visitor_id)
            # Rooms' states arrive in any order, but a later membership has a higher id.
            if visitor is None or member_id < where.member_ids.get(visitor_id, 0):
                continue
            where.member_ids[visitor_id] = member_id
            if (room := where.rooms.get(visitor_id)) is not self:
                if room:
                    room.release(visitor)
                where.rooms[visitor_id] = self
                arrived.append(visitor)
        self.topic.update(arrived)
        if self.match:
            self.match.topic.update(arrived)
        return list(arrived)

    def _set_match(self, match: LiveMatch | None) -> None:
        if self.match and self.match is not match:
            self.match.topic -= self.topic
            self.match.status_listeners.discard(self._match_status_changed)
        self.match = match
        if match:
            self._matches.hold(match)  # it may have been dropped as unused meanwhile
            match.topic |= self.topic
            match.status_listeners.add(self._match_status_changed)
            for player in self.state.players:  # they may have changed their name
                if player.visitor in match.seats:
                    match.players[match.seats[player.visitor]]["username"] = player.username

    def _close(self) -> None:
        self.state = replace(self.state, members={})
        self._publish(self.topic, "room_closed")
        for visitor in list(self.topic):
            self.release(visitor)
        self.discard()

    def _publish(self, to: Iterable[Subscriber], event: str, **more: object) -> None:
        state, now = self.state, self._time.now()
        if to is self.topic:
            self._spectators_shown = state.spectators
        Topic(to).publish_by_role(
            event, state.role_of, lambda role: {"room": state.describe(role, now), **more}
        )


def _as_at(match: LiveMatch | None, state: RoomState) -> RoomState:
    """The room as far as its match has been told."""
    series = state.series
    if match and series:  # an ending does not change the room's version
        result = match.result
        outcomes = tuple(recording.outcome(seat, result) if result else "" for seat in (0, 1))
        series = [*series[:-1], series[-1]._replace(outcomes=outcomes)]
    playing, out = bool(match and match.live), match.out if match else 0
    return replace(state, playing=playing, out=out, series=series)


def _differ(before: RoomState, after: RoomState) -> bool:
    """Apart from their spectators."""
    same = {name: getattr(before, name) for name in ("version", "events", "members", "spectators")}
    return replace(after, **same) != before
