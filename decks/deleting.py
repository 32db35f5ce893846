"""Deletes a player's set, all but what other people's matches and decks need."""

from django.db import transaction

from accounts.models import User
from decks import authors, sets
from decks.balance import reports
from decks.models import StoredDeck, StoredSet
from games.warbands.cards import CardSet, Rules


@transaction.atomic
def delete(author: User, set_id: str) -> None:
    _erase(authors.own_draft(author, set_id, lock=True).set)


def delete_all(author: User) -> None:
    """In the transaction that deletes the account, before its name changes: that would hold up a
    deal in which the author plays, while the deal holds up this."""
    User.objects.select_for_update(no_key=True).get(pk=author.pk)  # so that no set is added
    for stored in author.sets.select_for_update(no_key=True).order_by("pk"):
        _erase(stored)


def _erase(stored: StoredSet) -> None:
    """The caller holds the set's lock, which a deal takes too (`plays.hold`)."""
    if not stored.versions.exists():
        stored.delete()
        return
    stored.draft.delete()
    reports.delete_for(stored)
    StoredDeck.objects.filter(set=stored, owner=stored.owner).delete()
    unused = list(stored.versions.filter(matches=None).values_list("pk", flat=True))
    # Waiting rooms and other players' decks read the latest version, so an empty one follows.
    sets.publish(stored.pk, "", CardSet(Rules(), ()))
    stored.versions.filter(pk__in=unused).delete()
    stored.name, stored.owner, stored.listed = "", None, False
    if stored.state == StoredSet.State.ACTIVE:  # replays of one taken down go on hiding its words
        stored.state = StoredSet.State.DELETED
    stored.save()
