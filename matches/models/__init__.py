from matches.models.coins import LedgerRow, LedgerRowShape, Purse
from matches.models.records import ID_LENGTH, Entry, Match, Player, PlayerShape, bot_name
from matches.models.standings import HeroTallyShape, Rating, RatingShape, Tally, TallyShape

__all__ = [
    "ID_LENGTH",
    "Entry",
    "HeroTallyShape",
    "LedgerRow",
    "LedgerRowShape",
    "Match",
    "Player",
    "PlayerShape",
    "Purse",
    "Rating",
    "RatingShape",
    "Tally",
    "TallyShape",
    "bot_name",
]
