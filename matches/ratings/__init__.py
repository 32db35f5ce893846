"""Glicko-2 ratings, one per player and game."""
