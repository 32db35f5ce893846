from random import Random

import pytest

from games.interface import BOT_LEVELS
from games.warbands.actions import EndTurn
from games.warbands.bots import trials
from tests.games.warbands.bots.positions import (
    GAME,
    after_turn,
    laid_out,
    move_of,
    names_on_field,
    random_match,
)

every_level = pytest.mark.parametrize("level", BOT_LEVELS)
better_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@pytest.mark.parametrize(
    ("level", "set_aside"),
    [("easy", ["Giant"]), ("normal", ["Ox", "Giant"]), ("hard", ["Ox", "Giant"])],
)
def test_a_mulligan_sets_the_dear_cards_aside(level, set_aside):
    position = laid_out(hand="Pup Ox Giant", turn_number=0)
    chosen = move_of(level, position).cards
    assert [card.name for id_, card in position.state.mover.hand if id_ in chosen] == set_aside


@every_level
def test_a_bot_plays_a_creature_and_attacks(level):
    after = after_turn(level, laid_out(hand="Bear", field="Wolf", energy=3))
    assert names_on_field(after, 0) == ["Bear", "Wolf"]
    assert after.view(0)["players"][1]["life"] == 27


@every_level
def test_a_bot_does_nothing_that_only_harms_it_or_goes_in_a_circle(level):
    position = laid_out(hand="Pact Prick Echo", field="Wall Bomb", energy=0)
    assert {move_of(level, position, seed) for seed in range(5)} == {EndTurn()}
    position = laid_out(hand="Prick", field="Wall", energy=5)
    assert {move_of(level, position, seed) for seed in range(5)} == {EndTurn()}


def test_easy_plays_its_dearest_card_where_normal_spends_all_its_energy():
    position = laid_out(hand="Wolf Bear Ox", energy=5)
    assert names_on_field(after_turn("easy", position), 0) == ["Ox"]
    assert names_on_field(after_turn("normal", position), 0) == ["Bear", "Wolf"]


@better_levels
def test_a_good_fight_is_taken_unless_the_hero_can_be_killed(level):
    assert names_on_field(after_turn(level, laid_out(field="Bear", enemies="Wolf")), 1) == []
    position = laid_out(field="Bear Bear", enemies="Wolf", enemy_life=6)
    assert after_turn(level, position).result.winners == (0,)


@better_levels
def test_energy_is_gained_only_to_be_spent(level):
    assert names_on_field(after_turn(level, laid_out(hand="Surge Ox", energy=2)), 0) == ["Ox"]
    assert move_of(level, laid_out(hand="Surge Giant", energy=2)) == EndTurn()


def test_hard_plays_as_normal_when_it_has_no_time():
    position = laid_out(hand="Wasp Wasp Ox", energy=4, enemy_life=4, enemies="Ox")
    hurried = GAME.bot_move(position.sight(0), "hard", Random(0), lambda: False)
    assert hurried == move_of("normal", position) != move_of("hard", position)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_quick_levels_stop_trying_in_a_set_that_loops(level, monkeypatch):
    tried, apply = [], trials.apply
    monkeypatch.setattr(trials, "apply", lambda *given: tried.append(1) or apply(*given))
    position = laid_out(hand="Prick Spark", field="Ghoul " * 6, enemies="Ghoul " * 6, energy=1)
    move_of(level, position)
    assert 1 <= len(tried) <= 10 < len(position.prompt(0))


@pytest.mark.parametrize(("level", "matches"), [("easy", 10), ("normal", 10), ("hard", 2)])
def test_bots_finish_matches_with_random_sets(level, matches):
    for seed in range(matches):
        assert max(each.ply - each.turn_began for each in random_match(seed, level)) < 60


@every_level
def test_hidden_cards_do_not_change_a_move(level):
    for position in list(random_match(3))[:15]:
        before = move_of(level, position)
        state = position.state
        state.seed = b"another"
        state.mover.deck.reverse()
        enemy = state.players[1 - state.turn]
        enemy.hand = [held._replace(card=state.mover.skills[0]) for held in enemy.hand]
        enemy.deck = [state.mover.skills[0]] * len(enemy.deck)
        assert move_of(level, position) == before
