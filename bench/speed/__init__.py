"""What a move, a match and a player cost, beside boardgame.io. See docs/performance.md."""
