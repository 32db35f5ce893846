"""Challenges to one player, and offers of a slow match to anybody."""
