"""Finds players by part of their name."""

from django.db.models import Case, Q, When
from django.db.models.functions import Length

from accounts import names, sanctions
from accounts.models import User

MOST_RESULTS = 20


def find(typed: str) -> list[User]:
    """The whole name first, then names that begin so, then the rest, each shortest first.

    Guests are left out, since their names are made up. Blocks make no difference, which would show.
    """
    key, unaccented = names.key(typed), names.unaccented(typed)
    if not unaccented:
        return []

    def name(lookup: str) -> Q:
        return Q((f"name_key__{lookup}", key)) | Q((f"unaccented_key__{lookup}", unaccented))

    found = sanctions.without_shut_out(User.objects.filter(name("contains"), guest=False))
    best = (Q(name_key=key), name("exact"), name("startswith"))
    rank = Case(*(When(fits, then=place) for place, fits in enumerate(best)), default=len(best))
    return list(found.order_by(rank, Length("name_key"), "name_key")[:MOST_RESULTS])
