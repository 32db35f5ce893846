"""Three levels that teach Warbands, each a match against a bot. See docs/games/campaign.md."""
