from collections import Counter
from itertools import combinations
from typing import get_args

import pytest

from decks.shipped import core_set
from games.warbands import deck_rules
from games.warbands.abilities import KEYWORDS, Effect, Summon, Token, Trigger


@pytest.fixture
def core():
    return core_set()


def abilities(core):
    return [ability for card in core.cards for ability in card.text.abilities]


def effects(core):
    return [effect for ability in abilities(core) for effect in ability.effects]


def summoned(core):
    return {effect.creature for effect in effects(core) if isinstance(effect, Summon)}


def test_there_are_eighty_cards_to_build_with_and_four_heroes_with_skills(core):
    assert sum(card.type in ("creature", "spell") for card in core.cards) >= 80
    assert core.heroes == ("Scholar", "Pyromancer", "Druid", "Shaman")
    assert {len(core.skills_of(hero)) for hero in core.heroes} <= {2, 3}


def test_the_set_uses_every_keyword_trigger_and_effect_and_an_aura(core):
    assert {word for card in core.cards for word in card.text.keywords} == set(KEYWORDS)
    assert {ability.trigger for ability in abilities(core)} == set(get_args(Trigger))
    assert {type(effect) for effect in effects(core)} == set(get_args(Effect))
    assert any(card.text.auras for card in core.cards)


def test_every_token_can_be_summoned(core):
    assert {card.name for card in core.cards if card.type == "token"} <= summoned(core)


def test_every_card_has_a_picture_of_its_own(core):
    assert len({core.pictures[card.name] for card in core.cards}) == len(core.cards)


def test_each_hero_has_two_legal_starter_decks_that_share_few_cards(core):
    decks = core.starter_decks.values()
    assert Counter(deck.hero for deck in decks) == dict.fromkeys(core.heroes, 2)
    assert [problem for deck in decks for problem in deck_rules.problems(core, deck)] == []
    for one, other in combinations(decks, 2):
        assert (Counter(one.cards) & Counter(other.cards)).total() <= core.rules.deck_size / 3


def test_a_player_who_has_chosen_no_deck_gets_the_one_that_the_guide_recommends(core):
    assert next(iter(core.starter_decks)) == "Tooth and Tail"


def test_every_name_has_a_spanish_one_of_its_own(core):
    tags = {tag for card in core.cards for tag in card.tags}
    on_the_spot = {token.name for token in summoned(core) if isinstance(token, Token)}
    spanish = core.translations["es"]
    assert set(spanish) == {*core.by_name, *core.heroes, *core.starter_decks, *tags, *on_the_spot}
    assert len(set(spanish.values()) - {""}) == len(spanish)
