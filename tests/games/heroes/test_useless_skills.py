"""A skill that would do nothing is not offered, and so takes no energy."""

import pytest
from msgspec.structs import replace

from games.elemental.actions import Attack
from games.elemental.rules import VERSION_1
from games.heroes.actions import UseSkill
from games.interface import Audience
from tests.games.elemental.drawing import PASS, play, refusal, side
from tests.games.heroes.drawing import duel, enemy, own, targets

USELESS = pytest.mark.parametrize(
    ("position", "use", "reason"),
    [
        (duel("shaman", "fire"), UseSkill("meditate"), "already zero"),
        (duel("shaman", ". | essences fire", "fire"), enemy("siphon", 0), "essence you lack"),
        (duel("shaman", "(fire) | essences fire"), own("siphon", 0), "essence you lack"),
        (duel("scholar", "fire"), own("reading_books", 0), "no card to fight"),
        (
            play(duel("scholar", "fire3", "light3"), Attack(0, 0), PASS),
            own("reading_books", 0),
            "cannot attack this turn",
        ),
        (
            duel("scholar", "fire3", "(water) light2"),
            own("reading_books", 0),
            "would change no fight",
        ),
        (
            play(duel("druid", "fire3", "light3"), PASS, Attack(0, 0)),
            enemy("entangle", 0),
            "already misses its next turn",
        ),
    ],
)


def reasons(position, viewer):
    skills = position.view(viewer)["players"][0]["skills"]
    return {skill["name"]: skill["why_not"] for skill in skills if "why_not" in skill}


@USELESS
def test_it_is_refused_and_the_view_says_why(position, use, reason):
    assert targets(position, use.skill) == []
    assert reason in refusal(position, use)
    assert reasons(position, 0)[use.skill] == refusal(position, use)


@USELESS
def test_version_1_still_allows_it(position, use, reason):
    position = replace(position, state=replace(position.state, rules=VERSION_1))
    assert reasons(position, 0) == {}
    assert use in position.prompt(0)


def test_a_hidden_card_is_judged_by_what_it_could_be():
    assert targets(duel("shaman", ". | essences fire", "fire (fire)"), "siphon") == [(1, 1)]
    assert targets(duel("scholar", "fire2", "(light)"), "reading_books") == [(0, 0)]


def test_one_effect_that_does_something_is_enough():
    assert targets(duel("scholar", ".", "fire"), "research") == [None, (1, 0)]


def test_only_the_owner_is_told_why_and_only_on_turn():
    position = duel("druid", "(shadow)", energy=5)
    assert reasons(position, 0).keys() == {"entangle", "grow"}
    assert [reasons(position, viewer) for viewer in (1, *Audience)] == [{}] * 3
    assert reasons(play(position, PASS), 0) == {}


def test_neither_a_scorched_card_nor_a_warded_one_gives_an_essence():
    burnt = play(duel("pyromancer", ".", "plant"), enemy("scorch", 0))
    assert side(burnt, 0)["essences"] == []
    warded = play(duel("pyromancer", "plant", "fire"), own("flame_ward", 0), PASS)
    assert "fills" not in warded.view(1)["forecast"][0]
    assert side(play(warded, Attack(0, 0)), 1)["essences"] == []
