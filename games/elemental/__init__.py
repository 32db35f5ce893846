"""Elemental Battlecards, one rule to a module. The rule book is docs/players/elemental.md."""
