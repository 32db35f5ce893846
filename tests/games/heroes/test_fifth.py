"""A hero that the engine has never heard of. The other tests of bots and properties play it too."""

from games.elemental.actions import Attack
from games.heroes.actions import UseSkill
from tests.games.elemental.drawing import PASS, fields, play, refusal, side
from tests.games.heroes.drawing import GAME, card, duel, enemy, own, targets


def test_it_is_offered_and_described_in_the_view():
    offered = GAME.heroes()[-1]
    shown = side(duel("tidecaller"), 0)
    assert (offered["name"], shown["hero_title"]) == ("tidecaller", "Tidecaller")
    assert [skill["title"] for skill in shown["skills"]] == ["Undertow", "Swell", "Flood"]


def test_a_cap_of_two_a_turn_allows_that_skill_twice_and_no_other():
    once = play(duel("tidecaller", "water", "(fire) (light) (plant)"), enemy("undertow", 0))
    assert "already used" in refusal(once, own("swell", 0))
    twice = play(once, enemy("undertow", 1))
    assert fields(twice)[1] == "fire light (plant)"
    assert "already used" in refusal(twice, enemy("undertow", 2))


def test_its_effects_add_up_and_its_cap_per_match_holds():
    position = play(duel("tidecaller", "water", "plant"), own("swell", 0), Attack(0, 0), PASS)
    assert fields(position) == ("water", ".")
    assert card(position, 0, 0)["warded"]
    assert "used up" in refusal(position, own("swell", 0))


def test_an_optional_target_with_elements():
    position = duel("tidecaller", ".", "fire (fire) water")
    assert targets(position, "flood") == [None, (1, 0)]
    assert fields(play(position, UseSkill("flood"))) == ("(spirit)", "fire (fire) water")
    assert fields(play(position, enemy("flood", 0))) == ("(spirit)", ". (fire) water")
