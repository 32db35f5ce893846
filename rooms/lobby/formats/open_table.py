"""Open tables: matches follow one another with whoever is ready, and nobody is waited for."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.refusals import Refusal
from games.catalog import GAMES
from rooms.lobby import starting
from rooms.lobby.formats.base import Format
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Denied, P, Player, Role, Seating, are_enough, is_willing
from rooms.models import Member, is_live
from rooms.play import log

COUNTDOWN_MS = 10_000
MOST_MISSED = 2


class OpenTableFormat(Format):
    def is_busy(self, room: Seating[Player], player: Player | None) -> bool:
        return room.in_match(player)

    def starts_in(self, room: Seating[Player], now: int) -> int | None:
        if room.due_at is None or room.awaits_result or not are_enough(_willing(room)):
            return None
        return max(0, room.due_at - now)

    def kept_out(self, room: Seating[Player]) -> set[int]:
        """Whoever blocked first plays on, and the other sits out while they are there."""
        present = {player.visitor for player in room.seated if player.away_since is None}
        out: set[int] = set()
        for blocker, blocked in room.blocks():
            if {blocker, blocked} <= present and blocker not in out:
                out.add(blocked)
        return out

    def check_start(self, room: Seating[Player], host: Role) -> Denied | None:
        if not are_enough(room.seated):
            return Denied("seats_empty")
        if room.host_id in self.kept_out(room):
            return Denied("blocked")
        willing = [p for p in room.seated if is_willing(p) or p.seat == host.seat]
        return None if are_enough(willing) else Denied("not_ready")

    def waits_for(self, room: Seating[Player], player: Player) -> bool:
        return player.ready and are_enough(_willing(room))

    def start_now(self, room: LockedRoom) -> None:
        """It cuts the countdown short, but stakes nobody's coins for them."""
        for member in room.seated:
            if member.user_id == room.host_id:
                starting.make_ready(room, member)
        self.move_on(room, hurry=True)
        if not room.playing:
            raise Refusal("not_ready")

    def resume(self, room: LockedRoom, user_id: int) -> None:
        self.move_on(room)

    def move_on(self, room: LockedRoom, hurry: bool = False) -> None:
        """Do what is due: see to the end of the last match, count down, or deal."""
        if room.awaits_result and not (room.playing or room.deleted):
            _count_absences(room)
        if room.playing or room.deleted:
            return
        now, due_at = room.time.now(), room.due_at
        # They are not waited for, and miss no hand, so a block costs nobody their seat.
        kept_out = self.kept_out(room) if are_enough(_willing(room)) else set()
        expected = [member for member in room.seated if member.user_id not in kept_out]
        starting.make_unready(room, [m for m in _willing(room) if m not in expected])
        balances = starting.stakes(room, _willing(room)) if are_enough(_willing(room)) else {}
        able = [member for member in _willing(room) if starting.can_pay(room, member, balances)]
        starting.make_unready(room, [member for member in balances if member not in able])

        if are_enough(able) and (hurry or able == expected or (due_at and due_at <= now)):
            for member in expected:
                if not member.ready:
                    member.part = Member.Part.SAT_OUT
                    room.save(member)
            starting.deal(room, {m.seat: m for m in able if m.seat is not None}, balances)
            room.due_at, room.awaits_result = now, True
        else:
            room.due_at = (due_at or now + COUNTDOWN_MS) if are_enough(_willing(room)) else None
            room.changed |= room.due_at != due_at


def in_the_way(away_before: int) -> QuerySet[Member]:
    """A table whose only other player has gone would deal no hand for them to miss."""
    return Member.objects.filter(
        Exists(Member.objects.filter(room=OuterRef("room"), user__isnull=False, away_since=None)),
        ~is_live("room__match"),
        room__game__in=[name for name, game in GAMES.items() if game.open_table],
        room__match__isnull=False,
        player=True,
        away_since__lt=away_before,
    )


def _willing(room: Seating[P]) -> list[P]:
    return [player for player in room.seated if is_willing(player)]


def _count_absences(room: LockedRoom) -> None:
    assert room.match_id
    room.due_at, room.awaits_result, room.changed = None, False, True
    timed_out = log.seats_that_timed_out(room.match_id)
    for member in [member for member in room.players if member.part]:
        absent = member.seat in timed_out if member.dealt_in else not member.ready
        member.part, member.missed = "", member.missed + 1 if absent else 0
        if room.deleted:
            return
        if member.missed >= MOST_MISSED:
            room.remove(member, "missed_hands")
        else:
            room.save(member)
