"""Plays each bot against itself, and prints the manual's tables of balance."""
