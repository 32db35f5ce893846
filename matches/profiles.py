"""What a profile says, in the same few queries however much its user has played."""

from typing import Any

from accounts.models import User
from games.catalog import GAMES
from matches import campaign, coins, tallies
from matches.models import Player, Tally

CHART_POINTS = 100


def describe(user: User, caller_id: int | None) -> dict[str, Any]:
    rival = caller_id if caller_id != user.pk else None
    wanted = [Tally.EVERYBODY, rival] if rival else [Tally.EVERYBODY]
    rows = [row for row in user.tallies.filter(against__in=wanted).order_by("game") if row.played]
    records = [row for row in rows if row.against == Tally.EVERYBODY]
    head_to_head = [row.describe() for row in rows if row.against == rival]
    experience = sum(row.experience for row in records)
    level = tallies.level_at(experience)
    return user.describe() | {
        "joined_at": user.date_joined,
        "matches_played": sum(row.played for row in records),
        "records": [row.describe() for row in records],
        "head_to_head": head_to_head if rival else None,
        "ratings": [
            rating.describe() for rating in user.ratings.order_by("game") if rating.matches
        ],
        "rating_history": [
            {"game": name, "points": points}
            for name, game in GAMES.items()
            if game.rated and (points := _chart(user, name))
        ],
        "experience": experience,
        "level": level,
        "level_starts_at": tallies.start_of(level),
        "next_level_at": tallies.start_of(level + 1),
        "levels_won": campaign.levels_won(user.pk),
        "coins": coins.balance_of(user.pk),
    }


def _chart(user: User, game: str) -> list[dict[str, Any]]:
    seats = Player.objects.filter(user=user, game=game, rating_after__isnull=False)
    latest = seats.order_by("-finished_at", "-match_id").values_list("finished_at", "rating_after")
    return [{"time": time, "rating": rating} for time, rating in latest[:CHART_POINTS]][::-1]
