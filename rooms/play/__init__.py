"""A live match: its start, its log, its clock and its bots. It knows nothing of rooms."""
