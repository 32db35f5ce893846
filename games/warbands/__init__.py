"""Warbands: each player brings a deck, and a card's text is its rule."""
