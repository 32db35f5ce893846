"""What tournaments hear from the layers below them, which cannot import them."""

from typing import Any

from django.dispatch import receiver

from accounts import sql
from accounts.signals import account_changed, name_changed
from matches.profiles import TournamentWonShape
from matches.signals import (
    known_tournaments_wanted,
    tournament_match_changed,
    tournaments_won_wanted,
)
from rooms.lobby.status import pairings_wanted, tournaments_wanted
from tournaments import changes, records
from tournaments.models import Tournament

_AWAITED = """
    FROM tournaments_entrant entrant
    JOIN tournaments_pairing ON first_id = entrant.id OR second_id = entrant.id
    WHERE user_id = %s AND room IS NOT NULL AND outcome = '' AND NOT live
"""
_UNDER_WAY = """
    FROM tournaments_tournament WHERE status IN ('open', 'running') AND id IN (
        SELECT tournament_id FROM tournaments_entrant WHERE user_id = %s AND status = 'active'
        UNION SELECT id FROM tournaments_tournament WHERE organiser_id = %s
    )
"""


@receiver(tournament_match_changed)
def note_match(tournament: str, series: str, **_: Any) -> None:
    changes.wake(Tournament.objects.values_list("pk", flat=True).get(public_id=tournament), series)


@receiver([account_changed, name_changed])
def note_account(user_id: int, **_: Any) -> None:
    """So that a new name or a ban shows at once. The engine looks for bans whenever it runs."""
    for pk in Tournament.objects.of(user_id).under_way().values_list("pk", flat=True):
        changes.wake(pk)


@receiver(pairings_wanted)
def count_awaited(user_id: int, **_: Any) -> int:
    """In plain SQL, since every page asks after a restart."""
    return len(sql.select("entrant.id", _AWAITED, user_id))


@receiver(tournaments_wanted)
def count_under_way(user_id: int, **_: Any) -> int:
    return len(sql.select("id", _UNDER_WAY, user_id, user_id))


@receiver(known_tournaments_wanted)
def list_known(public_ids: set[str], viewer_id: int | None, **_: Any) -> set[str]:
    return records.known_among(public_ids, viewer_id)


@receiver(tournaments_won_wanted)
def list_won(user_id: int, viewer_id: int | None, **_: Any) -> list[TournamentWonShape]:
    return records.won_by(user_id, viewer_id)
