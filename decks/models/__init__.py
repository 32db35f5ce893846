from decks.models.balance import BalanceReport
from decks.models.decks import StoredDeck, new_deck_code, new_deck_id
from decks.models.drafts import Draft
from decks.models.matches import SetMatch
from decks.models.sets import MOST_NAME_LENGTH, SetVersion, StoredSet

__all__ = [
    "MOST_NAME_LENGTH",
    "BalanceReport",
    "Draft",
    "SetMatch",
    "SetVersion",
    "StoredDeck",
    "StoredSet",
    "new_deck_code",
    "new_deck_id",
]
