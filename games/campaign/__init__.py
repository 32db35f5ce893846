"""Eight levels that teach the game, each a match against a bot. See docs/games/campaign.md."""
