"""The bots of Heroes: those of Elemental Battlecards, taught to use skills. See docs/bots.md."""
