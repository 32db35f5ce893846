from matches.models.coins import LedgerRow, LedgerRowShape, Purse
from matches.models.jobs import StoredJob
from matches.models.records import ID_LENGTH, Entry, Match, Player, PlayerShape, bot_name
from matches.models.reviews import MatchReview
from matches.models.standings import HeroTallyShape, Rating, RatingShape, Tally, TallyShape

__all__ = [
    "ID_LENGTH",
    "Entry",
    "HeroTallyShape",
    "LedgerRow",
    "LedgerRowShape",
    "Match",
    "MatchReview",
    "Player",
    "PlayerShape",
    "Purse",
    "Rating",
    "RatingShape",
    "StoredJob",
    "Tally",
    "TallyShape",
    "bot_name",
]
