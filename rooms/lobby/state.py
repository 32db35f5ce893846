"""A room as it stood at one version."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from games.catalog import GAMES
from games.interface import Json
from matches.models import Match, bot_name
from matches.options import Options
from rooms.models import Member, Room
from rooms.process.database import select


class Occupant(msgspec.Struct, frozen=True):
    """A player or a bot."""

    member_id: int
    visitor: int | None
    username: str
    bot: bool
    bot_level: str
    seat: int | None
    ready: bool
    away_since: int | None

    def describe(self, now: int) -> Json:
        return {
            "username": self.username,
            "bot": self.bot,
            "level": self.bot_level or None,
            "connected": self.away_since is None,
            "ready": self.ready,
            "away_ms": None if self.away_since is None else max(0, now - self.away_since),
        }


class Role(NamedTuple):
    """All that makes one viewer's description of a room differ from another's."""

    inside: bool = False
    signed_in: bool = False
    host: bool = False
    seat: int | None = None


class RoomState(msgspec.Struct, frozen=True):
    id: int
    version: int
    code: str
    name: str
    game: str
    options: Options
    public: bool
    quick: bool
    start: str
    host_id: int
    host: str
    match_id: int | None
    playing: bool
    players: dict[int, Occupant]  # by member
    seats: list[Occupant | None]
    members: dict[int, int]  # visitor -> member, spectators included
    spectators: int

    def role_of(self, visitor: int) -> Role:
        player = self.players.get(self.members.get(visitor, -1))
        seat = player.seat if player else None
        return Role(visitor in self.members, visitor > 0, visitor == self.host_id, seat)

    def describe(self, role: Role, now: int) -> Json:
        return {
            "code": self.code,
            "name": self.name or None,
            "game": self.game,
            "options": self.options,
            "public": self.public,
            "quick": self.quick,
            "start": self.start,
            "host": self.host,
            "seats": [occupant and occupant.describe(now) for occupant in self.seats],
            "seat": role.seat,
            "spectators": self.spectators,
            "status": "playing" if self.playing else "waiting",
            "prompt": [name for name, allowed in self._calls(role).items() if allowed],
        }

    def _calls(self, role: Role) -> dict[str, bool]:
        waiting, free_seat = not self.playing, None in self.seats
        if not role.inside:
            return {
                "join_room": role.signed_in and waiting and free_seat,
                "watch": self.options.spectators,
            }
        own = None if role.seat is None else self.seats[role.seat]
        people_seated = any(seat and seat.visitor for seat in self.seats)
        hosting = waiting and role.host
        by_consent = self.match_id is not None and (self.options.rated or self.quick)
        return {
            "ready": waiting and own is not None and not own.ready,
            "start_game": hosting and not free_seat and people_seated and not by_consent,
            "add_bot": hosting and free_seat and not self.options.rated,
            "clear_seat": hosting and any(seat and seat is not own for seat in self.seats),
            "kick": hosting and len(self.members) > 1,
            "take_seat": waiting and role.signed_in and free_seat,
            "unseat": waiting and own is not None,
            "leave_room": waiting or own is None,
            "close_room": hosting,
            "say": role.signed_in,
        }


class _MemberRow(NamedTuple):
    id: int
    room_id: int
    visitor: int | None
    user__username: str | None
    user__bot: bool | None
    bot_level: str
    player: bool
    seat: int | None
    ready: bool
    away_since: int | None


def read_states(room_ids: Collection[int]) -> dict[int, RoomState | None]:
    """None for a room that is gone.

    Members are read second. So they may be newer than the version, which the next catch-up
    mends, but never older, which nothing would.
    """
    states: dict[int, RoomState | None] = dict.fromkeys(room_ids)
    if not states:
        return states
    rooms = list(
        Room.objects.filter(pk__in=states).values_list(
            *("id", "version", "code", "name", "game", "options", "public", "quick", "start"),
            *("host_id", "host__username", "match_id", "match__status"),
            named=True,
        )
    )
    members = defaultdict(list)
    rows = Member.objects.filter(room__in=states).values_list(*_MemberRow._fields)
    for row in select(*rows.query.sql_with_params(), len(_MemberRow._fields)):
        member = _MemberRow(*row)
        members[member.room_id].append(member)
    return states | {room.id: _state(room, members[room.id]) for room in rooms if members[room.id]}


def _state(room: Any, members: list[_MemberRow]) -> RoomState:
    players = {
        m.id: Occupant(
            m.id,
            m.visitor,
            m.user__username or bot_name(m.bot_level),
            bool(m.bot_level or m.user__bot),
            m.bot_level,
            m.seat,
            bool(m.ready),
            m.away_since,
        )
        for m in members
        if m.player
    }
    by_seat = {player.seat: player for player in players.values()}
    return RoomState(
        id=room.id,
        version=room.version,
        code=room.code,
        name=room.name,
        game=room.game,
        options=msgspec.convert(room.options, Options),
        public=room.public,
        quick=room.quick,
        start=room.start,
        host_id=room.host_id,
        host=room.host__username,
        match_id=room.match_id,
        playing=room.match__status == Match.Status.LIVE,
        players=players,
        seats=[by_seat.get(seat) for seat in range(GAMES[room.game].seats)],
        members={m.visitor: m.id for m in members if m.visitor},
        spectators=sum(m.seat is None and m.away_since is None for m in members),
    )
