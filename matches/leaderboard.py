"""Whose ratings are listed, as of now."""

from datetime import datetime

from django.db.models import DurationField, ExpressionWrapper, F, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from django.db.models.lookups import LessThanOrEqual

from accounts import sanctions
from matches import glicko2
from matches.models import Rating
from matches.models.standings import IDLE_PERIOD, PROVISIONAL_DEVIATION


def ratings(game: str, provisional: bool, now: datetime) -> QuerySet[Rating]:
    listed = Rating.objects.filter(game=game, user__bot=False)
    for users in sanctions.shut_out():
        listed = listed.exclude(user__in=users)
    return (
        listed.filter(~_settled(now), matches__gt=0)
        if provisional
        else listed.filter(_settled(now))
    )


def _settled(now: datetime) -> Q:
    """The opposite of `Rating.is_provisional`: `glicko2.rested`, solved for the time."""
    growth = F("volatility") * glicko2.SCALE
    periods = (PROVISIONAL_DEVIATION**2 - F("deviation") * F("deviation")) / (growth * growth)
    longest_rest = ExpressionWrapper(Value(IDLE_PERIOD) * periods, DurationField())
    rest = ExpressionWrapper(Value(now) - Coalesce("played_at", Value(now)), DurationField())
    return Q(LessThanOrEqual(rest, longest_rest), provisional=False)
