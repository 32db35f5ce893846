import pytest

from games.heroes.actions import UseSkill
from games.position import Timeout
from tests.games.elemental.drawing import PASS, play, refusal
from tests.games.heroes.drawing import GAME, duel, enemy, energies, own
from tests.games.playing import deal


def test_both_begin_with_one_and_gain_one_as_their_own_turn_begins():
    position = deal(GAME)
    assert energies(position) == (1, 1)
    assert energies(play(position, PASS)) == (1, 2)
    assert energies(play(position, PASS, PASS)) == (2, 2)


def test_energy_stops_at_five():
    assert energies(play(duel("druid", energy=5, rival_energy=5), PASS, PASS)) == (5, 5)


def test_a_skipped_turn_brings_energy():
    position = play(duel("druid", ".", ". | idle 2", energy=1), PASS)
    assert (position.turn, energies(position)) == (0, (2, 2))


def test_a_turn_lost_on_time_brings_the_opponent_energy():
    assert energies(play(deal(GAME), Timeout())) == (1, 2)


@pytest.mark.parametrize(
    ("hero", "use", "cost"),
    [
        ("scholar", own("reading_books", 0), 1),
        ("scholar", UseSkill("research"), 2),
        ("scholar", enemy("transmute", 0), 5),
        ("pyromancer", own("flame_ward", 0), 2),
        ("pyromancer", enemy("scorch", 0), 3),
        ("pyromancer", enemy("inferno", 0), 4),
        ("druid", enemy("entangle", 0), 1),
        ("druid", own("grow", 0), 3),
        ("druid", UseSkill("sprout"), 4),
        ("shaman", enemy("hex", 0), 2),
        ("shaman", enemy("siphon", 0), 4),
    ],
)
def test_a_skill_takes_exactly_its_cost(hero, use, cost):
    assert energies(play(duel(hero, "fire | idle 1", "light", energy=cost), use)) == (0, 1)
    poor = duel(hero, "fire", "light", energy=cost - 1)
    assert refusal(poor, use) == "You do not have enough energy for that skill."
