"""A room as it stood at one version."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.interface import Game, Json
from matches.models import bot_name
from matches.options import Options
from matches.series import Played
from rooms.lobby import permissions
from rooms.lobby.formats import format_of
from rooms.lobby.room_sets import RoomSet
from rooms.lobby.seating import PairingTerms, Reservation, Role, RoomEvent, Seating
from rooms.models import Member


@dataclass(slots=True)
class MemberState:
    """Its fields are the columns that `state_reader` selects. SQLite gives 0 or 1 for a `bool`."""

    id: int
    visitor: int | None
    user_name: str | None
    user_is_bot: bool | None
    bot_level: str
    player: bool
    seat: int | None
    hero: str
    deck: str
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

    def identify(self) -> Json:
        return {"user_id": self.visitor, "username": self.username}

    def describe(self, playing: bool, now: int) -> Json:
        return {
            **self.identify(),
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
    reserved: Sequence[Reservation]
    reserved_names: list[str]
    pairing: PairingTerms | None
    card_set: RoomSet | None  # if it is a player's
    series: list[Played]
    out: int = 0  # known only where the match is held

    def blocks(self) -> list[tuple[int, int]]:
        return self.blocked

    def series_matches(self) -> list[Played]:
        return self.series

    def player(self, member_id: int | None) -> MemberState | None:
        return next((player for player in self.players if player.id == member_id), None)

    def role_of(self, visitor: int) -> Role:
        player = self.player(self.members.get(visitor))
        seat = player.seat if player else None
        inside, reserved_seat = visitor in self.members, self.reserved_seat(visitor)
        return Role(inside, visitor > 0, visitor == self.host_id, seat, reserved_seat)

    def describe(self, role: Role, now: int) -> Json:
        seats = map(self.at, range(self.game.seats))
        reserved = zip(self.reserved, self.reserved_names, strict=True)
        return {
            "code": self.code,
            "name": self.name or None,
            "game": self.game.name,
            "options": self.shown_options,
            "set": self._describe_set(),
            "public": self.public,
            "quick": self.quick,
            "start": self.start,
            "host": self.host,
            "seats": [seat and self._describe_seat(seat, role, now) for seat in seats],
            "reserved": [{"user_id": r.user_id, "username": name} for r, name in reserved] or None,
            "seat": role.seat,
            "spectators": self.spectators,
            "status": "playing" if self.playing else "waiting",
            "starts_in_ms": format_of(self).starts_in(self, now),
            "series": format_of(self).describe_series(self),
            "tournament": self.pairing
            and {"id": self.pairing.tournament, "over": format_of(self).is_over(self)},
            "retry": self.retry and {"match": self.retry.match, "ply": self.retry.ply},
            "prompt": permissions.prompt(self, role, len(self.members)),
        }

    def _describe_set(self) -> Json | None:
        terms = self.pairing or self.retry
        fixed = {"version": terms.set_version} if terms else {}
        return self.card_set and self.card_set.describe() | fixed

    def _describe_seat(self, player: MemberState, role: Role, now: int) -> Json:
        described = player.describe(self.in_match(player), now)
        if self.game.uses_decks:
            described["deck"] = player.deck if player.seat == role.seat and not self.retry else None
        return described

    def waits_for(self, visitor: int) -> bool:
        own = self.at(self.role_of(visitor).seat)
        return own is not None and not self.playing and format_of(self).waits_for(self, own)
