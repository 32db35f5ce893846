"""The deck that a player brings to a match: one of their own, or a starter deck, by its id."""

import re
import secrets

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from decks import problems
from decks.models import StoredDeck
from decks.sets import STARTER_PREFIX, Version
from games.warbands.cards import Deck


def is_starter(deck_id: str) -> bool:
    return deck_id.startswith(STARTER_PREFIX)


def starter_for(version: Version, hero: str | None, *, at_random: bool = False) -> str:
    """The id of the first starter deck: this hero's, or else anybody's."""
    wanted = version.hero_named(hero.strip()) if hero else ""
    starters = version.content.starter_decks
    fitting = [
        deck_id
        for deck_id, name in version.starter_names.items()
        if wanted in ("", starters[name].hero)
    ]
    if not fitting:
        raise Refusal("bad_request", f"`hero` must be one of: {', '.join(version.content.heroes)}.")
    return secrets.choice(fitting) if at_random else fitting[0]


def playable(version: Version, deck_id: str, owner_id: int) -> Deck:
    """As it stands now, or else a Refusal."""
    if deck_id in version.starter_names:
        return version.content.starter_decks[version.starter_names[deck_id]]
    if is_starter(deck_id):
        raise Refusal("bad_deck", _("This set has no such starter deck now. Choose another deck."))
    candidates = StoredDeck.objects.filter(owner=owner_id)
    stored = candidates.filter(pk=deck_id).first() if re.fullmatch("[0-9a-f]+", deck_id) else None
    if stored is None:
        raise Refusal("bad_deck", _("You have no such deck. It may have been deleted."))
    if stored.set_id != version.set_id:
        raise Refusal("bad_deck", _("That deck is built from another set."))
    deck = version.deck(stored.hero, stored.cards)
    problems.refuse_if_any(version, deck)
    return deck
