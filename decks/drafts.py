"""Starts a player's set, changes its draft, and publishes that as a version."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated

from accounts import sanctions
from accounts.guards import limits
from accounts.models import Sanction, User
from accounts.refusals import Refusal
from decks import authors, sets
from decks.models import Draft, SetVersion, StoredSet
from games.warbands import parts
from games.warbands.cards import CardSet, Rules
from games.warbands.language import writer
from games.warbands.language.sheet import COLUMNS, Checked, check_set, read_set

MOST_SETS = 20
MOST_CELL_LENGTH = 1000  # above every column's own limit, so that a long cell is kept to be mended
MOST_ROW_NUMBER = 9_999_999  # above the last row of any spreadsheet
MOST_STORED = 20_000_000  # characters, in all the versions of a user's sets
FIRST_ROW = 2  # under a spreadsheet's header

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


def rows_of(content: CardSet) -> list[Row]:
    """Rows that read as these cards. A picture that a card would get by itself stays automatic."""
    rows = []
    for number, card in enumerate(content.cards, FIRST_ROW):
        has_numbers, picture = card.type in ("creature", "token"), content.pictures[card.name]
        is_automatic = picture == parts.picture_for(card)
        rows.append(
            {
                "row": number,
                "name": card.name,
                "type": card.type,
                "cost": str(card.cost),
                "attack": str(card.attack) if has_numbers else "",
                "life": str(card.life) if has_numbers else "",
                "hero": card.hero,
                "tags": ", ".join(card.tags),
                "text": writer.write(card, "en"),
                "art": "" if is_automatic else " ".join(msgspec.structs.astuple(picture)),
            }
        )
    return rows


def changed_rows(rows: list[Row], changes: Iterable[Row], removed: Iterable[int]) -> list[Row]:
    """A change names only the cells that differ. One for an unknown number adds a row."""
    by_number = {row["row"]: row for row in rows}
    for number in removed:
        by_number.pop(number, None)
    for change in changes:
        by_number[change["row"]] = by_number.get(change["row"], dict.fromkeys(COLUMNS, "")) | change
    return [by_number[number] for number in sorted(by_number)]


def store(draft: Draft, name: str, rows: list[Row], rules: dict[str, int]) -> None:
    """As its next revision, if anything differs. The caller holds the draft's lock."""
    if (name, rows, rules) == (draft.set.name, draft.rows, draft.rules):
        return
    if name != draft.set.name:
        refuse_if_muted(draft.set)
        draft.set.name = name
        draft.set.save(update_fields=["name"])
    draft.rows, draft.rules = rows, rules
    draft.revision, draft.updated_at = draft.revision + 1, timezone.now()
    draft.save()


def check(draft: Draft) -> Checked:
    """A large set takes a while, so hold no transaction open meanwhile."""
    return _check(msgspec.json.encode(draft.rows, order="sorted"), Rules(**draft.rules))


@lru_cache(8)
def _check(rows: bytes, rules: Rules) -> Checked:
    """Each save is compared with the one before, which was checked a moment ago."""
    return check_set(((row["row"], row) for row in msgspec.json.decode(rows)), rules)


def is_published(draft: Draft, version: sets.Version | None) -> bool:
    """Whether the version has just the draft's cards and rules."""
    checked = check(draft)
    pictures = {card.name: checked.pictures[number] for number, card in checked.cards.items()}
    return (
        version is not None
        and not checked.problems
        and version.content.rules == Rules(**draft.rules)
        and version.content.cards == tuple(checked.cards.values())
        and version.content.pictures == pictures
    )


def read(rows: list[Row], rules: Rules) -> CardSet:
    """Raises BadCards. A large set takes a while, so hold no transaction open meanwhile."""
    return read_set(((row["row"], row) for row in rows), rules)


def publish(draft: Draft, content: CardSet) -> sets.Version:
    """`content` is what `read` made of the draft. Refuses if the draft has changed since."""
    assert draft.set.owner
    with transaction.atomic():
        # Whoever changes the draft holds this lock too, so an older draft never follows a newer.
        current = authors.own_draft(draft.set.owner, draft.set_id, lock=True)
        refuse_if_stale(current, draft.revision)
        stored = current.set
        refuse_if_taken_down(stored)
        latest = sets.find(stored.pk)
        if latest and _cards_of(latest.content) == _cards_of(content):
            return latest
        refuse_if_muted(stored)
        _refuse_if_full(draft.set.owner)
        limits.VERSIONS_PER_USER.spend(stored.owner_id)
        sets.publish(stored.pk, stored.name, content)
        return sets.latest(stored.pk)


def _cards_of(content: CardSet) -> tuple[object, ...]:
    """Less its starter decks, which a later release may well fill another way."""
    return content.rules, content.cards, content.pictures


def refuse_if_stale(draft: Draft, revision: int | None) -> None:
    if revision not in (None, draft.revision):
        raise Refusal("draft_changed")


def _refuse_if_full(owner: User) -> None:
    versions = SetVersion.objects.filter(set__owner=owner)
    if versions.aggregate(size=Sum(Length("content"), default=0))["size"] >= MOST_STORED:
        raise Refusal("too_many_versions")


def refuse_if_taken_down(stored: StoredSet) -> None:
    if stored.state == StoredSet.State.TAKEN_DOWN:
        raise Refusal("set_taken_down")


def refuse_if_muted(stored: StoredSet) -> None:
    """The gallery shows a set's words to everybody, as the hall does a public room's name."""
    if not (stored.listed and stored.owner_id):
        return
    if mute := sanctions.standing(stored.owner_id, Sanction.Kind.MUTE):
        advice = _("To change this set meanwhile, take it out of the gallery.")
        raise Refusal("muted", f"{mute.explain()} {advice}")
