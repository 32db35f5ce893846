"""Which matches a caller finds, and what their records say."""

from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from matches.models import Entry, Match, Player


def records() -> QuerySet[Match]:
    last_ply = Entry.objects.filter(match=OuterRef("pk")).order_by("-ply").values("ply")[:1]
    return Match.objects.annotate(length=Coalesce("plies", Subquery(last_ply), 0)).prefetch_related(
        Prefetch("players", Player.objects.select_related("user"))
    )


def listed_for(user_id: int | None) -> QuerySet[Match]:
    visible = Q(listed=True)
    if user_id is not None:
        visible |= Q(Exists(Player.objects.filter(match=OuterRef("pk"), user_id=user_id)))
    return records().filter(visible)


def describe(match: Match) -> dict[str, Any]:
    """`match` comes from `records()`."""
    return {
        "id": match.public_id,
        "game": match.game,
        "options": match.options,
        "status": match.status,
        "rated": match.rated,
        "players": [player.describe() for player in match.players.all()],
        "result": match.result,
        "plies": match.length,  # type: ignore[attr-defined]
        "started_at": match.started_at,
        "finished_at": match.finished_at,
        "commitment": match.commitment,
        "seed": match.revealed_seed,
        "annulled": match.annulled_at
        and {"at": match.annulled_at, "result": match.annulled_result},
    }
