import pytest

from games.interface import Audience, Entrant, Lineup
from games.shuffle import shuffled
from tests.games.jinhua.drawing import GAME
from tests.games.playing import seed_of

SETUP = {"deck": "short", "coins": [None, 500, None, 9000, 700, None], "first": 3}


@pytest.mark.parametrize(("winners", "first"), [((), 1), ((3,), 3), ((0,), 1), ((2, 3, 4), 3)])
def test_the_last_winner_acts_first_if_dealt_in(winners, first):
    entrants = [coins and Entrant(coins=coins) for coins in SETUP["coins"]]
    assert GAME.setup(Lineup(entrants, {"deck": "short"}, winners)) == SETUP | {"first": first}


def test_each_player_pays_the_ante_and_gets_the_next_three_cards():
    view = GAME.view(GAME.start(seed_of(1), SETUP), Audience.ALL_SEEING)
    deck = shuffled([rank + suit for rank in "789TJQKA" for suit in "CDHS"], seed_of(1), "deck")
    assert (view["pot"], view["stake"], view["round"]) == (1500, 500, 1)
    assert [player and (set(player["cards"]), player["coins"]) for player in view["players"]] == [
        *(None, (set(deck[:3]), 0), None),
        *((set(deck[3:6]), 8500), (set(deck[6:9]), 200), None),
    ]


@pytest.mark.parametrize(
    "fault",
    [
        {"deck": "tarot"},
        {"first": 0},
        {"first": "3"},
        {"coins": [None, None, None, 9000, None, None]},
        {"coins": [None, 499, None, 9000, None, None]},
        {"coins": [9000] * 7},
        {"coins": [9000.5] * 6},
    ],
)
def test_a_bad_setup_is_refused(fault):
    with pytest.raises(ValueError, match=r"\w"):
        GAME.start(seed_of(1), SETUP | fault)
