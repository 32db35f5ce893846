"""Starts a player's set, and publishes its draft as a version."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated

from accounts.models import User
from accounts.refusals import Refusal
from decks import authors, sets
from decks.models import Draft
from games.warbands.cards import CardSet, Rules
from games.warbands.language.sheet import read_set

MOST_SETS = 20
MOST_CELL_LENGTH = 1000  # above every column's own limit, so that a long cell is kept to be mended

Row = dict[str, Any]  # its number as `row`, and its cells by column


def create(owner: User, name: str, rows: list[Row], rules: Rules) -> Draft:
    with transaction.atomic():
        # The lock holds off the user's other requests, and the deletion of their account.
        if not User.objects.select_for_update(no_key=True).filter(pk=owner.pk, deleted=False):
            raise NotAuthenticated
        if authors.own_sets(owner).count() >= MOST_SETS:
            limit = _("You can keep %(most)s sets at most. Delete one first.")
            raise Refusal("too_many_sets", limit % {"most": MOST_SETS})
        stored = owner.sets.create(name=name)
        return Draft.objects.create(set=stored, rows=rows, rules=msgspec.to_builtins(rules))


def read(rows: list[Row], rules: Rules) -> CardSet:
    """Raises BadCards. A large set takes a while, so hold no transaction open meanwhile."""
    return read_set(((row["row"], row) for row in rows), rules)


def publish(draft: Draft, content: CardSet) -> sets.Version:
    """`content` is what `read` made of the draft."""
    sets.publish(draft.set_id, draft.set.name, content)
    return sets.latest(draft.set_id)
