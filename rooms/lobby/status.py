"""What a page shows beside its room, and may have missed while it had no socket."""

from typing import TypedDict

from django.dispatch import Signal

from accounts import friends, sanctions
from accounts.models import SiteSettings, User
from games.interface import Json
from rooms.lobby.challenges import changes, describing
from rooms.models import Challenge, SlowSeat, Ticket
from rooms.play import slow
from rooms.realtime import notices

# Each receiver is given `user_id`, and returns how many tournament boards wait for that user.
pairings_wanted = Signal()
# Likewise, how many tournaments under way the user organises or is still in.
tournaments_wanted = Signal()


class WaitingShape(TypedDict):
    turns: int
    challenges: int
    requests: int
    pairings: int


def describe(visitor: int, now: int) -> Json:
    user = User.objects.filter(pk=visitor).first() if visitor > 0 else None
    unseen = sanctions.unseen(visitor) if user else []
    if unseen:  # a banned user's socket is about to close, and only a ban that is over is listed
        sanctions.refuse_if_banned(visitor)
    return {
        "user": user.describe() if user else None,
        "announcement": SiteSettings.current().current_announcement,
        "sanctions": unseen,
        "blocked": list(user.blocks.order_by("pk").values_list("blocked", flat=True))
        if user
        else [],
        "queued": Ticket.objects.filter(user=visitor).values_list("game", flat=True).first(),
        "waiting": waiting(visitor, now)
        if user
        else WaitingShape(turns=0, challenges=0, requests=0, pairings=0),
        "tournaments": _count(tournaments_wanted, visitor) if user else 0,
    }


def waiting(user_id: int, now: int) -> WaitingShape:
    return {
        "turns": slow.turns_of(user_id).count(),
        "challenges": describing.count_waiting(user_id, now),
        "requests": friends.requests_to(user_id).count(),
        "pairings": _count(pairings_wanted, user_id),
    }


def _count(wanted: Signal, user_id: int) -> int:
    return sum(int(n or 0) for _, n in wanted.send(None, user_id=user_id))


def announce(user_id: int, now: int) -> None:
    """Tell all of the user's sockets to ask again. An event with the news could come too late."""
    notices.send(notices.status_changed(user_id, now))


def announce_name(user_id: int, now: int) -> None:
    """Tell those whose slow matches and challenges show the user's name."""
    matches = SlowSeat.objects.filter(user=user_id, ended_at=None).values("match")
    others = set(SlowSeat.objects.filter(match__in=matches).values_list("user", flat=True))
    for row in Challenge.objects.of(user_id).pending():
        others.update(changes.audience(row))
    notices.send(*(notices.status_changed(pk, now) for pk in others - {user_id}))
