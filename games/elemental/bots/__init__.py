"""The bots of Elemental Battlecards, one level to a module. docs/bots.md says how they play."""
