"""A room inside a transaction."""

import msgspec

from accounts import blocks
from games import catalog
from matches.options import Options
from rooms.lobby import rules
from rooms.models import Clock, Member, Room
from rooms.play import log
from rooms.process.time import DatabaseTime


class ClockFirstError(Exception):
    """Clocks are locked before rooms, so the transaction starts again with this one."""

    def __init__(self, match_id: int) -> None:
        self.match_id = match_id


class LockedRoom:
    """A room with its players and bots. Spectators can be many, and are not loaded."""

    def __init__(self, row: Room, time: DatabaseTime, players: list[Member] | None = None) -> None:
        self.row = row
        self.time = time
        self.game = catalog.latest(row.game)
        self.options = msgspec.convert(row.options, Options)
        if players is None:
            players = list(row.members.filter(player=True).order_by("pk"))
        self.players = players
        self.clock = Clock.objects.filter(pk=row.match_id).first() if row.match_id else None
        self.clock_is_locked = False
        self.changed = False
        self.deleted = False

    @property
    def playing(self) -> bool:
        return self.clock is not None

    @property
    def is_level(self) -> bool:
        """One person plays a level of the campaign here, and may drop it at any time."""
        return bool(self.game.levels())

    @property
    def seated(self) -> list[Member]:
        return sorted((m for m in self.players if m.seat is not None), key=lambda m: m.seat or 0)

    @property
    def free_seats(self) -> list[int]:
        return sorted(set(range(self.game.seats)) - {m.seat for m in self.players})

    def kept_out(self) -> set[int]:
        among_them = blocks.in_order([m.user_id for m in self.seated if m.user_id])
        return rules.kept_out(self.seated, among_them, self.game.open_table)

    def in_match(self, member: Member) -> bool:
        """Dealt into the live match, and not out of it."""
        dealt_in = member.part == Member.Part.DEALT_IN
        return self.clock is not None and rules.still_in(member.seat, dealt_in, self.clock.out)

    def save(self, member: Member) -> None:
        member.save()
        if member.player and member not in self.players:
            self.players.append(member)
        self.changed = True

    def remove(self, member: Member) -> None:
        self.players = [other for other in self.players if other != member]
        member.delete()
        self.changed = True
        people = [other.user_id for other in self.players if other.user_id]
        if not people:
            self.delete()
        elif self.row.host_id not in people:
            self.row.host_id = people[0]
        if member.seat is not None and not self.deleted:
            self.ask_again()

    def ask_again(self) -> None:
        """Whoever was ready for the last opponent may be away, finding the next."""
        if self.game.open_table:
            return
        for member in self.players:
            if member.ready and member.user_id:
                member.ready = False
                self.save(member)

    def void_match(self) -> bool:
        """False if none is live."""
        if self.clock and not self.clock_is_locked:
            raise ClockFirstError(self.clock.pk)
        clock, self.clock = self.clock, None
        return clock is not None and log.void(clock.pk, self.time)

    def delete(self) -> None:
        if self.is_level:
            self.void_match()
        Room.objects.filter(pk=self.row.pk).delete()
        self.deleted = True
