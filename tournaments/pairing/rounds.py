"""How many rounds a tournament has, and who meets whom in the next one."""

from tournaments.pairing import knockout, round_robin
from tournaments.pairing.field import Board, Field, Format

USUAL_SWISS_ROUNDS = 4


def count(format: Format, players: int, asked: int | None) -> int:
    """The rounds for so many players at the start. Only a Swiss heeds `asked`."""
    if format == Format.KNOCKOUT:
        return knockout.rounds_for(players)
    if format == Format.ROUND_ROBIN:
        return round_robin.rounds_for(players)
    if asked is not None:
        return asked
    # Enough to leave one perfect score at most, and no more than there are opponents.
    enough = max(knockout.rounds_for(players), USUAL_SWISS_ROUNDS)
    return min(enough, round_robin.rounds_for(players))


def next_round(field: Field) -> list[Board]:
    """The boards of the next round, all undecided, or none if no round can follow."""
    if field.format == Format.KNOCKOUT:
        return knockout.next_round(field)
    if field.format == Format.ROUND_ROBIN:
        return round_robin.next_round(field)
    # Imported here so that only the process that pairs a Swiss pays for networkx.
    from tournaments.pairing import swiss

    return swiss.next_round(field)
