"""Fits and checks the reviews of matches: docs/games/reviews.md."""
