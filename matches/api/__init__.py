"""The routes for matches, profiles and the leaderboard."""
