"""What a profile says, in the same few queries however much its user has played."""

from datetime import datetime
from typing import Annotated, Any, TypedDict

from django.db.models import F
from django.utils import timezone

from accounts.models import User, UserBody
from games.catalog import CAMPAIGN, GAMES
from matches import campaign, coins, tallies
from matches.models import HeroTallyShape, Player, Rating, RatingShape, Tally, TallyShape
from matches.signals import tournaments_won_wanted

CHART_POINTS = 100


class RatingPointShape(TypedDict):
    time: datetime
    rating: int


class RatingHistoryShape(TypedDict):
    game: str
    points: list[RatingPointShape]


class TournamentWonShape(TypedDict):
    id: Annotated[str | None, "Null unless it is public, or the caller was in it."]
    name: Annotated[str | None, "Null when `id` is, and if it is hidden or erased."]
    game: str
    format: str
    players: int
    ended_at: datetime


class ProfileShape(UserBody):
    deleted: Annotated[bool, "A deleted account has no ratings and no coins."]
    joined_at: datetime
    matches_played: int
    records: list[TallyShape]
    hero_records: Annotated[list[HeroTallyShape], "By the hero that this user played."]
    head_to_head: Annotated[list[TallyShape] | None, "This user's, against the caller."]
    ratings: list[RatingShape]
    rating_history: list[RatingHistoryShape]
    experience: int
    level: int
    level_starts_at: int
    next_level_at: int
    levels_won: Annotated[int, "Of the campaign."]
    won_levels: Annotated[list[int], "Their numbers."]
    won_levels_by_game: Annotated[dict[str, list[int]], "For every game that has levels."]
    coins: int
    tournaments_won: Annotated[list[TournamentWonShape], "The latest, newest first."]


def describe(user: User, caller_id: int | None) -> ProfileShape:
    rival = caller_id if caller_id != user.pk else None
    wanted = [Tally.EVERYBODY, rival] if rival else [Tally.EVERYBODY]
    stored = user.tallies.filter(against__in=wanted).order_by("game", "hero")
    rows = [row for row in stored if row.played]
    records = [row for row in rows if row.against == Tally.EVERYBODY and not row.hero]
    head_to_head = [row.describe() for row in rows if row.against == rival]
    experience = sum(row.experience for row in records)
    level = tallies.level_at(experience)
    ratings = [] if user.deleted else list(user.ratings.filter(matches__gt=0).order_by("game"))
    won_levels = campaign.levels_won_by_game(user.pk)
    wins: list[tuple[Any, Any]] = tournaments_won_wanted.send(
        None, user_id=user.pk, viewer_id=caller_id
    )
    return {
        **user.describe(),
        "deleted": user.deleted,
        "joined_at": user.date_joined,
        "matches_played": sum(row.played for row in records),
        "records": [row.describe() for row in records],
        "hero_records": [{**row.describe(), "hero": row.hero} for row in rows if row.hero],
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
        "levels_won": len(won_levels[CAMPAIGN]),
        "won_levels": won_levels[CAMPAIGN],
        "won_levels_by_game": won_levels,
        "coins": 0 if user.deleted else coins.balance_of(user.pk),
        "tournaments_won": [each for _, found in wins for each in found],
    }


def _chart(rating: Rating) -> list[RatingPointShape]:
    """Counted back from today's rating, so that an annulled match leaves no mark on later ones."""
    seats = Player.objects.filter(user=rating.user_id, game=rating.game, rating_after__isnull=False)
    latest = seats.order_by("-finished_at", "-match_id")[:CHART_POINTS]
    points, value = [], round(rating.rating)
    for time, change in latest.values_list("finished_at", F("rating_after") - F("rating_before")):
        points.append(RatingPointShape(time=time, rating=value))
        value -= change
    return points[::-1]
