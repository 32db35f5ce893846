"""Plays tournaments with seeded results, and reads their boards apart from the code under test."""

from itertools import combinations
from random import Random

from tournaments.pairing import rounds
from tournaments.pairing.field import Board, Contestant, Field, Format, Outcome

FIRST, SECOND, DRAW, NEITHER = Outcome.FIRST, Outcome.SECOND, Outcome.DRAW, Outcome.NEITHER


def field_of(format, players, *history, apart=(), left=(), disqualified=()):
    """Ids equal seeds. Each round is a list of (first, second?, outcome?, played?)."""
    contestants = [
        Contestant(n, n, n not in left and n not in disqualified, n in disqualified)
        for n in range(1, players + 1)
    ]
    boards = [
        _board(round, number, *board)
        for round, boards in enumerate(history, 1)
        for number, board in enumerate(boards, 1)
    ]
    return Field(format, contestants, boards, frozenset(map(frozenset, apart)))


def _board(round, number, first, second=None, outcome=FIRST, played=True):
    return Board(round, number, first, second, outcome, played and bool(second and outcome))


def play(format, players, most_rounds, seed=0, *, trouble=0.0, blocks=0.0):
    """Yields each round's field and new boards, and at last the final field with no boards.

    `trouble` is the chance of each forfeit, and scales those of leaving and coming late.
    """
    random = Random(f"{players} {seed}")
    ids = random.sample(range(1, 10_000), players + most_rounds)
    apart = frozenset(frozenset(pair) for pair in combinations(ids, 2) if random.random() < blocks)
    contestants = [Contestant(id, n) for n, id in enumerate(ids[:players], 1)]
    field = Field(format, contestants, [], apart)
    for _ in range(most_rounds):
        if not (boards := rounds.next_round(field)):
            break
        yield field, boards
        decided = [_decide(board, format, random, trouble) for board in boards]
        contestants = [
            c._replace(active=False, disqualified=random.random() < 0.3)
            if c.active and random.random() < trouble / 4
            else c
            for c in contestants
        ]
        if format == Format.SWISS and random.random() < 2 * trouble:
            contestants.append(Contestant(ids[len(contestants)], len(contestants) + 1))
        field = Field(format, contestants, field.boards + decided, apart)
    yield field, []


def finish(*arguments, **options):
    return list(play(*arguments, **options))[-1][0]


def _decide(board, format, random, trouble):
    if board.second is None:
        return board._replace(outcome=FIRST)
    if random.random() < trouble:
        return board._replace(outcome=random.choice([FIRST, SECOND, NEITHER]))
    outcomes = [FIRST, SECOND] * 3 + ([] if format == Format.KNOCKOUT else [DRAW])
    return board._replace(outcome=random.choice(outcomes), played=True)


def seated(boards):
    return [player for board in boards for player in (board.first, board.second) if player]


def pairs_of(boards):
    return [(board.first, board.second) for board in boards]


def earned(board, player):
    shares = {FIRST: (1, 0), SECOND: (0, 1), DRAW: (0.5, 0.5)}.get(board.outcome, (0, 0))
    return {board.first: shares[0], board.second: shares[1]}.get(player, 0)


def points(field):
    return {c.id: sum(earned(board, c.id) for board in field.boards) for c in field.contestants}


def seats(boards, player):
    """1 for each first seat and -1 for each second, of the boards that were played."""
    return [1 if b.first == player else -1 for b in boards if b.played and player in seated([b])]
