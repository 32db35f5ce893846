"""The sets that their authors have put before the public."""

import re

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import names, sanctions
from accounts.models import Sanction, User
from accounts.refusals import Refusal
from decks import authors, drafts
from decks.models import Draft, StoredSet

ORDERS = {"played": ("-plays", "-listed_at", "pk"), "new": ("-listed_at", "pk")}


def shown(reader: User | None = None) -> QuerySet[StoredSet]:
    """Not those of authors who are shut out, or whom the reader has blocked."""
    found = StoredSet.objects.filter(listed=True, state=StoredSet.State.ACTIVE)
    for hidden in sanctions.shut_out():
        found = found.exclude(owner__in=hidden)
    return found.exclude(owner__in=reader.blocks.values("blocked")) if reader else found


def search(reader: User | None, words: str, order: str) -> QuerySet[StoredSet]:
    """Each word must be in the set's name or in its author's."""
    found = shown(reader)
    for word in names.tidy(words).split():
        in_name = Q(name__regex=_in_any_case(word))
        found = found.filter(in_name | Q(owner__name_key__contains=names.key(word)))
    return found.order_by(*ORDERS[order])


def _in_any_case(word: str) -> str:
    """SQLite, and PostgreSQL in the C locale, know the letter case of ASCII only."""
    forms = (sorted({letter, letter.lower(), letter.upper()}) for letter in word)
    return "".join(f"(?:{'|'.join(map(re.escape, each))})" for each in forms)


@transaction.atomic
def set_listed(author: User, set_id: str, listed: bool) -> Draft:
    draft = authors.own_draft(author, set_id, lock=True)
    stored = draft.set
    if listed and not stored.listed:
        drafts.refuse_if_taken_down(stored)
        if mute := sanctions.standing(author.pk, Sanction.Kind.MUTE):
            advice = _("Meanwhile you cannot put a set in the gallery.")
            raise Refusal("muted", f"{mute.explain()} {advice}")
        if not stored.versions.exists():
            raise Refusal("not_published")
        # Only the first time, or listing it again would keep it the newest.
        stored.listed_at = stored.listed_at or timezone.now()
    stored.listed = listed
    stored.save(update_fields=["listed", "listed_at"])
    return draft
