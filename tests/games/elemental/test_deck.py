from collections import Counter

from games.elemental.actions import PlaceCard
from games.elemental.cards import ELEMENTS
from games.shuffle import shuffled
from tests.games.elemental.drawing import GAME, SEED, event_types, play, side, table
from tests.games.playing import deal

GRAVEYARD = ["fire", "fire", "plant", "water", "light", "shadow", "spirit"]
OUT_OF_CARDS = f". | hand fire | deck | graveyard {' '.join(GRAVEYARD)}"


def test_each_player_is_dealt_four_of_their_own_48_cards():
    position = deal(GAME)
    for player in position.state.players:
        assert len(player.hand) == 4
        assert Counter(player.hand + player.deck) == dict.fromkeys(ELEMENTS, 8)
    assert position.state.players[0].deck != position.state.players[1].deck


def test_seat_0_has_turn_1():
    position = deal(GAME)
    assert (position.turn, position.view(0)["turn_number"]) == (0, 1)


def test_drawing_the_last_card_does_not_refill_yet():
    position = play(table(". | deck water | graveyard fire"), PlaceCard(0, 0))
    assert event_types(position) == ["place_card", "turn_changed"]
    assert (side(position, 0)["deck_count"], side(position, 0)["graveyard"]) == (0, ["fire"])


def test_an_empty_deck_is_refilled_from_the_graveyard_before_the_draw():
    position = play(table(".", OUT_OF_CARDS, turn_number=2), PlaceCard(0, 0))
    player = position.state.players[1]
    assert player.hand + player.deck == shuffled(GRAVEYARD, SEED, "deck/1/1")
    assert (len(player.hand), player.graveyard) == (1, [])
    assert position.events_for(0)[1] == {"type": "deck_refilled", "seat": 1, "count": 7}


def test_each_refill_is_a_new_shuffle():
    position = play(table(OUT_OF_CARDS, "fire"), PlaceCard(0, 0), PlaceCard(0, 1))
    position.state.players[0].deck = []
    position.state.players[0].graveyard = GRAVEYARD[:]
    player = play(position, PlaceCard(0, 1)).state.players[0]
    assert player.hand + player.deck == shuffled(GRAVEYARD, SEED, "deck/0/2")


def test_with_no_deck_and_no_graveyard_nothing_is_drawn():
    position = play(table(". | hand fire water | deck"), PlaceCard(0, 0))
    assert side(position, 0)["hand"] == ["water"]
    assert position.events_for(0)[0]["drawn"] is None
    assert event_types(position) == ["place_card", "turn_changed"]
