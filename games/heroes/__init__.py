"""Elemental Battlecards with heroes, energy and skills. The rule book is docs/players/heroes.md."""
