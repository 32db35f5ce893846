from itertools import combinations

import pytest

from tests.tournaments.pairing.simulation import finish, pairs_of, play, seated, seats
from tournaments.pairing.field import Format
from tournaments.pairing.rounds import count

ROUND_ROBIN = Format.ROUND_ROBIN


@pytest.mark.parametrize("players", range(2, 22))
def test_everybody_meets_once_in_even_seats(players):
    *rounds, (field, _) = play(ROUND_ROBIN, players, 99)
    ids = sorted(contestant.id for contestant in field.contestants)
    assert len(rounds) == count(ROUND_ROBIN, players, None)
    for round, (_, boards) in enumerate(rounds, 1):
        assert sorted(seated(boards)) == ids
        assert [(b.round, b.number, b.outcome) for b in boards] == [
            (round, number, None) for number in range(1, (players + 1) // 2 + 1)
        ]
    met = sorted(tuple(sorted(pair)) for pair in pairs_of(field.boards) if pair[1])
    assert met == list(combinations(ids, 2))
    assert sorted(b.first for b in field.boards if not b.second) == (ids if players % 2 else [])
    for player in ids:
        taken = seats(field.boards, player)
        assert abs(sum(taken)) == (players - 1) % 2
        assert all(abs(sum(taken[n : n + 3])) < 3 for n in range(players))


@pytest.mark.parametrize("players", [2, 5, 8, 19, 20])
def test_results_withdrawals_and_blocks_leave_the_schedule_alone(players):
    calm = finish(ROUND_ROBIN, players, 99)
    troubled = finish(ROUND_ROBIN, players, 99, trouble=0.5, blocks=0.3)
    assert pairs_of(troubled.boards) == pairs_of(calm.boards)
