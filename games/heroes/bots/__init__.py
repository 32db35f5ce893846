"""The bots of Heroes: those of Elemental Battlecards, with skills. See docs/games/bots.md."""
