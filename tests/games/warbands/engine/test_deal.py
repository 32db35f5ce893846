import json

import pytest

from games.position import IllegalActionError, Timeout
from games.shuffle import shuffled
from games.warbands.actions import EndTurn, Mulligan
from games.warbands.cards import Deck
from tests.games.warbands.printing import card_set
from tests.games.warbands.table import GAME, SEED, creature, dealt, lineup

NAMES = [f"Card {letter}" for letter in "ABCDEFGHIJ"]
CARDS = card_set(
    *(creature(name, 1, 1) for name in NAMES[1:]),
    creature(NAMES[0], 1, 1, "On play: summon a Cub."),
    "Cub | token | 0 | 1 | 1 | | | On death: summon a Flea.",
    "Flea | token | 0 | 1 | 1",
    creature("Unused", 1, 1),
    deck_size=10,
)
DECK = Deck("Hero", dict.fromkeys(reversed(NAMES), 1))


def hand(position, seat):
    return position.view(seat)["players"][seat]["hand"]


def test_the_hands_are_the_tops_of_the_documented_shuffles():
    position = dealt(CARDS, DECK, DECK)
    for seat, ids in enumerate(([2, 3, 4], [5, 6, 7, 8, 9])):
        order = shuffled(NAMES, SEED, f"deck/{seat}")
        assert [(c["id"], c["name"]) for c in hand(position, seat)] == list(
            zip(ids, order, strict=False)
        )


def test_a_mulligan_draws_other_cards_before_it_shuffles_those_set_aside_in():
    order = shuffled(NAMES, SEED, "deck/0")
    position = dealt(CARDS, DECK, DECK).after(0, Mulligan((2, 4)))
    assert [card["name"] for card in hand(position, 0)] == [order[1], *order[3:5]]
    assert position.events_for(1)[0] == {"type": "mulligan", "seat": 0, "count": 2}
    deck = [card.name for card in position.state.players[0].deck]
    assert deck == shuffled([*order[5:], order[0], order[2]], SEED, "mulligan/0")


def test_each_seat_has_one_mulligan_in_turn_and_a_timeout_keeps_the_hand():
    position = dealt(CARDS, DECK, DECK)
    assert (len(position.prompt(0)), len(position.prompt(1))) == (8, 0)
    for action in (Mulligan((3, 2)), Mulligan((2, 2)), Mulligan((5,)), EndTurn()):
        with pytest.raises(IllegalActionError):
            position.after(0, action)
    begun = position.after(0, Timeout()).after(1, Timeout())
    assert (hand(begun, 0)[:3], hand(begun, 1)) == (hand(position, 0), hand(position, 1))
    assert (begun.turn, begun.view(0)["turn_number"], len(hand(begun, 0))) == (0, 1, 4)


def test_a_setup_holds_the_cards_that_can_appear_and_no_others():
    setup = GAME.setup(lineup(CARDS, DECK, DECK))
    assert {card["name"] for card in setup["cards"]} == {*NAMES, "Cub", "Flea"}


def test_a_bot_is_not_told_the_cards_that_only_the_other_deck_holds():
    other = Deck("Hero", dict.fromkeys([*NAMES[1:], "Unused"], 1))
    assert dealt(CARDS, DECK, other).sight(1).known.cards.keys() == other.cards.keys()


def test_the_order_of_a_stored_setups_keys_changes_nothing():
    setup = GAME.setup(lineup(CARDS, DECK, DECK))
    assert GAME.start(SEED, json.loads(json.dumps(setup, sort_keys=True))) == GAME.start(
        SEED, setup
    )


def test_an_unfit_deck_or_a_spoilt_setup_is_refused():
    with pytest.raises(ValueError, match="1 of the 10 cards"):
        GAME.setup(lineup(CARDS, DECK, Deck("Hero", {"Unused": 1})))
    setup = GAME.setup(lineup(CARDS, DECK, DECK))
    spoilt = (
        {"cards": [card for card in setup["cards"] if card["name"] != "Flea"]},
        {"cards": [card | {"life": 0} for card in setup["cards"]]},
        {"decks": [{"hero": "Hero", "cards": {NAMES[0]: 10**12}}] * 2},
    )
    for change in spoilt:
        with pytest.raises(ValueError, match=r"lacks|cannot enter|does not fit"):
            GAME.start(SEED, setup | change)
