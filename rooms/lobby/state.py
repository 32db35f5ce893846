"""A room as it stood at one version."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from typing import Any

import msgspec

from accounts import blocks
from games import catalog
from games.interface import Game, Json
from matches.models import Match, bot_name
from matches.options import Options
from rooms.lobby import permissions
from rooms.lobby.formats import format_of
from rooms.lobby.seating import Role, RoomEvent, Seating
from rooms.models import Member, Room
from rooms.realtime.queries import select


@dataclass(slots=True)
class MemberState:
    """Its fields are the columns that are read. SQLite gives 0 or 1 for a `bool`."""

    id: int
    visitor: int | None
    user__username: str | None
    user__bot: bool | None
    bot_level: str
    player: bool
    seat: int | None
    hero: str
    ready: bool
    part: str
    missed: int
    away_since: int | None

    @property
    def username(self) -> str:
        return self.user__username or bot_name(self.bot_level)

    @property
    def dealt_in(self) -> bool:
        return self.part == Member.Part.DEALT_IN

    def describe(self, playing: bool, now: int) -> Json:
        return {
            "username": self.username,
            "bot": bool(self.bot_level or self.user__bot),
            "level": self.bot_level or None,
            "connected": self.away_since is None,
            "hero": self.hero or None,
            "ready": bool(self.ready),
            "playing": playing,
            "missed": self.missed,
            "away_ms": None if self.away_since is None else max(0, now - self.away_since),
        }


@dataclass(slots=True)
class RoomState(Seating[MemberState]):
    id: int
    version: int
    events: list[RoomEvent]
    code: str
    name: str
    game: Game[Any]
    options: Options
    all_options: Json
    public: bool
    quick: bool
    start: str
    host_id: int
    host: str
    match_id: int | None
    playing: bool
    annulled: bool  # its latest match
    due_at: int | None
    awaits_result: bool
    players: Sequence[MemberState]
    members: dict[int, int]  # visitor -> member, spectators included
    spectators: int
    blocked: list[tuple[int, int]]
    out: int = 0  # known only where the match is held

    def blocks(self) -> list[tuple[int, int]]:
        return self.blocked

    def player(self, member_id: int | None) -> MemberState | None:
        return next((player for player in self.players if player.id == member_id), None)

    def role_of(self, visitor: int) -> Role:
        player = self.player(self.members.get(visitor))
        seat = player.seat if player else None
        return Role(visitor in self.members, visitor > 0, visitor == self.host_id, seat)

    def describe(self, role: Role, now: int) -> Json:
        seats = map(self.at, range(self.game.seats))
        return {
            "code": self.code,
            "name": self.name or None,
            "game": self.game.name,
            "options": self.all_options,
            "public": self.public,
            "quick": self.quick,
            "start": self.start,
            "host": self.host,
            "seats": [seat and seat.describe(self.in_match(seat), now) for seat in seats],
            "seat": role.seat,
            "spectators": self.spectators,
            "status": "playing" if self.playing else "waiting",
            "starts_in_ms": format_of(self.game).starts_in(self, now),
            "prompt": permissions.prompt(self, role, len(self.members)),
        }

    def waits_for(self, visitor: int) -> bool:
        own = self.at(self.role_of(visitor).seat)
        return own is not None and not self.playing and format_of(self.game).waits_for(self, own)


def read_states(room_ids: Collection[int]) -> dict[int, RoomState | None]:
    """None for a room that is gone."""
    states: dict[int, RoomState | None] = dict.fromkeys(room_ids)
    if not states:
        return states
    rooms = list(
        Room.objects.filter(pk__in=states, game__in=catalog.names()).values_list(
            *("id", "version", "events", "code", "name", "game", "options", "public", "quick"),
            *("start", "host_id", "host__username", "due_at", "awaits_result"),
            *("match_id", "match__status", "match__annulled_at"),
            named=True,
        )
    )
    members, versions = defaultdict(list), {}
    columns = ("room_id", "room__version", *(field.name for field in fields(MemberState)))
    rows = Member.objects.filter(room__in=states).values_list(*columns)
    for room_id, version, *row in select(*rows.query.sql_with_params(), len(columns)):
        members[room_id].append(MemberState(*row))
        versions[room_id] = version
    blocked = blocks.in_order(Member.objects.filter(room__in=states, player=True).values("user"))
    for room in rooms:
        if versions.get(room.id) == room.version:
            states[room.id] = _state(room, members[room.id], blocked)
    changed_meanwhile = [room.id for room in rooms if room.id in versions and not states[room.id]]
    return states | read_states(changed_meanwhile)


def _state(room: Any, members: list[MemberState], blocked: list[tuple[int, int]]) -> RoomState:
    players = sorted((member for member in members if member.player), key=lambda m: m.id)
    seated = {player.visitor for player in players if player.seat is not None}
    state = RoomState(
        id=room.id,
        version=room.version,
        events=[RoomEvent(*event) for event in room.events],
        code=room.code,
        name=room.name,
        game=catalog.latest(room.game),
        options=msgspec.convert(room.options, Options),
        all_options=room.options,
        public=room.public,
        quick=room.quick,
        start=room.start,
        host_id=room.host_id,
        host=room.host__username,
        match_id=room.match_id,
        playing=room.match__status == Match.Status.LIVE,
        annulled=room.match__annulled_at is not None,
        due_at=room.due_at,
        awaits_result=room.awaits_result,
        players=players,
        members={m.visitor: m.id for m in members if m.visitor},
        spectators=sum(m.seat is None and m.away_since is None for m in members),
        blocked=[pair for pair in blocked if seated.issuperset(pair)],
    )
    kept_out = format_of(state.game).kept_out(state)
    for player in players:
        player.ready &= player.visitor not in kept_out
    return state
