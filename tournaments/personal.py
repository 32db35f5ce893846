"""What tournaments hold about one person, for the data download and for account deletion."""

from typing import Any

from django.db.models import F, Q

from tournaments.models import Correction, Entrant, Tournament

_ORGANISED = ("name", "public", "game", "format", "options", "status", "created_at", "ended_at")
_ENTRY = ("hero", "deck", "cards", "rating", "seed", "status", "won")


def describe(user_id: int) -> dict[str, list[dict[str, Any]]]:
    organised = Tournament.objects.filter(organiser=user_id).order_by("pk")
    entries = Entrant.objects.filter(user=user_id).select_related("tournament").order_by("pk")
    corrections = Correction.objects.filter(pairing__tournament__organiser=user_id).order_by("pk")
    return {
        "organised": [{"id": each.public_id, **_fields(each, _ORGANISED)} for each in organised],
        "entries": [
            {
                "tournament": each.tournament.public_id,
                "name": each.tournament.shown_name,
                **_fields(each, _ENTRY),
            }
            for each in entries
        ],
        "corrections": [
            dict(row)
            for row in corrections.values(
                "outcome",
                "reason",
                "at",
                tournament=F("pairing__tournament__public_id"),
                round=F("pairing__round"),
                number=F("pairing__number"),
            )
        ],
    }


def erase(user_id: int) -> None:
    """Their results stay, because other people's standings rest on them.

    In the transaction that deletes the account, before anything else is locked. The engine
    withdraws them at its next step, so no match is dealt from an erased deck.
    """
    entries = Entrant.objects.filter(user=user_id)
    theirs = Tournament.objects.filter(
        Q(organiser=user_id) | Q(pk__in=entries.values("tournament"))
    )
    locked = theirs.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True)
    Tournament.objects.filter(pk__in=list(locked)).update(version=F("version") + 1)
    Tournament.objects.filter(organiser=user_id).update(name="")
    Correction.objects.filter(pairing__tournament__organiser=user_id).update(reason="")
    entries.filter(seed=None).delete()
    entries.update(deck="", cards={}, rating=None)


def _fields(row: Tournament | Entrant, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
