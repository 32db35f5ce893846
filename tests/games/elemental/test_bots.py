from itertools import count
from random import Random

import pytest

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.elemental.bots.guess import Guesser, visible_state
from games.elemental.deck import NEW_DECK
from games.interface import BOT_LEVELS
from tests.games.elemental.drawing import CLASSIC, GAME, play, table
from tests.games.playing import random_match

FIVE = "fire plant water light shadow"


def move(level, position, seed=0, has_time=lambda: True):
    return GAME.bot_move(position.sight(position.turn), level, Random(seed), has_time)


def moves(level, position, seeds=40):
    return {move(level, position, seed) for seed in range(seeds)}


def live_positions(matches, step=1):
    return [
        position for number in range(matches) for position in random_match(GAME, number)[0][:-1]
    ][::step]


@pytest.mark.parametrize(
    ("own", "enemy", "expected"),
    [
        pytest.param("fire fire", "plant", {Fuse(0, 1), Fuse(1, 0)}, id="fuses before it kills"),
        pytest.param("light fire", "(plant) plant", {Attack(1, 1)}, id="makes a sure kill"),
        pytest.param(
            "fire | idle 2",
            "water (plant)",
            {Attack(0, 0), Attack(0, 1)},
            id="makes any attack under the duty",
        ),
        pytest.param(
            f"{FIVE} | hand fire spirit", "(plant)", {PlaceCard(1, 5)}, id="places what is missing"
        ),
        pytest.param(
            f"{FIVE} | hand fire water",
            "(plant)",
            {PlaceCard(0, 5), PlaceCard(1, 5)},
            id="places any card",
        ),
        pytest.param(
            f"{FIVE} fire2", "(plant)", set(map(Discard, range(6))), id="discards any card"
        ),
    ],
)
def test_easy(own, enemy, expected):
    assert moves("easy", table(own, enemy)) == expected


@pytest.mark.parametrize(
    ("own", "enemy", "expected"),
    [
        pytest.param(
            "fire2 plant water light shadow | hand fire spirit",
            "plant2",
            PlaceCard(1, 5),
            id="wins before it kills a fused card",
        ),
        pytest.param(
            "light light fire2",
            "plant plant2",
            Attack(2, 1),
            id="kills a fused card before it fuses",
        ),
        pytest.param("fire fire", "plant", Fuse(0, 1), id="fuses before it kills"),
        pytest.param(
            "plant fire2 water light fire shadow",
            "plant",
            Discard(4),
            id="discards the lower duplicate before it kills",
        ),
        pytest.param("fire light2", "(fire) plant", Attack(0, 1), id="kills before it probes"),
        pytest.param("fire light2", "(water) (fire)", Attack(1, 0), id="probes before it places"),
        pytest.param("fire light2", "(water)", PlaceCard(1, 2), id="races when it is ahead"),
        pytest.param(
            "fire2 | essences plant", "plant light", Attack(0, 1), id="kills for a new essence"
        ),
        pytest.param(
            "water light | essences fire plant water light spirit",
            "(fire) (plant)",
            Attack(1, 0),
            id="gambles for the last essence",
        ),
        pytest.param(
            "fire | idle 1 | hand water water light",
            "(plant)",
            Attack(0, 0),
            id="attacks early to make time for a pair",
        ),
        pytest.param("water", "(fire)", PlaceCard(2, 1), id="completes a first pair"),
        pytest.param(". | hand fire light light", ".", PlaceCard(1, 0), id="starts a first pair"),
        pytest.param(
            "fire2 | hand fire fire plant", ".", PlaceCard(2, 1), id="then places what is missing"
        ),
        pytest.param(
            "fire | idle 2",
            "water (plant) light",
            Attack(0, 1),
            id="gambles for an essence under the duty",
        ),
        pytest.param(
            "fire | idle 2", "water (water)", Attack(0, 1), id="prefers a gamble to a sure loss"
        ),
        pytest.param(
            "fire water | idle 2 | essences fire", ".", Attack(1), id="fills a new essence"
        ),
    ],
)
def test_normal(own, enemy, expected):
    assert move("normal", table(own, enemy)) == expected


@pytest.mark.parametrize(
    ("own", "enemy", "expected"),
    [
        pytest.param("fire light2", "(water)", Attack(1, 0), id="probes even when it is ahead"),
        pytest.param("fire | idle 2", "water (plant) light", Attack(0, 2), id="takes no risk"),
    ],
)
def test_normal_under_the_classic_rule(own, enemy, expected):
    assert move("normal", table(own, enemy, rules=CLASSIC)) == expected


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("own", "enemy"),
    [
        ("fire3 plant water light shadow | hand fire spirit", "."),
        ("fire3 plant water light shadow | hand fire spirit", "plant2"),
        (f"fire fire spirit | essences {FIVE}", "."),
        (f"fire2 fire2 shadow | essences {FIVE}", "plant2 spirit"),
    ],
)
def test_a_win_in_one_is_taken(level, own, enemy):
    position = table(own, enemy)
    for action in moves(level, position, seeds=5):
        assert play(position, action).result.winners == (0,)


def test_hard_breaks_up_five_elements_where_normal_would_fuse():
    position = table("light light fire2", "plant light shadow spirit water")
    assert isinstance(move("normal", position), Fuse)
    assert {type(action) for action in moves("hard", position, seeds=5)} == {Attack}


@pytest.mark.parametrize("checks", [0, 1, 10])
def test_hard_stops_as_soon_as_it_is_told(checks):
    position, asked = table("fire light2", "(water) plant"), count()
    action = move("hard", position, has_time=lambda: next(asked) < checks)
    assert next(asked) == checks + 1
    assert action in position.prompt(0)


def test_hard_without_time_plays_as_normal():
    for position in live_positions(4, step=3):
        assert move("hard", position, has_time=lambda: False) == move("normal", position)


@pytest.mark.parametrize(("level", "step"), [("easy", 1), ("normal", 1), ("hard", 20)])
def test_a_bot_chooses_from_its_prompt(level, step):
    for position in live_positions(20, step):
        assert move(level, position) in position.prompt(position.turn)


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_the_same_sight_and_seed_give_the_same_move_and_the_sight_is_left_alone(level):
    for position in live_positions(3, step=15):
        sight = position.sight(position.turn)
        first, second = (GAME.bot_move(sight, level, Random(7), lambda: True) for _ in range(2))
        assert first == second
        assert sight == position.sight(position.turn)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="no bot of level 'expert'"):
        move("expert", table())


def test_a_guess_fits_the_view_and_holds_every_card_once():
    for position in live_positions(10, step=3):
        sight = position.sight(position.turn)
        state = Guesser(sight, visible_state(sight)).guess(Random(0))
        assert GAME.view(state, sight.seat) == sight.view
        assert GAME.prompt(state, sight.seat) == sight.prompt
        for player in state.players:
            parts = [part for card in player.field if card for part in card.parts()]
            assert sorted(player.deck + player.hand + player.graveyard + parts) == sorted(NEW_DECK)


def test_a_face_down_card_is_guessed_as_anything_that_it_could_be():
    # It is no spirit, or the match would be over, and every fire is in sight.
    position = table(".", f"{FIVE} (water) | graveyard {'fire ' * 7}")
    sight = position.sight(0)
    guesser, chance = Guesser(sight, visible_state(sight)), Random(0)
    guessed = {guesser.guess(chance).players[1].field[5].element for _ in range(100)}
    assert guessed == {"plant", "water", "light", "shadow"}
