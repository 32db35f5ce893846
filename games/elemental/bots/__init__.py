"""The bots of Elemental Battlecards, one level to a module. See docs/games/bots.md."""
