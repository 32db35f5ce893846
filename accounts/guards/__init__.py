"""Who is asking, and whether they may: addresses, origins, rate limits and registration."""
