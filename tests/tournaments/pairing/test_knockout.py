import pytest

from tests.tournaments.pairing.simulation import (
    FIRST,
    NEITHER,
    SECOND,
    earned,
    field_of,
    pairs_of,
    play,
    seated,
    seats,
)
from tournaments.pairing.field import Format
from tournaments.pairing.rounds import count, next_round

KNOCKOUT = Format.KNOCKOUT
SIZES = [*range(2, 41), 256]


@pytest.mark.parametrize("players", SIZES)
def test_favourites_who_keep_winning_meet_as_late_as_can_be(players):
    field = field_of(KNOCKOUT, players)
    for round in range(count(KNOCKOUT, players, None), 0, -1):
        boards = next_round(field)
        places = 2**round
        assert sorted(seated(boards)) == list(range(1, min(places, players) + 1))
        for first, second in pairs_of(boards):
            assert first + second == places + 1 if second else first <= places - players
        won = [
            b._replace(outcome=SECOND if b.second and b.second < b.first else FIRST) for b in boards
        ]
        field = field._replace(boards=field.boards + won)
    assert next_round(field) == []


@pytest.mark.parametrize("players", SIZES)
def test_each_board_takes_the_winners_of_the_two_before_it(players):
    for seed in range(3):
        for field, boards in list(play(KNOCKOUT, players, 99, seed, trouble=seed * 0.3))[1:]:
            latest = field.boards[-1].round
            seeds = {contestant.id: contestant.seed for contestant in field.contestants}
            before = [board for board in field.boards if board.round == latest]
            expected = []
            for number in range(1, 2 ** count(KNOCKOUT, players, None) // 2 ** (latest + 1) + 1):
                feeding = [b for b in before if b.number in (2 * number - 1, 2 * number)]
                through = [p for board in feeding for p in seated([board]) if earned(board, p)]
                through.sort(key=lambda p: (seats(field.boards, p).count(1), seeds[p]))
                if through:
                    expected.append((latest + 1, number, *[*through, None][:2], None, False))
            assert boards == expected


def test_the_bracket_stands_after_an_earlier_result_is_annulled():
    quarters = [(1, 8, NEITHER), (4, 5, SECOND), (2, 7), (3, 6)]
    field = field_of(KNOCKOUT, 8, quarters, [(1, 4), (2, 3, SECOND)])
    assert pairs_of(next_round(field)) == [(3, 1)]


def test_nothing_follows_once_nobody_is_left():
    assert next_round(field_of(KNOCKOUT, 4, [(1, 4, NEITHER), (2, 3, NEITHER)])) == []
