"""A user's sets, for the download of their data."""

from typing import Any

import msgspec

from accounts.models import User
from decks import drafts
from decks.models import Draft, SetVersion
from games.warbands.cards import CardSet


def own_sets(user: User) -> list[dict[str, Any]]:
    return [
        {
            "id": draft.set_id,
            **{field: getattr(draft.set, field) for field in ("name", "state", "listed", "plays")},
            "draft": {"rules": draft.rules, "rows": draft.rows, "updated_at": draft.updated_at},
        }
        for draft in Draft.objects.filter(set__owner=user).select_related("set").order_by("pk")
    ]


def version_ids(user_id: int) -> list[int]:
    versions = SetVersion.objects.filter(set__owner=user_id).order_by("set", "number")
    return list(versions.values_list("pk", flat=True))


def version(version_id: int) -> dict[str, Any] | None:
    """With its cards as a draft's rows, which people can read. None if it is deleted by now."""
    if (row := SetVersion.objects.filter(pk=version_id).first()) is None:
        return None
    content = msgspec.json.decode(row.content, type=CardSet)
    return {
        "set": row.set_id,
        "version": row.number,
        "created_at": row.created_at,
        "rules": content.rules,
        "rows": drafts.rows_of(content),
    }
