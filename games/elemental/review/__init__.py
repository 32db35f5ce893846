"""What a review needs to know of Elemental Battlecards."""
