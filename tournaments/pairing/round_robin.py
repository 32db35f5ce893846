"""Everybody meets everybody once, on a schedule that the seeds alone decide."""

from tournaments.pairing import records
from tournaments.pairing.field import Board, Field


def rounds_for(players: int) -> int:
    if players < 2:
        return 0
    return players if players % 2 else players - 1


def next_round(field: Field) -> list[Board]:
    """Pairs by the circle method: each round folds the circle at the next player."""
    done = records.latest_round(field)
    size = rounds_for(len(field.contestants))
    if done >= size:
        return []
    # In an even field the top seed stays out of the circle, and meets the second seed last.
    players = [contestant.id for contestant in reversed(field.contestants)]
    at_fold = players[done]
    pairs: list[tuple[int, int | None]] = []
    for step in range(1, size // 2 + 1):
        ahead, behind = players[(done + step) % size], players[(done - step) % size]
        # Everybody is once ahead and once behind by each step, so the seats come out even.
        pairs.append((ahead, behind) if step % 2 else (behind, ahead))
    if len(players) % 2:
        pairs.append((at_fold, None))
    else:
        pairs.insert(0, (at_fold, players[-1]) if done % 2 else (players[-1], at_fold))
    return [Board(done + 1, number, *pair) for number, pair in enumerate(pairs, 1)]
