"""A seeded bracket, in which board n takes the winners of boards 2n-1 and 2n."""

from collections import Counter, defaultdict

from tournaments.pairing import records
from tournaments.pairing.field import Board, Field


def rounds_for(players: int) -> int:
    return max(players - 1, 0).bit_length()


def next_round(field: Field) -> list[Board]:
    done = records.latest_round(field)
    if done >= rounds_for(len(field.contestants)):
        return []
    seeds = {contestant.id: contestant.seed for contestant in field.contestants}
    first_seats = Counter(board.first for board in field.boards if board.played)
    boards = []
    for number, players in (_winners(field, done) if done else _draw(field)).items():
        first, *others = sorted(players, key=lambda player: (first_seats[player], seeds[player]))
        boards.append(Board(done + 1, number, first, others[0] if others else None))
    return boards


def places(field: Field) -> dict[int, int]:
    """1 for those still in, 2 for who lost the final, 3 a semi-final, 5 a quarter-final."""
    final, latest = rounds_for(len(field.contestants)), records.latest_round(field)
    found = {contestant.id: 1 for contestant in field.contestants}
    for board in field.boards:
        for player in board.first, board.second:
            if player is not None:
                through = board.outcome is None or records.winner(board) == player
                still_in = board.round == latest and through
                found[player] = 1 if still_in else 2 ** (final - board.round) + 1
    return found


def _draw(field: Field) -> dict[int, list[int]]:
    """The players of each board of the first round. The places left empty are the byes."""
    players = [contestant.id for contestant in field.contestants]
    order = [0]
    while len(order) < len(players):
        last = 2 * len(order) - 1
        order = [index for better in order for index in (better, last - better)]
    boards = defaultdict(list)
    for place, index in enumerate(order):
        if index < len(players):
            boards[place // 2 + 1].append(players[index])
    return boards


def _winners(field: Field, round: int) -> dict[int, list[int]]:
    """The winners of a round, by the board to which they go."""
    boards = defaultdict(list)
    for board in field.boards:
        if board.round == round and (winner := records.winner(board)) is not None:
            boards[(board.number + 1) // 2].append(winner)
    return boards
