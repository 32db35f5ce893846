"""Sets of cards and the decks built from them, as stored."""
