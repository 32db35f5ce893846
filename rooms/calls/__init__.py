"""The socket's calls. To add one, write a function with `@call` in a module listed here."""

from rooms.calls import by_id, challenges, coins, hall, lobby, play, session
from rooms.calls.registry import CALLS

__all__ = ["CALLS", "by_id", "challenges", "coins", "hall", "lobby", "play", "session"]
