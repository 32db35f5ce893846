"""Names to show in place of an author's own, so that a replay runs after its set is taken down."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.warbands import parts
from games.warbands.cards import CardSet


def titles(content: CardSet) -> dict[str, str]:
    """In the active language. Every other word on a card comes from the card language."""
    tags = dict.fromkeys(tag for card in content.cards for tag in card.tags)
    return (
        _numbered(_("Deck %(number)s"), content.starter_decks)
        | _numbered(_("Tag %(number)s"), tags)
        | _numbered(_("Hero %(number)s"), content.heroes)
        | _numbered(_("Card %(number)s"), [*content.by_name, *parts.token_pictures(content)])
    )


def _numbered(pattern: str, names: Iterable[str]) -> dict[str, str]:
    return {name: pattern % {"number": number} for number, name in enumerate(names, 1)}
