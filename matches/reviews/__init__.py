"""Reviews of finished matches, as stored jobs."""
