import pytest

from games.interface import Audience, Result
from games.jinhua.actions import AddChip, AllIn, CheckCard, Duel, Fold, Follow, ShowCard
from games.position import GiveUp, Timeout
from tests.games.jinhua.drawing import ACES, JUNK, KINGS, SAME_JUNK, play, table

ROUND_OF_THREE = [Follow()] * 3


def column(position, name, viewer=Audience.SPECTATOR):
    return [player[name] for player in position.view(viewer)["players"] if player]


def offered(position, kind):
    return [action for action in position.prompt(position.turn) if isinstance(action, kind)]


def test_the_price_doubles_after_looking_or_showing():
    position = play(table(ACES, KINGS, JUNK), Follow(), CheckCard(), Follow(), ShowCard(), Follow())
    assert column(position, "paid") == [100, 150, 150]
    assert column(position, "cards") == [None, None, JUNK.split()]
    assert column(position, "cards", 0) == [None, None, JUNK.split()]
    assert column(position, "cards", 1) == [None, KINGS.split(), JUNK.split()]


def test_looking_and_showing_happen_once_and_end_no_turn():
    position = table(ACES, KINGS, JUNK)
    assert position.prompt(1) == [CheckCard(), Fold()]
    position = position.after(1, CheckCard()).after(0, ShowCard())
    assert (position.turn, position.turn_began) == (0, 0)
    assert position.prompt(1) == [Fold()]
    assert offered(position, CheckCard | ShowCard) == []


def test_a_raise_is_one_to_three_antes_up_to_twenty():
    position = play(table(ACES, KINGS), CheckCard())
    assert offered(position, AddChip) == [AddChip(100), AddChip(150), AddChip(200)]
    position = play(position, AddChip(200))
    assert column(position, "paid") == [450, 50]
    position = play(position, *map(AddChip, (350, 500, 650, 800, 900)))
    assert offered(position, AddChip) == [AddChip(950), AddChip(1000)]
    assert offered(play(position, AddChip(1000)), AddChip) == []


def test_only_what_a_player_can_pay_for_is_offered():
    position = play(table(ACES, KINGS, coins={0: 200}), Follow(), Follow())
    assert offered(position, Follow | AddChip | Duel | AllIn) == [Follow(), AddChip(100), Duel(1)]
    assert offered(play(position, CheckCard()), Follow | AddChip | Duel | AllIn) == [Follow()]
    position = play(position, Follow(), Follow(), CheckCard())
    assert offered(position, Follow | AddChip | Duel | AllIn) == [AllIn()]


@pytest.mark.parametrize(("hand", "out"), [(ACES, 2), ("5S 3H 2C", 0), (SAME_JUNK, 0)])
def test_a_duel_costs_twice_the_price_and_the_challenger_loses_a_tie(hand, out):
    position = table(hand, KINGS, JUNK)
    assert offered(position, Duel) == []
    position = play(position, *ROUND_OF_THREE, CheckCard(), Duel(2))
    assert column(position, "out") == [seat == out for seat in range(3)]
    assert (column(position, "paid"), position.turn) == ([300, 100, 100], 1)


def test_going_all_in_takes_the_whole_pot_by_beating_everybody():
    position = play(table(KINGS, JUNK, ACES, coins={2: 70}), AddChip(200), Follow(), AllIn())
    assert position.result == Result((2,), "last_standing")
    assert position.winnings() == (-250, -250, 500, 0, 0, 0)


@pytest.mark.parametrize("hands", [(KINGS, JUNK, ACES), (JUNK, SAME_JUNK, "5S 3H 2H")])
def test_going_all_in_is_lost_to_one_better_or_equal_hand(hands):
    position = play(table(*hands, coins={0: 50}), AllIn())
    assert (column(position, "out"), position.turn) == ([True, False, False], 1)


@pytest.mark.parametrize("action", [Fold(), GiveUp()])
def test_folding_out_of_turn_leaves_the_clock_running(action):
    position = table(ACES, KINGS, JUNK).after(1, action)
    assert (position.turn, position.turn_began, position.prompt(1)) == (0, 0, [])
    assert play(position, Follow()).turn == 2
    assert position.after(2, action).result == Result((0,), "last_standing")


def test_a_timeout_folds_and_the_end_shows_every_hand():
    position = play(table(ACES, KINGS, JUNK), Timeout())
    assert column(position, "cards", 0) == [None] * 3
    position = play(position, Timeout())
    assert position.result == Result((2,), "last_standing")
    assert column(position, "hand") == ["three_of_a_kind", "three_of_a_kind", "high_card"]


def test_rounds_are_counted_at_the_first_seat_even_when_it_is_out():
    position = table(ACES, None, KINGS, None, JUNK, first=2)
    seen = []
    for action in (Fold(), *[Follow()] * 4):
        position = play(position, action)
        seen.append((position.turn, position.view(0)["round"]))
    assert seen == [(4, 1), (0, 1), (4, 2), (0, 2), (4, 3)]


def test_after_twenty_rounds_equal_hands_split_and_the_earliest_seat_gets_the_odd_coin():
    position = table("5S 3H 2H", JUNK, "6S 3D 2S", SAME_JUNK, coins={0: 51}, first=3)
    position = play(position, Follow(), AllIn(), *[Follow()] * 58)
    assert (position.result, position.view(0)["round"]) == (None, 20)
    position = play(position, Follow())
    assert position.result == Result((1, 3), "showdown")
    assert column(position, "won") == [0, 1601, 0, 1600]
