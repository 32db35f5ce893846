"""A room inside a transaction."""

from typing import NamedTuple

import msgspec

from accounts import blocks, sql
from games import catalog
from games.interface import Json
from matches import series
from matches.models import Match
from matches.options import Options
from matches.series import Played
from rooms.lobby.seating import PairingTerms, Reservation, RoomEvent, Seating
from rooms.models import Member, Room
from rooms.play import log
from rooms.realtime.time import DatabaseTime

EVENTS_KEPT = 16  # more than any process can be behind, or else it says only `room_changed`


class Plan(NamedTuple):
    """What a new room is made from."""

    game: str
    options: Json
    name: str = ""
    public: bool = False
    start: str = Room.Start.AUTO
    quick: bool = False
    reserved: list[Reservation] | None = None
    pairing: PairingTerms | None = None


class ClockFirstError(Exception):
    """Clocks are locked before rooms, so the transaction starts again with this one."""

    def __init__(self, match_id: int) -> None:
        self.match_id = match_id


class LockedRoom(Seating[Member]):
    """A room with its players and bots. Spectators can be many, and are not loaded."""

    players: list[Member]

    def __init__(self, row: Room, time: DatabaseTime, is_new: bool = False) -> None:
        self.row, self.time, self.is_new = row, time, is_new
        self.game = catalog.latest(row.game)
        self.options, self.all_options = msgspec.convert(row.options, Options), row.options
        self.quick, self.start, self.host_id = row.quick, row.start, row.host_id
        self.match_id, self.due_at, self.awaits_result = row.match_id, row.due_at, row.awaits_result
        self.players = [] if is_new else sql.load(Member, "room_id = %s AND player", row.pk)
        self.reserved = [Reservation(*each) for each in row.reserved or ()]
        self.pairing = PairingTerms(*row.pairing) if row.pairing else None
        clock = "FROM rooms_clock WHERE match_id = %s"
        live = sql.select("out", clock, row.match_id) if row.match_id else []
        self.playing, self.out = bool(live), live[0][0] if live else 0
        self.clock_is_locked = False
        # What this transaction has done to it.
        self.changed = self.deleted = self.seat_emptied = False
        self.started: Match | None = None

    def blocks(self) -> list[tuple[int, int]]:
        return blocks.in_order([member.user_id for member in self.seated if member.user_id])

    @property
    def series(self) -> str | None:
        """That of its latest match."""
        return Match.objects.filter(pk=self.match_id or 0).values_list("series", flat=True).first()

    def series_matches(self) -> list[Played]:
        key = self.series
        return series.read([key], [self.match_id])[key] if key and self.match_id else []

    def save(self, member: Member) -> None:
        (sql.update if member.pk else sql.insert)(member)
        if member.player and member not in self.players:
            self.players.append(member)
            self._note("room_created" if self.is_new else "player_joined", member)
        self.changed = True

    def unseat(self, member: Member) -> None:
        member.seat, member.ready, member.part = None, False, ""
        self.save(member)
        self.seat_emptied = True

    def remove(self, member: Member, reason: str | None = None) -> None:
        if member.player:
            self._note("player_left", member, reason)
        self.players = [other for other in self.players if other != member]
        self.changed = True
        self.seat_emptied |= member.seat is not None
        people = [other.user_id for other in self.players if other.user_id]
        if not (people or self.keeps_seats):
            self.delete()
            return
        sql.execute("DELETE FROM rooms_member WHERE id = %s", member.pk)
        if self.host_id not in people and not self.keeps_seats:
            self.host_id = people[0]

    def begin(self, match: Match) -> None:
        """This match has just been stored, and is now the room's."""
        self.started, self.match_id, self.out = match, match.pk, 0
        self.playing = self.changed = True

    def void_match(self) -> bool:
        """False if none is live."""
        if not (self.playing and self.match_id):
            return False
        if not self.clock_is_locked:
            raise ClockFirstError(self.match_id)
        self.playing = False
        return log.void(self.match_id, self.time)

    def delete(self) -> None:
        sql.execute("DELETE FROM rooms_member WHERE room_id = %s", self.row.pk)
        sql.execute("DELETE FROM rooms_room WHERE id = %s", self.row.pk)
        self.changed = self.deleted = True

    def store(self, now: int) -> None:
        row = self.row
        row.version, row.changed_at, row.events = row.version + 1, now, row.events[-EVENTS_KEPT:]
        row.host_id, row.match_id = self.host_id, self.match_id
        row.due_at, row.awaits_result, row.pairing = self.due_at, self.awaits_result, self.pairing
        fields = ("events", "host", "match", "due_at", "awaits_result", "barred", "pairing")
        sql.update(row, "version", "changed_at", *fields)

    @property
    def players_changed(self) -> bool:
        """Whether one came or went in this transaction, which is not stored yet."""
        return any(version > self.row.version for version, *_ in self.row.events)

    def _note(self, name: str, member: Member, reason: str | None = None) -> None:
        self.row.events.append(RoomEvent(self.row.version + 1, name, member.pk, reason))
