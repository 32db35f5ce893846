import pytest

from games.warbands.abilities import (
    Ability,
    Aura,
    Damage,
    Destroy,
    Draw,
    Freeze,
    GainEnergy,
    Give,
    Heal,
    Kind,
    ReturnToHand,
    Silence,
    Summon,
    TakeControl,
    Target,
    Text,
    Token,
)
from games.warbands.language.reader import read_text
from games.warbands.language.vocabulary import Vocabulary
from tests.games.warbands.language.reading import read

A_CREATURE = Target("chosen")


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("Deal 2 damage", Damage(2, Target("chosen", Kind(heroes=True)))),
        ("Restore 3 life to your hero", Heal(3, Target("own_hero"))),
        ("You lose 2 life", Damage(2, Target("own_hero"))),
        ("Deal 1 damage to your opponent", Damage(1, Target("enemy_hero"))),
        ("Give a creature -1/+2 and Guard", Give(A_CREATURE, -1, 2, ("guard",))),
        ("Gain +2 attack this turn", Give(Target("this"), 2, this_turn=True)),
        (
            "Destroy a creature with 3 or less attack",
            Destroy(Target("chosen", Kind(most_attack=3))),
        ),
        ("Silence all non-Elf creatures", Silence(Target("all", Kind(without_tag="Elf")))),
        ("Freeze a random enemy creature", Freeze(Target("random", Kind(side="enemy")))),
        ("Return a creature to its owner's hand", ReturnToHand(A_CREATURE)),
        (
            "Take control of an undamaged creature",
            TakeControl(Target("chosen", Kind(damaged=False))),
        ),
        ("Your opponent draws 2 cards", Draw(2, "opponent")),
        ("Each player draws a card", Draw(1, "each")),
        ("Gain 2 energy", GainEnergy(2)),
        ("Summon Wolf", Summon(1, "Wolf")),
        ("Summon 2 wolf cubs", Summon(2, "Wolf Cub")),
        ("Summon Two Heads", Summon(1, "Two Heads")),
        ("Summon two Two Heads", Summon(2, "Two Heads")),
        ("Summon a Dr. Boom", Summon(1, "Dr. Boom")),
        ("Summon Salt and Pepper", Summon(1, "Salt and Pepper")),
        ("Summon an Imp (Elder)", Summon(1, "Imp (Elder)")),
        ("Summon an Imp (a small one)", Summon(1, "Imp")),
        ("Summon two 2/2 Hyenas with Guard", Summon(2, Token("Hyena", 2, 2, ("guard",)))),
        ("Summon 3 0/1 wolves", Summon(3, Token("Wolf", 0, 1))),
        ("Summon two 1/1 Spirits of Fire", Summon(2, Token("Spirit of Fire", 1, 1))),
        ("Summon a 5/5 Cyclops", Summon(1, Token("Cyclops", 5, 5))),
    ],
)
def test_an_effect_is_read(text, effect):
    assert read(text) == Text(abilities=(Ability("on_play", (effect,)),))


def test_a_creature_has_keywords_auras_and_abilities():
    text = read(
        "Shield, Guard. Your other Beast creatures have +1 attack and Haste.\n"
        "Draw a card. Whenever a friendly creature dies, gain +1/+1. Gain 1 energy."
    )
    on_death = (Give(Target("this"), 1, 1), GainEnergy(1))
    assert text == Text(
        ("guard", "shield"),
        (Aura(True, "Beast", 1, ("haste",)),),
        (Ability("on_play", (Draw(1),)), Ability("dies", on_death, Kind(side="friendly"))),
    )


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Taunt, Charge, Windfury and Divine Shield", "Guard, Haste, Twin Strike, Shield"),
        ("Ward, Poisonous, Lifesteal, Trample", "Shield, Lethal, Drain, Breakthrough"),
        ("Deathtouch (It kills. (Really.)) [see the rules]", "Lethal"),
        ("Guard\r\n\r\nHaste.\n", "Guard. Haste"),
        ("  DEAL  two damage to an Enemy Minion .", "Deal 2 damage to an enemy creature"),
        ("Restore twenty-one Health", "Restore 21 life to a character"),
        ("You gain 2 life", "Restore 2 life to your hero"),
        ("Gain two mana", "Gain 2 energy"),
        ("Give a Beast −1 / – 1", "Give a Beast creature -1/-1"),
        ("Give this creature “Taunt” and +1 health", "Gain +0/+1 and Guard"),
        ("Return all Elves to their owners’ hands", "Return all Elf creatures to its owner's hand"),
        ("Summon ‘Owl’s Eye’", "Summon 1 Owl's Eye"),
        ("Summon two Wolves", "Summon two Wolfs"),
        ("Remove all abilities from another creature", "Silence a other creature"),
        ("Deal 1 damage to an enemy", "Deal 1 damage to an enemy character"),
        ("Deal 1 damage to all enemies", "Deal 1 damage to all enemy characters"),
        ("Freeze all enemies and silence them", "Freeze all enemy creatures and silence them"),
        ("Give another random enemy -1/-1", "Give another random enemy creature -1/-1"),
        ("Whenever an enemy dies, draw a card", "Whenever an enemy creature dies, draw a card"),
        ("After an enemy is healed, draw a card", "When an enemy character is healed: draw a card"),
        ("After this takes damage, deal 2 damages to it", "When damaged: deal 2 damage to this"),
        ("On death:\r\n draw a card", "On death: draw a card"),
        ("Destroy an enemy damaged Beast", "Destroy a damaged enemy Beast creature"),
        (
            "Freeze your creatures, and then silence them",
            "Freeze all friendly creatures. Silence it",
        ),
        ("Your other Beasts have Charge", "Your other Beast creatures have Haste"),
        ("Gain Haste and Guard and draw a card", "Gain Haste, Guard. Draw 1 card"),
        ("Battlecry: draw a card", "On play: draw a card"),
        ("Summon: summon a Wolf", "On play: summon a Wolf"),
        ("Deathrattle: draw a card", "On death: draw a card"),
        ("Whenever this attacks, give it +1 attack", "On attack: gain +1 attack"),
        ("Whenever this minion takes damage, draw a card", "When damaged: draw a card"),
        ("At the start of your turn, draw a card", "Turn start: draw a card"),
        ("At the end of your turn, draw a card", "Turn end: draw a card"),
        ("After you cast a spell, draw a card", "When you play a spell: draw a card"),
        ("Whenever you play a Beast, freeze it", "When you play a Beast creature: freeze it"),
        ("Whenever you summon an Elf, freeze it", "Whenever a friendly Elf is summoned, freeze it"),
    ],
)
def test_what_designers_write_means_the_same_as_the_plain_form(typed, plain):
    assert read(typed) == read(plain) != Text()


def test_a_tag_that_the_set_has_in_the_plural_may_be_named_in_the_singular():
    text = read_text("Destroy an Elf", "spell", Vocabulary(tags=["Elves"]))
    assert text.abilities[0].effects == (Destroy(Target("chosen", Kind(tag="Elves"))),)
