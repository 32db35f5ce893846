"""Keeps long answers from taking the process away from live matches."""

from django.db import connection

# After each slice of work, a long answer pauses this many times as long as the slice took.
PAUSE_FACTOR = 3


def return_connection() -> None:
    """Before a wait: the pool is small, and moves need it too."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
