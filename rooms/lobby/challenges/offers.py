"""Offers as those who did not make them see them: in the hall, and by their links."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.models import Block, SiteSettings
from games import catalog
from games.interface import Json
from matches.options import has_other_set
from rooms.lobby.challenges import describing
from rooms.models import Challenge


class Offers(NamedTuple):
    """Equal to another for as long as nothing but the time has changed."""

    listed: list[tuple[Json, int]]  # each with when it expires
    hidden: dict[int, set[int]]  # viewer -> the makers across a block from them

    def describe(self, visitor: int, now: int) -> list[Json]:
        return [
            offer | {"expires_in_ms": max(0, expires_at - now)}
            for offer, expires_at in self.listed
            if offer["from_id"] not in self.hidden.get(visitor, ())
        ]

    def seen_by(self, viewers: QuerySet[Any, Any] | Collection[int]) -> "Offers":
        makers, hidden = {offer["from_id"] for offer, _ in self.listed}, defaultdict(set)
        for maker, viewer in (("blocker", "blocked"), ("blocked", "blocker")) if makers else ():
            blocks = Block.objects.filter(**{f"{maker}__in": makers, f"{viewer}__in": viewers})
            for maker_id, viewer_id in blocks.values_list(maker, viewer):
                hidden[viewer_id].add(maker_id)
        return Offers(self.listed, dict(hidden))


def public(game: str | None, most: int, now: int) -> Offers:
    """The newest. With none to list, that is one query."""
    offers = Challenge.objects.filter(public=True).open(now)
    rows = describing.read(offers.filter(game=game) if game else offers, most)
    if not rows:
        return Offers([], {})
    sets, site = describing.sets_of(rows), SiteSettings.current()
    unlisted = {set_id for set_id, card_set in sets.items() if not card_set.listed}
    listed = [
        (describing.describe_offer(row, sets, row.created_at), row.expires_at)
        for row in rows
        if site.offers(row.game)
        and not (has_other_set(row.options) and row.options["set"] in unlisted)
    ]
    return Offers(listed, {})


def describe_to(visitor: int, row: Challenge, now: int) -> Json:
    """A match's id opens it, so others get it only if they may watch."""
    offer = describing.describe(row, now)
    may_watch = row.options["spectators"] or visitor in (row.sender_id, row.recipient_id)
    return offer if may_watch else offer | {"match": None}


def as_room(offer: Json) -> Json:
    """`create_room` and `join_room` always answer with a room. This one has nobody in it."""
    return {
        **{name: offer[name] for name in ("code", "game", "options", "set", "public")},
        **dict.fromkeys(("name", "reserved", "seat", "starts_in_ms")),
        **dict.fromkeys(("series", "tournament", "retry")),
        "quick": False,
        "start": "auto",
        "host": offer["from"],
        "seats": [None] * catalog.latest(offer["game"]).seats,
        "spectators": 0,
        "status": "playing" if offer["taken_by_id"] else "waiting",
        "prompt": [],
    }
