from random import Random
from typing import get_args

import pytest

from games.warbands import deck_rules
from games.warbands.abilities import KEYWORDS, Effect, Target, TargetedEffect, Trigger
from games.warbands.cards import Card
from games.warbands.language.errors import BadText
from games.warbands.language.reader import read_text
from games.warbands.language.vocabulary import Vocabulary
from games.warbands.language.writer import write
from tests.games.warbands.random_sets import (
    CREATURES,
    TAGS,
    TOKENS,
    random_card,
    random_deck,
    random_set,
)

VOCABULARY = Vocabulary(CREATURES + TOKENS, TAGS)


@pytest.fixture(scope="module")
def cards():
    chance = Random(1)
    return [random_card(chance, "Card", type_) for type_ in ("creature", "spell") * 750]


def test_random_cards_reach_every_keyword_trigger_effect_and_target(cards):
    abilities = [ability for card in cards for ability in card.text.abilities]
    effects = [effect for ability in abilities for effect in ability.effects]
    targets = {effect.target.how for effect in effects if isinstance(effect, TargetedEffect)}
    assert {word for card in cards for word in card.text.keywords} == set(KEYWORDS)
    assert {ability.trigger for ability in abilities} == set(get_args(Trigger))
    assert set(map(type, effects)) == set(get_args(Effect))
    assert targets == set(get_args(Target.__annotations__["how"]))


def test_reading_what_was_written_gives_the_same_values(cards):
    for card in cards:
        written = write(card, "en")
        assert read_text(written, card.type, VOCABULARY) == card.text, written


def test_different_values_never_give_the_same_spanish(cards):
    texts = {}
    for card in cards:
        assert texts.setdefault((card.type, write(card, "es")), card.text) == card.text


def test_a_text_with_one_word_changed_is_refused_or_means_something_that_can_be_written(cards):
    """Neighbours are the values most likely to be confused, and reach odd corners of the reader."""
    chance = Random(2)
    words = [word for card in cards[:200] for word in write(card, "en").split()]
    accepted = 0
    for card in cards[:600]:
        changed = write(card, "en").split()
        at = chance.randint(0, len(changed))
        changed[at : at + chance.randint(0, 1)] = chance.sample(words, chance.randint(0, 1))
        try:
            text = read_text(" ".join(changed), card.type, VOCABULARY)
        except BadText:
            continue
        accepted += 1
        neighbour = Card("Card", card.type, 0, text=text)
        assert read_text(write(neighbour, "en"), card.type, VOCABULARY) == text, changed
        assert (write(neighbour, "es") == write(card, "es")) == (text == card.text), changed
    assert 100 < accepted < 500


def test_random_decks_are_legal():
    for seed in range(10):
        chance = Random(seed)
        card_set = random_set(chance)
        for deck in (random_deck(card_set, chance), *card_set.starter_decks.values()):
            assert deck_rules.problems(card_set, deck) == []
