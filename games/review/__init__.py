"""Judges the moves of a finished match by what their players could see: docs/games/reviews.md."""
