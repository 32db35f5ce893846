"""A room as it stood at one version."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from accounts import blocks
from games import catalog
from games.interface import Game, Json
from matches.models import Match, bot_name
from matches.options import Options
from rooms.lobby import rules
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
    hero: str
    ready: bool
    dealt_in: bool
    missed: int
    away_since: int | None

    def describe(self, playing: bool, now: int) -> Json:
        return {
            "username": self.username,
            "bot": self.bot,
            "level": self.bot_level or None,
            "connected": self.away_since is None,
            "hero": self.hero or None,
            "ready": self.ready,
            "playing": playing,
            "missed": self.missed,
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
    game: Game[Any]
    options: Options
    all_options: Json  # with the game's own
    public: bool
    quick: bool
    start: str
    host_id: int
    host: str
    match_id: int | None
    playing: bool
    annulled: bool  # its latest match
    players: dict[int, Occupant]  # by member
    seats: list[Occupant | None]
    members: dict[int, int]  # visitor -> member, spectators included
    kept_out: set[int]  # by a block, of the next match
    spectators: int
    due_at: int | None
    out: int = 0  # as in the match's Clock; known where its table is held

    def role_of(self, visitor: int) -> Role:
        player = self.players.get(self.members.get(visitor, -1))
        seat = player.seat if player else None
        return Role(visitor in self.members, visitor > 0, visitor == self.host_id, seat)

    def describe(self, role: Role, now: int) -> Json:
        return {
            "code": self.code,
            "name": self.name or None,
            "game": self.game.name,
            "options": self.all_options,
            "public": self.public,
            "quick": self.quick,
            "start": self.start,
            "host": self.host,
            "seats": [seat and seat.describe(self._in_match(seat), now) for seat in self.seats],
            "seat": role.seat,
            "spectators": self.spectators,
            "status": "playing" if self.playing else "waiting",
            "starts_in_ms": self._countdown(now),
            "prompt": [name for name, allowed in self._calls(role).items() if allowed],
        }

    def is_due_for(self, visitor: int) -> bool:
        """Whether a match may have been waiting for this visitor to come back."""
        seat = self.role_of(visitor).seat
        if self.playing or seat is None:
            return False
        if self.game.open_table:
            return self._seated[seat].ready and self._enough_are_willing
        is_rematch = self.match_id is not None
        return None not in self.seats and rules.is_due(
            self._seated.values(), self.start, is_rematch
        )

    @property
    def _seated(self) -> dict[int, Occupant]:
        return {seat: player for seat, player in enumerate(self.seats) if player}

    @property
    def _enough_are_willing(self) -> bool:
        return rules.are_enough(list(filter(rules.is_willing, self._seated.values())))

    def _countdown(self, now: int) -> int | None:
        return max(0, self.due_at - now) if self.due_at and self._enough_are_willing else None

    def _in_match(self, player: Occupant | None) -> bool:
        if not (self.playing and player):
            return False
        return rules.still_in(player.seat, player.dealt_in, self.out)

    def _calls(self, role: Role) -> dict[str, bool]:
        waiting, free_seat = not self.playing, None in self.seats
        seats_open = waiting or self.game.open_table
        if not role.inside:
            return {
                "join_room": role.signed_in and seats_open and free_seat,
                "watch": self.options.spectators,
            }
        own = None if role.seat is None else self.seats[role.seat]
        free_to_move = seats_open and not self._in_match(own)
        unready = own is not None and not own.ready and own.visitor not in self.kept_out
        may_get_ready = free_to_move and unready
        if self.game.levels():
            return {"ready": may_get_ready, "leave_room": True}
        idle = [seat for seat in self.seats if seat and not self._in_match(seat)]
        hosting = seats_open and role.host
        return {
            "ready": may_get_ready,
            "unready": free_to_move and own is not None and own.ready,
            "start_game": waiting and role.host and self._host_may_start(own),
            "add_bot": hosting and free_seat and not self.options.rated,
            "clear_seat": hosting and any(seat is not own for seat in idle),
            "kick": hosting and len(self.members) > 1,
            "take_seat": free_to_move and role.signed_in and (free_seat or bool(own and own.hero)),
            "unseat": free_to_move and own is not None,
            "leave_room": not self._in_match(own),
            "close_room": waiting and role.host,
            "say": role.signed_in,
        }

    def _host_may_start(self, own: Occupant | None) -> bool:
        seated = list(self._seated.values())
        if rules.block_prevents_start(self.host_id, self.kept_out, self.game.open_table):
            return False
        if self.game.open_table:
            return rules.are_enough([p for p in seated if rules.is_willing(p) or p is own])
        is_rematch = self.match_id is not None
        if is_rematch and rules.rematch_needs_consent(self.game, self.all_options, self.quick):
            return False
        return None not in self.seats and rules.are_enough(seated) and rules.all_present(seated)


class _MemberRow(NamedTuple):
    id: int
    room_id: int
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


def read_states(room_ids: Collection[int]) -> dict[int, RoomState | None]:
    """None for a room that is gone.

    Members are read second. So they may be newer than the version, which the next catch-up
    mends, but never older, which nothing would.
    """
    states: dict[int, RoomState | None] = dict.fromkeys(room_ids)
    if not states:
        return states
    rooms = list(
        Room.objects.filter(pk__in=states, game__in=catalog.names()).values_list(
            *("id", "version", "code", "name", "game", "options", "public", "quick", "start"),
            *("host_id", "host__username", "match_id", "match__status", "match__annulled_at"),
            "due_at",
            named=True,
        )
    )
    members = defaultdict(list)
    rows = Member.objects.filter(room__in=states).values_list(*_MemberRow._fields)
    for row in select(*rows.query.sql_with_params(), len(_MemberRow._fields)):
        member = _MemberRow(*row)
        members[member.room_id].append(member)
    blocked = blocks.in_order(Member.objects.filter(room__in=states, player=True).values("user"))
    return states | {
        room.id: _state(room, members[room.id], blocked) for room in rooms if members[room.id]
    }


def _state(room: Any, members: list[_MemberRow], blocked: list[tuple[int, int]]) -> RoomState:
    game = catalog.latest(room.game)
    kept_out = rules.kept_out([m for m in members if m.seat is not None], blocked, game.open_table)
    players = {
        m.id: Occupant(
            m.id,
            m.visitor,
            m.user__username or bot_name(m.bot_level),
            bool(m.bot_level or m.user__bot),
            m.bot_level,
            m.seat,
            m.hero,
            bool(m.ready) and m.visitor not in kept_out,
            m.part == Member.Part.DEALT_IN,
            m.missed,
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
        game=game,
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
        players=players,
        seats=[by_seat.get(seat) for seat in range(game.seats)],
        members={m.visitor: m.id for m in members if m.visitor},
        kept_out=kept_out,
        spectators=sum(m.seat is None and m.away_since is None for m in members),
        due_at=room.due_at,
    )
