"""Slow matches: starting one, and finding those that wait for somebody."""

from collections.abc import Collection, Mapping
from typing import Any

from django.db.models import BigIntegerField, ExpressionWrapper, F, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from games.interface import CardSource, Json
from matches.models import Match
from rooms.models import Clock, SlowSeat
from rooms.play import downtime, starting
from rooms.play.clock import GRACE_MS
from rooms.realtime.queries import lock
from rooms.realtime.time import DatabaseTime

MOST_AT_ONCE = 50


def start(
    game: str,
    options: Json,
    seats: Mapping[int, starting.Seat],
    time: DatabaseTime,
    card_set: CardSource | None = None,
    listed: bool = False,
) -> Match:
    """In the caller's transaction. `options` come from `options_for`. Both players are told."""
    user_ids = [seat.user_id for seat in seats.values() if seat.user_id]
    lock(User.objects.filter(pk__in=user_ids))  # so that two starts are counted in turn
    refuse_if_full(user_ids)
    match = Match(game=game, options=options, listed=listed)
    starting.start(match, seats, time, card_set)
    return match


def refuse_if_full(user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        if SlowSeat.objects.filter(user=user_id, ended_at=None).count() >= MOST_AT_ONCE:
            message = _("%(name)s has %(most)s slow matches already, which is the most at once.")
            name = User.objects.get(pk=user_id).username
            raise Refusal("too_many_matches", message % {"name": name, "most": MOST_AT_ONCE})


def turns() -> QuerySet[Any]:
    """The `Clock` of each slow match, with `due_at`: when its turn runs out.

    Narrow it by `on_turn` or `turn_began_at`, which have indexes. `due_at` has none.
    """
    # Django takes the sum for a 32-bit integer, which on PostgreSQL no time can be compared with.
    due_at = ExpressionWrapper(F("deadline") + downtime.TOTAL - GRACE_MS, BigIntegerField())
    return Clock.objects.filter(slow=True).annotate(due_at=due_at)


def turns_of(user_id: int) -> QuerySet[Any]:
    return turns().filter(on_turn=user_id)
