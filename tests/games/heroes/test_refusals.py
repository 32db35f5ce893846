import pytest

from games.elemental.cards import ELEMENTS
from games.heroes.actions import Target, UseSkill
from games.position import MalformedActionError, read_move
from tests.games.elemental.drawing import refusal
from tests.games.heroes.drawing import GAME, duel, enemy, own


@pytest.mark.parametrize(
    ("hero", "use", "words"),
    [
        ("druid", enemy("scorch", 0), "no such skill"),
        ("druid", UseSkill("entangle"), "needs a target"),
        ("druid", own("sprout", 0), "takes no target"),
        ("druid", own("entangle", 0), "only your opponent's cards"),
        ("druid", enemy("grow", 0), "only your own cards"),
        ("druid", own("grow", 0), "of that level"),
        ("shaman", enemy("hex", 0), "of that element"),
        ("druid", enemy("entangle", 1), "no card there"),
        ("druid", enemy("entangle", -6), "no card there"),
        ("druid", enemy("entangle", 6), "no card there"),
        ("druid", UseSkill("entangle", Target(-1, 0)), "no card there"),
        ("druid", UseSkill("entangle", Target(2, 0)), "no card there"),
    ],
)
def test_a_refusal_names_its_cause(hero, use, words):
    assert words in refusal(duel(hero, "fire2", "water"), use)


def test_a_skill_out_of_turn_is_refused_as_such():
    assert GAME.why_not(duel("druid").state, 1, UseSkill("research")) == "It is not your turn."


def test_a_used_up_skill_says_so_before_energy_and_energy_before_the_target():
    position = duel("tidecaller", "water", energy=0)
    assert "enough energy" in refusal(position, own("swell", 5))
    position.state.casters[0].spent = ("swell",)
    assert "used up" in refusal(position, own("swell", 5))


@pytest.mark.parametrize(
    ("hero", "skill"),
    [
        ("scholar", "transmute"),
        ("pyromancer", "scorch"),
        ("pyromancer", "inferno"),
        ("shaman", "hex"),
    ],
)
def test_a_face_down_enemy_card_is_refused_in_the_same_words_whatever_it_is(hero, skill):
    reasons = {refusal(duel(hero, ".", f"({element})"), enemy(skill, 0)) for element in ELEMENTS}
    assert reasons == {"That skill cannot target your opponent's face-down cards."}


@pytest.mark.parametrize(
    "sent",
    [{}, {"skill": 1}, {"skill": "hex", "target": 2}, {"skill": "hex", "target": {"seat": 1}}],
)
def test_a_skill_of_the_wrong_shape_is_malformed(sent):
    with pytest.raises(MalformedActionError):
        read_move(GAME, {"type": "use_skill"} | sent)
