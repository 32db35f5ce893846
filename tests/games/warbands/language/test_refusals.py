import pytest

from games.warbands.language.errors import BadText
from tests.games.warbands.language.reading import read, refusal


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Guard. Flying.", '"Flying" is not understood. The keywords are Guard, Haste'),
        ("Guard, Hast", '"Hast" is not understood. Did you mean "Haste"?'),
        ("Summon", "the name of a creature"),
        ("Gaurd", 'Did you mean "Guard"?'),
        ("Destroy an enemey creature", '"enemey" is not understood. Did you mean "enemy"?'),
        ("Destroy a Baest", 'Did you mean "Beast"?'),
        ("Destroy a frozen creature", '"frozen creature" is not understood'),
        ("Freeze each creature", 'Did you mean "all creatures"?'),
        ("Draw a card if you have a Beast", '"if you have a Beast" is not understood'),
        ("After this attacks, draw a card", '"After this attacks," is not understood'),
        ("Freeze an enemy character", "can reach a hero"),
        ("Deal 2", '"Deal 2" is not finished. Did you mean "Deal 2 damage"?'),
        ("Guard. On death:", '"On death:" is not finished'),
        ("Guard (never closed", 'The bracket in "(never closed"'),
        ("Deal 100 damage", "numbers go up to 99"),
        ("Deal -1 damage", '"-1 damage" is not understood'),
        ("Deal 1.5 damage", "not finished"),
        ("Summon a Wolg and draw a card", 'no creature or token "Wolg". Did you mean "Wolf"?'),
        ("Summon a Wolf with Haste", '"with Haste" is not understood'),
        ("Summon a 1/1 Rat for your opponent", '"for your opponent" is not understood'),
        ("Summon a 1/1 with Haste", 'A name must follow "1/1"'),
        ("Summon a 1/0 Rat", "needs 1 life"),
        ("Summon a 1/1 Very Big Bad Old Rat", "too long"),
        ("Summon a Wolf and give it Haste", '"it" needs an earlier target'),
        ("Freeze a creature and deal 1 damage", "only one target"),
        ("On death: destroy a creature", 'Write "a random"'),
        ("Turn end: deal 1 damage", 'Write "a random"'),
        ("On death: gain +1/+1", "on the field"),
        ("Freeze it", '"it" needs'),
        ("When you play a card: freeze it", '"it" needs'),
        ("Freeze a creature. Turn end: destroy it", '"it" needs'),
        ("Destroy the enemy hero", "can reach a hero"),
        ("Give all characters +1 attack", "can reach a hero"),
        ("Deal 1 damage to an enemy and freeze it", "can reach a hero"),
        ("When you play a character: draw a card", 'not a "character"'),
        ("Gain +1/+1 this turn", "change of life"),
        ("Gain +1 attack and +2 attack", "changed twice"),
        ("Destroy a friendly enemy creature", "only one of"),
        ("Destroy a Beast non-Elf creature", "one tag"),
        ("Destroy a damaged", "lacks its last word"),
        ("Destroy your enemy creatures", "do not go together"),
        ("Your creatures have +1/+1", "cannot change life"),
        ("Your creatures have Stealth", "Shield or Stealth"),
        ("Your creatures have Ward", "Shield or Stealth"),
        ("Your damaged creatures have Haste", 'only "Your creatures"'),
    ],
)
def test_a_creatures_text_is_refused_with_the_reason(text, message):
    with pytest.raises(BadText):
        read(text)
    assert message in refusal(text)


@pytest.mark.parametrize("card_type", ["spell", "skill"])
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Guard", "effects only"),
        ("On play: draw a card", "effects only"),
        ("Your creatures have Haste", "effects only"),
        ("Gain +1/+1", "need a creature"),
        ("Freeze a creature and destroy all other creatures", "not other than an earlier target"),
    ],
)
def test_a_spell_or_skill_is_refused_what_only_creatures_have(card_type, text, message):
    with pytest.raises(BadText):
        read(text, card_type)
    assert message in refusal(text, card_type)


@pytest.mark.parametrize("piece", ["(", "(()", "[", "9", "a ", "and ", "summon ", "1/", "\0", "a'"])
@pytest.mark.parametrize("start", ["", "summon ", "summon a 1/1 a", "gain +"])
def test_nonsense_of_full_length_is_refused(start, piece):
    with pytest.raises(BadText):
        read((start + piece * 300)[:300])
