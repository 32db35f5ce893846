"""What profiles and matches' records say of tournaments.

The id of one that is not public lets anybody in, so only those who were in it are told.
"""

from django.db.models import Count, Exists, OuterRef, Q, Subquery

from matches.profiles import TournamentWonShape
from tournaments.models import Entrant, Tournament, TournamentQuerySet

MOST_WON_SHOWN = 50


def known_among(public_ids: set[str], viewer_id: int | None) -> set[str]:
    found = _known_to(viewer_id).filter(public_id__in=public_ids)
    return set(found.values_list("public_id", flat=True))


def won_by(user_id: int, viewer_id: int | None) -> list[TournamentWonShape]:
    wins = Entrant.objects.filter(user=user_id, won=True).values("tournament")
    entrants = Entrant.objects.listed().filter(tournament=OuterRef("pk")).values("tournament")
    won = Tournament.objects.filter(pk__in=wins).annotate(
        players=Subquery(entrants.annotate(count=Count("pk")).values("count")),
        known=Exists(_known_to(viewer_id).filter(pk=OuterRef("pk"))),
    )
    return [
        {
            "id": each.public_id if each.known else None,
            "name": each.shown_name if each.known else None,
            "game": each.game,
            "format": each.format,
            "players": each.players,
            "ended_at": each.ended_at,
        }
        for each in won.order_by("-ended_at", "-pk")[:MOST_WON_SHOWN]
        if each.ended_at
    ]


def _known_to(viewer_id: int | None) -> TournamentQuerySet:
    if viewer_id is None:
        return Tournament.objects.filter(public=True)
    entered = Exists(Entrant.objects.filter(tournament=OuterRef("pk"), user=viewer_id))
    return Tournament.objects.filter(Q(public=True) | Q(organiser=viewer_id) | entered)
