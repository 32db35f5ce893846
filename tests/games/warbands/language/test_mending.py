"""Texts as somebody writes them who knows other card games, and has not read the manual."""

import pytest

from games.warbands.language.mending import diagnose
from tests.games.warbands.language.reading import VOCABULARY, refusal

CREATURES = {
    "Battlecry - Deal 2 dmg to target creature": "On play: Deal 2 damage to a creature",
    "When this dies, draw a card": "On death: draw a card",
    "Rush. Deathrattle: summon two Wolf Cobs": "Haste. Deathrattle: summon two Wolf Cubs",
    "When this creature enters the battlefield, you gain 3 life.": "On play: you gain 3 life.",
    "Your other Elves get +1 attack": "Your other Elves have +1 attack",
    "All friendly beasts have +1 atk": "Your beasts have +1 attack",
    "Your minions have +1/+1": "Give your minions +1/+1",
    "At the beginning of your upkeep, create a 1/1 Rat": "Turn start: summon a 1/1 Rat",
    "Deathrattle: Freeze an enemy minion": "Deathrattle: Freeze a random enemy minion",
    "Deathrattle: Deal 2 damage": "Deathrattle: Deal 2 damage to a random enemy",
    "Taunt Divine Shield": "Taunt, Divine Shield",
    "Taunt, Battlecry: Restore 4 HP": "Taunt. Battlecry: Restore 4 life",
    "Charge; Windfury": "Charge. Windfury",
    "Whenever you cast a spell gain +1 attack": "Whenever you cast a spell: gain +1 attack",
    "End of turn: heal all allies for 1": "Turn end: restore 1 life to all friendly creatures",
    "Enrage: +3 Attack": "When damaged: gain +3 Attack",
    "Battlecry: +1/+1 to all Beasts": "Battlecry: give all Beasts +1/+1",
    "Gaurd. On paly: destory a random Baest": "Guard. On play: destroy a random Beast",
    "On attack: it gets +1 attack": "On attack: give it +1 attack",
}
SPELLS = {
    "Heal your hero for 5": "Restore 5 life to your hero",
    "Target creature gets +3 attack until end of turn.": "Give a creature +3 attack this turn.",
    "Deal 3 damage to any target.": "Deal 3 damage to a character.",
    "Draw 2": "Draw 2 cards",
    "Gain 5 armor": "You gain 5 life",
    "Kill target creature with power 3 or less": "Destroy a creature with 3 or less attack",
    "Battlecry: draw a card": "Draw a card",
    "Deal 1 damage to each enemy": "Deal 1 damage to all enemies",
    "Give a minion 2/2": "Give a minion +2/+2",
    "Give +2/+2 to a friendly minion": "Give a friendly minion +2/+2",
    "Return a minion to your opponent’s hand": "Return a minion to its owner's hand",
    "Summon three Sheep": "Summon three 1/1 Sheep",
    "Opponent loses 3 life and you draw a card": "Deal 3 damage to the enemy hero and draw a card",
    "Deal 3 damage to an enemy and freeze it": "Deal 3 damage to an enemy creature and freeze it",
    "Steal an enemy unit": "Take control of an enemy creature",
    "Destroy a creature your opponent controls": "Destroy an enemy creature",
    "Gain 2 mana crystals": "Gain 2 energy",
    "Deal 3 to face!": "Deal 3 damage to the enemy hero.",
    "Deal 100 damage to all minions": "Deal 99 damage to all minions",
}


@pytest.mark.parametrize(("card_type", "texts"), [("creature", CREATURES), ("spell", SPELLS)])
def test_the_suggestion_says_the_same_in_this_language(card_type, texts):
    assert {text: diagnose(text, card_type, VOCABULARY).suggestion for text in texts} == texts


@pytest.mark.parametrize(
    ("text", "words", "advice"),
    [
        ("Flying, Lifelink, Reach", ["Flying", "Lifelink", "Reach"], "The keywords are"),
        ("Drw a card. Can't attack. Hast", ["Drw", "Can't attack", "Hast"], "A sentence begins"),
        ("Deal 4 dmg. If it dies, draw a card", ["dmg", "If it dies"], "has no condition"),
        ("Battlecry: Discard a card", ["Discard a card"], "An effect begins with one of these"),
        ("Battlecry: Give adjacent minions +1/+1", ["adjacent minions +1/+1"], "A target is"),
        ("Battlecry: Destroy a Dragon", ["Dragon"], 'No card of the set has the tag "Dragon"'),
        ("Draw a card for each Beast", ["for each Beast"], "End the sentence there"),
        ("Deal X damage", ["X damage"], "Expected a number."),
        ("Guard. Summon a Wolf and give it Taunt", ["Summon a Wolf and give it Taunt"], '"it"'),
        # "it" would have had a target, so the second sentence is not blamed.
        ("Transform a minion. Freeze it", ["Transform a minion"], "is not understood"),
    ],
)
def test_what_the_game_cannot_do_is_named_and_never_left_out_of_a_suggestion(text, words, advice):
    findings, suggestion, _ = diagnose(text, "creature", VOCABULARY)
    assert ([finding.words for finding in findings], suggestion) == (words, None)
    assert advice in refusal(text)
