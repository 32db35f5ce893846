from collections import Counter
from itertools import count
from random import Random

import pytest

from games.elemental.actions import Attack, PlaceCard
from games.heroes.actions import UseSkill
from games.interface import BOT_LEVELS
from games.kit.playing import seed_of
from games.position import Position
from tests.games.elemental.drawing import play
from tests.games.heroes.drawing import GAME, duel, enemy, own

HEROES = [hero.name for hero in GAME.roster]


def move(position, level, seed=0, has_time=lambda: True):
    return GAME.bot_move(position.sight(position.turn), level, Random(seed), has_time)


def match(heroes, levels, number, most_entries=None):
    """The last position, and each seat's uses of skills. An illegal move raises."""
    position, uses = Position.deal(GAME, seed_of(number), {"heroes": heroes}), Counter()
    while not position.result and position.ply != most_entries:
        action = move(position, levels[position.turn], position.ply)
        uses[position.turn] += isinstance(action, UseSkill)
        position = play(position, action)
    return position, uses


@pytest.mark.parametrize("level", BOT_LEVELS)
@pytest.mark.parametrize("hero", HEROES)
def test_every_level_uses_every_heros_skills(level, hero):
    _, uses = match([hero, "druid"], [level, "normal"], 1, 24 if level == "hard" else None)
    assert uses[0] > 0


def test_normal_beats_easy():
    results = [
        match([hero] * 2, ["easy", "normal"], n)[0].result for n, hero in enumerate(HEROES * 4)
    ]
    assert sum(result.winners == (1,) for result in results) >= 15


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("position", "turn"),
    [
        (
            duel("shaman", ". | essences fire plant light shadow spirit", "light water"),
            [enemy("siphon", 1)],
        ),
        (
            duel("shaman", "plant water light shadow spirit | idle 2", "fire3", energy=1),
            [UseSkill("meditate"), PlaceCard(0, 5)],
        ),
        (duel("druid", "plant water light shadow spirit", "fire3"), [PlaceCard(0, 5)]),
        (duel("scholar", "fire2", "light2", energy=1), [own("reading_books", 0), Attack(0, 0)]),
    ],
    ids=["the last essence", "out of the duty", "no skill before a win", "an even fight"],
)
def test_it_finds_the_turn_that_a_player_would(level, position, turn):
    for action in turn:
        assert move(position, level) == action
        position = play(position, action)


@pytest.mark.parametrize("rollouts", [0, 1, 20])
def test_hard_stops_as_soon_as_its_time_is_up(rollouts):
    position, asked = duel("pyromancer", "fire2 (light) water", "plant (water) shadow2"), count()
    assert move(position, "hard", has_time=lambda: next(asked) < rollouts) in position.prompt(0)
    assert next(asked) == rollouts + 1
