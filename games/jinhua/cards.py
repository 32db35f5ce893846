"""The two decks. A card is its rank and its suit, as in "TD"."""

RANKS = "23456789TJQKA"
SUITS = "CDHS"
HAND_SIZE = 3

RANKS_OF_DECK = {"full": RANKS, "short": RANKS[RANKS.index("7") :]}
ANTES = {"full": 50, "short": 500}


def new_deck(deck: str) -> list[str]:
    return [rank + suit for rank in RANKS_OF_DECK[deck] for suit in SUITS]


def rank(card: str) -> int:
    """From 2 to 14."""
    return RANKS.index(card[0]) + 2
