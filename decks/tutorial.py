"""The tutorial's cards, which a board reads like a set's. They are in no database and no deck."""

from decks.sets import Version
from games.warbands_tutorial import cards
from games.warbands_tutorial.game import WarbandsTutorial

_VERSIONS = {
    number: Version(cards.SET_ID, WarbandsTutorial.title, number, content)
    for number, content in cards.VERSIONS.items()
}


def find(set_id: str, number: int | None) -> Version | None:
    return _VERSIONS.get(number or cards.LATEST) if set_id.lower() == cards.SET_ID else None
