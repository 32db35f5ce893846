from matches.models.coins import LedgerRow, Purse
from matches.models.records import Entry, Match, Player, bot_name
from matches.models.standings import Rating, Tally

__all__ = [
    "Entry",
    "LedgerRow",
    "Match",
    "Player",
    "Purse",
    "Rating",
    "Tally",
    "bot_name",
]
