"""Hands newly stored chat lines to the connections of this process."""

from collections import defaultdict
from collections.abc import Iterable

from accounts.models import Block
from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Line
from rooms.play.live_matches import LiveMatches
from rooms.realtime.batcher import shared_runs
from rooms.realtime.bus import WHOLE_SITE, Bus, Subject
from rooms.realtime.connections import Connections
from rooms.realtime.feed import Feed
from rooms.realtime.open_tournaments import OpenTournaments
from rooms.realtime.runtime import Runtime
from rooms.realtime.topics import Subscriber, Topic

_Spoken = tuple[Line, set[int]]  # with those who have blocked its speaker


class ChatDelivery:
    def __init__(
        self,
        connections: Connections,
        rooms: LiveRooms,
        matches: LiveMatches,
        hall: Topic,
        tournaments: OpenTournaments,
        bus: Bus,
        runtime: Runtime,
    ) -> None:
        self._connections, self._rooms, self._hall = connections, rooms, hall
        self._matches, self._tournaments = matches, tournaments
        self._lines = Feed(runtime, Line, "room", self._is_held, _load_lines)
        self.deliver = shared_runs(runtime.tasks, self._deliver)
        rooms.on_chat = lambda: runtime.tasks.spawn(self.deliver())
        self._shouts = Subject(bus, "shouts", list[None], lambda *_: rooms.on_chat())
        self._shouts.follow(WHOLE_SITE)

    async def announce(self, room_id: int | None) -> None:
        """A line was just stored, in this room, or else somewhere that is no room."""
        if room_id:
            self._rooms.announce_chat(room_id)
        else:
            self._shouts.publish(WHOLE_SITE)
        await self.deliver()

    def _is_held(self, room_id: int) -> bool:
        return room_id in self._rooms.held

    async def _deliver(self) -> None:
        for line, blockers in await self._lines.read_new():
            if line.slow:
                self._deliver_in_match(line, blockers)
                continue
            audience = Topic(s for s in self._audience(line) if s.visitor_id not in blockers)
            if line.tournament:
                audience.publish("say", line.describe() | {"tournament": line.tournament})
            else:
                audience.publish("say" if line.room else "shout", line.describe())

    def _deliver_in_match(self, line: Line, blockers: set[int]) -> None:
        if line.match and (match := self._matches.held.get(line.match)):
            unhearing = blockers | (match.seats.keys() if line.aside else set())
            audience = Topic(s for s in match.topic if s.visitor_id not in unhearing)
            audience.publish("say", line.describe() | {"match": match.public_id})

    def _audience(self, line: Line) -> Iterable[Subscriber]:
        if line.tournament:
            return self._tournaments.topics.get(line.tournament, ())
        if line.room is None:
            roomless = {c for c in self._connections.all if not self._rooms.of(c.visitor_id)}
            return self._hall | roomless
        if (room := self._rooms.held.get(line.room)) is None:
            return ()
        unhearing = {player.visitor for player in room.state.seated} if line.aside else set()
        return (visitor for visitor in room.topic if visitor.visitor_id not in unhearing)


def _load_lines(ids: set[int]) -> list[_Spoken]:
    lines = list(
        Line.objects.filter(pk__in=ids, hidden=False).select_related("user").order_by("pk")
    )
    blockers = defaultdict(set)
    for block in Block.objects.filter(blocked__in={line.user_id for line in lines}):
        blockers[block.blocked_id].add(block.blocker_id)
    return [(line, blockers[line.user_id]) for line in lines]
