"""What a match's record says."""

from collections.abc import Sequence
from typing import Any

from django.db.models import OuterRef, Prefetch, QuerySet, Subquery
from django.db.models.functions import Coalesce

from matches.models import Entry, Match, Player


def records() -> QuerySet[Match]:
    last_ply = Entry.objects.filter(match=OuterRef("pk")).order_by("-ply").values("ply")[:1]
    players = Player.objects.select_related("user").defer(
        "started_at", "rating_undo", "user__date_joined"
    )
    return Match.objects.annotate(length=Coalesce("plies", Subquery(last_ply), 0)).prefetch_related(
        Prefetch("players", players)
    )


def describe(match: Match) -> dict[str, Any]:
    """`match` comes from `records()`."""
    annulled = match.annulled_at and {"at": match.annulled_at, "result": match.annulled_result}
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
        "annulled": annulled,
    }


def describe_all(match_ids: Sequence[int]) -> list[dict[str, Any]]:
    found = {match.pk: match for match in records().filter(pk__in=match_ids)}
    return [describe(found[pk]) for pk in match_ids]
