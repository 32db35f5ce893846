"""What a profile says, in the same few queries however much its user has played."""

from typing import Any

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games.catalog import GAMES
from matches import campaign, coins, tallies
from matches.models import Player, Rating, Tally

CHART_POINTS = 100


def describe(user: User, caller_id: int | None) -> dict[str, Any]:
    rival = caller_id if caller_id != user.pk else None
    wanted = [Tally.EVERYBODY, rival] if rival else [Tally.EVERYBODY]
    rows = [row for row in user.tallies.filter(against__in=wanted).order_by("game") if row.played]
    records = [row for row in rows if row.against == Tally.EVERYBODY]
    head_to_head = [row.describe() for row in rows if row.against == rival]
    experience = sum(row.experience for row in records)
    level = tallies.level_at(experience)
    ratings = [] if user.deleted else list(user.ratings.filter(matches__gt=0).order_by("game"))
    won_levels = sorted(campaign.levels_won(user.pk))
    return user.describe() | {
        "deleted": user.deleted,
        "joined_at": user.date_joined,
        "matches_played": sum(row.played for row in records),
        "records": [row.describe() for row in records],
        "head_to_head": head_to_head if rival else None,
        "ratings": [rating.describe(timezone.now()) for rating in ratings],
        "rating_history": [
            {"game": rating.game, "points": _chart(rating)}
            for rating in ratings
            if rating.game in GAMES
        ],
        "experience": experience,
        "level": level,
        "level_starts_at": tallies.start_of(level),
        "next_level_at": tallies.start_of(level + 1),
        "levels_won": len(won_levels),
        "won_levels": won_levels,
        "coins": 0 if user.deleted else coins.balance_of(user.pk),
    }


def _chart(rating: Rating) -> list[dict[str, Any]]:
    """Counted back from today's rating, so that an annulled match leaves no mark on later ones."""
    seats = Player.objects.filter(user=rating.user_id, game=rating.game, rating_after__isnull=False)
    latest = seats.order_by("-finished_at", "-match_id")[:CHART_POINTS]
    points, value = [], round(rating.rating)
    for time, change in latest.values_list("finished_at", F("rating_after") - F("rating_before")):
        points.append({"time": time, "rating": value})
        value -= change
    return points[::-1]
