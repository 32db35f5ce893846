import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from games.catalog import GAMES
from games.elemental.actions import Attack, PlaceCard
from games.elemental.deck import NEW_DECK
from games.heroes.actions import UseSkill
from games.interface import Audience, Result
from games.position import Position, Timeout, read_move
from tests.games.campaign.playing import (
    GAME,
    against_the_bot,
    begin,
    level_view,
    line_move,
    setup_of,
)
from tests.games.elemental.drawing import PASS, SEED, play, refusal
from tests.games.golden import assert_replays


def test_no_room_can_be_made_for_it_and_it_is_not_rated():
    assert (GAME.name in GAMES, GAME.rated) == (False, False)


@pytest.mark.parametrize("number", range(1, 9))
def test_each_side_has_a_whole_deck(number):
    for player in begin(number).state.players:
        on_field = [part for card in player.field if card for part in card.parts()]
        assert Counter(player.deck + player.hand + on_field) == Counter(NEW_DECK)


def test_the_named_cards_lie_on_top_of_the_shuffled_rest():
    one, other = (begin(1, seed).state.players[0] for seed in (1, 2))
    named = setup_of(1)["sides"][0]["deck"]
    assert (one.hand + one.deck)[: len(named)] == (other.hand + other.deck)[: len(named)] == named
    assert one.deck != other.deck


def test_a_match_is_dealt_from_its_stored_setup_and_not_from_todays_level():
    setup = setup_of(2) | {"title": "As it was", "goal": {"text": "One fire", "bury": ["fire"]}}
    position = Position.deal(GAME, SEED, json.loads(json.dumps(setup)))
    assert level_view(position)["title"] == "As it was"
    assert play(position, Attack(1, 0)).result == Result((0,), "goal")


@pytest.mark.parametrize(
    "side",
    [
        {"deck": ["fire"] * 9},
        {"field": [{"element": "fire", "level": 4}]},
        {"field": [{"element": "fire"}] * 7},
        {"hero": "nobody"},
        {"energy": 6},
    ],
)
def test_an_impossible_side_is_refused(side):
    with pytest.raises(ValueError, match=r"fire|sides|nobody"):
        GAME.start(SEED, setup_of(1) | {"sides": [side, {}]})


def test_a_player_without_a_hero_has_no_energy_and_no_skills():
    position = begin(1)
    assert not {"hero", "energy", "skills"} & position.view(0)["players"][0].keys()
    assert refusal(position, UseSkill("research")) == "You have no such skill."


def test_the_turns_count_down_and_the_last_one_loses():
    position = begin(6)
    left = [level_view(position)["turns_left"]]
    while not position.result:
        position = play(position, PASS)
        left.append(level_view(position)["turns_left"])
    assert (left, position.result) == ([2, 1, 1, 0], Result((1,), "out_of_turns"))


def test_a_level_with_no_limit_ends_as_any_match_does():
    position = begin(1)
    position.state.turn_number = 200
    assert level_view(position)["turns_left"] is None
    assert play(position, Timeout()).result == Result((0,), "turn_limit")


def test_the_computer_can_meet_the_goal_by_losing_a_fight():
    position = play(begin(2), Attack(1, 0), PASS, Attack(0, 1), Attack(2, 2))
    assert position.result == Result((0,), "goal")


def test_only_the_person_gets_a_hint_and_only_on_turn():
    position = begin(1)
    assert level_view(position)["hint"]["action"] == {
        "type": "place_card",
        "card_index": 0,
        "position": 4,
    }
    assert level_view(play(position, PASS))["hint"] is None
    assert [position.view(viewer)["level"]["hint"] for viewer in (1, *Audience)] == [None] * 3


def test_a_hint_follows_a_player_who_chose_another_card_and_slot():
    position = play(begin(1), PlaceCard(1, 5), PASS)
    assert against_the_bot(position).ply == 3


def test_the_hints_of_level_one_nearly_always_rescue_a_player_who_began_at_random():
    wins = 0
    for seed in range(40):
        position, chance = begin(1, seed), Random(seed)
        for _ in range(2):
            position = play(position, chance.choice(position.prompt(0)))
            if not position.result:
                position = play(position, GAME.bot_move(position.sight(1), "easy", chance, bool))
        wins += against_the_bot(position, seed).result.winners == (0,)
    assert wins >= 36


@pytest.mark.parametrize("number", range(1, 9))
def test_there_is_always_a_hint_and_its_action_is_in_the_prompt(number):
    for seed in range(5):
        position, chance = begin(number, seed), Random(seed)
        while not position.result and position.ply < 40:
            prompt = position.prompt(position.turn)
            if position.turn == 0:
                hint = level_view(position)["hint"]
                assert hint["text"]
                assert hint["action"] is None or read_move(GAME, hint["action"]) in prompt
            position = play(position, chance.choice(prompt))


def test_the_deal_gives_the_test_value_in_the_docs():
    side = {"field": [{"element": "fire", "level": 2}], "deck": ["light"]}
    state = GAME.start(SEED, setup_of(1) | {"sides": [side, {}]})
    assert state.players[0].hand == ["light", "spirit", "spirit", "shadow"]


def test_the_turn_limit_is_the_levels_own_last_turn():
    assert [begin(number).view(0)["turn_limit"] for number in (1, 2, 5)] == [200, 7, 3]


def test_level_five_shows_both_ways_to_fill_an_essence():
    first = play(begin(5), line_move(begin(5)))
    second = play(first, line_move(first))
    attacks = [position.events_for(0)[:2] for position in (first, second)]
    shown = [(attack["result"], filled["element"]) for attack, filled in attacks]
    assert shown == [("attacker_wins", "spirit"), ("direct", "water")]


@pytest.mark.parametrize("name", ["golden", "version_2"])
def test_a_stored_level_replays_event_for_event(name):
    assert_replays(Path(__file__).with_name(f"{name}.ndjson"))
