"""Open tables: matches follow one another with whoever is ready, and nobody is waited for."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.refusals import Refusal
from games.catalog import GAMES
from matches import coins
from matches.models import Player as MatchPlayer
from rooms.lobby import starting
from rooms.lobby.formats.base import Format
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Denied, P, Player, Role, Seating, are_enough, is_willing
from rooms.models import Member, Room, is_live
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
        free = [player for player in willing if not player.in_other_match]
        return None if are_enough(free) else Denied("not_ready")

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
        if room.deleted:
            return
        _note_other_matches(room)
        if room.playing:
            return
        now, due_at = room.time.now(), room.due_at
        # They are not waited for, and miss no hand, so a block costs nobody their seat.
        kept_out = self.kept_out(room) if are_enough(_willing(room)) else set()
        expected = [m for m in room.seated if not (m.user_id in kept_out or m.in_other_match)]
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
    """A table whose only other player has gone would deal no hand for them to miss.

    Before a private table's first hand, they may be away sending its link.
    """
    return Member.objects.filter(
        Exists(Member.objects.filter(room=OuterRef("room"), user__isnull=False, away_since=None)),
        ~is_live("room__match"),
        Q(room__match__isnull=False) | Q(room__public=True),
        room__game__in=_games(),
        player=True,
        away_since__lt=away_before,
    )


def successors(away_before: int, idle_before: int) -> QuerySet[Member]:
    """Who may take over a public table from a host who has gone, or who keeps them waiting.

    Only a host can add the bots that a lone player needs.
    """
    host = Member.objects.filter(room=OuterRef("room"), user=OuterRef("room__host"))
    gone = Exists(host.filter(away_since__lt=away_before))
    idle = Exists(host.filter(ready=False)) & Q(ready=True, room__changed_at__lt=idle_before)
    tables = Room.objects.filter(~is_live("match"), public=True, game__in=_games())
    here = Member.objects.filter(user__isnull=False, seat__isnull=False, away_since=None)
    return here.filter(gone | idle, room__in=tables).order_by("pk")


def released() -> QuerySet[Member]:
    """Those who wait for another match that is over by now. Its end tells their table nothing."""
    still_staked = Exists(coins.unsettled().filter(user=OuterRef("user")))
    waiting = Member.objects.filter(ready=True, part=Member.Part.SAT_OUT)
    return waiting.filter(~still_staked, room__game__in=_games())


def _games() -> list[str]:
    return [name for name, game in GAMES.items() if game.open_table]


def _willing(room: Seating[P]) -> list[P]:
    return [player for player in room.seated if is_willing(player) and not player.in_other_match]


def _note_other_matches(room: LockedRoom) -> None:
    """Whoever is ready sits out only if their coins are still in a match at another table."""
    ready = {m.user_id: m for m in room.seated if m.user_id and m.ready and not m.dealt_in}
    own_match = room.match_id if room.playing else None
    elsewhere = coins.staked(ready, apart_from=own_match) if ready else set()
    for user_id, member in ready.items():
        if member.in_other_match != (user_id in elsewhere):
            member.part = Member.Part.SAT_OUT if user_id in elsewhere else ""
            member.missed = 0
            room.save(member)


def _count_absences(room: LockedRoom) -> None:
    assert room.match_id
    room.due_at, room.awaits_result, room.changed = None, False, True
    timed_out = log.seats_that_timed_out(room.match_id)
    # Whoever is out of a hand may have changed seats since, which clears their `part`.
    played = set(MatchPlayer.objects.filter(match=room.match_id).values_list("user", flat=True))
    for member in [m for m in room.players if m.part or m.user_id in played]:
        sat_out = bool(member.part) and not member.ready
        absent = member.seat in timed_out if member.dealt_in else sat_out
        member.part, member.missed = "", member.missed + 1 if absent else 0
        if room.deleted:
            return
        if member.missed >= MOST_MISSED:
            room.remove(member, "missed_hands")
        else:
            room.save(member)
