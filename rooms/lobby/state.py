"""A room as it stood at one version."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from accounts import sql
from games import catalog
from games.interface import Game, Json
from matches.models import Match, bot_name
from matches.options import Options
from rooms.lobby import permissions
from rooms.lobby.formats import format_of
from rooms.lobby.seating import Role, RoomEvent, Seating
from rooms.models import Member


@dataclass(slots=True)
class MemberState:
    """Its fields are the columns of _MEMBERS. SQLite gives 0 or 1 for a `bool`."""

    id: int
    visitor: int | None
    user_name: str | None
    user_is_bot: bool | None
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
        return self.user_name or bot_name(self.bot_level)

    @property
    def dealt_in(self) -> bool:
        return self.part == Member.Part.DEALT_IN

    @property
    def in_other_match(self) -> bool:
        return bool(self.ready) and self.part == Member.Part.SAT_OUT

    def describe(self, playing: bool, now: int) -> Json:
        return {
            "user_id": self.visitor,
            "username": self.username,
            "bot": bool(self.bot_level or self.user_is_bot),
            "level": self.bot_level or None,
            "connected": self.away_since is None,
            "hero": self.hero or None,
            "ready": bool(self.ready),
            "playing": playing,
            "in_other_match": self.in_other_match,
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


_MEMBERS = """
    SELECT {gather}({array}(
        member.id, visitor, username, bot, bot_level, player, seat, hero, ready, part, missed,
        away_since
    ))
    FROM rooms_member member LEFT JOIN accounts_user ON accounts_user.id = user_id
    WHERE room_id = room.id
"""
_BLOCKS = """
    SELECT {gather}({array}(block.id, blocker_id, blocked_id))
    FROM rooms_member one
    JOIN rooms_member other ON other.room_id = one.room_id AND other.seat IS NOT NULL
    JOIN accounts_block block ON blocker_id = one.visitor AND blocked_id = other.visitor
    WHERE one.room_id = room.id AND one.seat IS NOT NULL
"""
_COLUMNS = f"""
    room.id, version, {{json}}(events), code, name, room.game, {{json}}(room.options), public,
    room.quick, start, host_id, host.username, due_at, awaits_result, match_id, status,
    annulled_at IS NOT NULL, {{json}}(({_MEMBERS})), {{json}}(({_BLOCKS}))
"""
_ROOMS = """
    FROM rooms_room room JOIN accounts_user host ON host.id = host_id
    LEFT JOIN matches_match ON matches_match.id = match_id WHERE room.id
"""


class _Row(NamedTuple):
    id: int
    version: int
    events: list[Any]
    code: str
    name: str
    game: str
    options: Json
    public: bool
    quick: bool
    start: str
    host_id: int
    host: str
    due_at: int | None
    awaits_result: bool
    match_id: int | None
    status: str | None
    annulled: bool
    members: list[Any] | None
    blocks: list[Any] | None


def read_states(room_ids: Collection[int]) -> dict[int, RoomState | None]:
    """None for a room that is gone. One statement, so that each room is whole at one version."""
    found = _read("{in}", list(room_ids)) if room_ids else {}
    return dict.fromkeys(room_ids) | found


def read_states_of(visitor_ids: Collection[int]) -> dict[int, RoomState]:
    theirs = "IN (SELECT room_id FROM rooms_member WHERE visitor {in})"
    return _read(theirs, list(visitor_ids)) if visitor_ids else {}


def _read(which: str, ids: list[int]) -> dict[int, RoomState]:
    rows = (_Row(*row) for row in sql.select(_COLUMNS, _ROOMS + which, ids))
    games = catalog.names()
    return {row.id: _state(row) for row in rows if row.game in games and row.members}


def _state(room: _Row) -> RoomState:
    members = [MemberState(*row) for row in room.members or ()]
    players = sorted((member for member in members if member.player), key=lambda m: m.id)
    state = RoomState(
        id=room.id,
        version=room.version,
        events=[RoomEvent(*event) for event in room.events],
        code=room.code,
        name=room.name,
        game=catalog.latest(room.game),
        options=msgspec.convert(room.options, Options),
        all_options=room.options,
        public=bool(room.public),
        quick=bool(room.quick),
        start=room.start,
        host_id=room.host_id,
        host=room.host,
        match_id=room.match_id,
        playing=room.status == Match.Status.LIVE,
        annulled=bool(room.annulled),
        due_at=room.due_at,
        awaits_result=bool(room.awaits_result),
        players=players,
        members={m.visitor: m.id for m in members if m.visitor},
        spectators=sum(m.seat is None and m.away_since is None for m in members),
        blocked=[(blocker, blocked) for _, blocker, blocked in sorted(room.blocks or ())],
    )
    kept_out = format_of(state.game).kept_out(state)
    for player in players:
        player.ready &= player.visitor not in kept_out
    return state
