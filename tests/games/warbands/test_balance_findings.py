"""What a designer's report finds. Made-up outcomes stand in where thousands are needed."""

from collections import Counter
from random import Random

import msgspec
import pytest

from decks.balance import batch
from games.warbands import deck_rules
from games.warbands.balance.findings import findings
from games.warbands.balance.random_matches import RUN, Outcome, fixture, heroes_of, play
from tests.games.warbands.printing import card_set


def fair(count, heroes=("",)):
    return [f"Fair {n} | creature | 1 | 2 | 2 | {heroes[n % len(heroes)]}" for n in range(count)]


def made_up(cards, games, effects, base=lambda first, second: 0.5):
    """Real decks, whose early cards and heroes sway a coin.

    Intervals promise 95%, so about one seed in twenty fails a test that relies on all of them.
    """
    chance, places = Random(games), {card.name: at for at, card in enumerate(cards.cards)}
    outcomes = []
    for number in range(games):
        decks = [[*Counter(deck.cards).elements()] for deck in fixture(cards, "s", number).decks]
        first, second = (chance.sample(deck, 10) for deck in decks)
        sway = sum(by * (first.count(name) - second.count(name)) for name, by in effects.items())
        won = chance.random() < base(*heroes_of(cards, number)) + sway
        early = tuple([places[name] for name in names] for names in (first, second))
        outcomes.append(Outcome(float(won), 20, "life", early))
    return findings(cards, outcomes)


def named(found):
    return {each["name"]: each["verdict"] for each in found if each["verdict"].startswith("too")}


def test_a_planted_6_6_for_1_and_1_1_for_9_are_named_first():
    planted = "Giant | creature | 1 | 6 | 6", "Snail | creature | 9 | 1 | 1"
    cards = card_set(*planted, *fair(22), life=20, deck_size=12)
    found = findings(cards, [play(cards, "planted", number) for number in range(400)])["cards"]
    assert named(found) == {"Giant": "too_strong", "Snail": "too_weak"}
    assert (found[0]["name"], found[-1]["name"]) == ("Giant", "Snail")


@pytest.mark.parametrize(
    ("count", "heroes"), [(15, ("",)), (40, ("", "", "Druid", "Shaman")), (60, ("",))]
)
def test_intervals_hold_the_true_effects_even_if_every_deck_has_every_card(count, heroes):
    effects = {"Fair 2": 0.2, "Fair 3": -0.15}
    found = made_up(card_set(*fair(count, heroes)), 2000, effects)
    assert named(found["cards"]) == {"Fair 2": "too_strong", "Fair 3": "too_weak"}
    for card in found["cards"]:
        assert card["effect"]["low"] < effects.get(card["name"], 0) < card["effect"]["high"]
    assert Counter(card["verdict"] for card in found["cards"])["even"] > count * 0.8


def test_chance_names_none_of_500_equal_cards_and_few_games_clear_none():
    found = made_up(card_set(*fair(500)), 400, {})
    assert {card["verdict"] for card in found["cards"]} == {"unsure"}
    assert max(card["effect"]["value"] for card in found["cards"] if card["effect"]) > 0.2


def test_a_strong_hero_or_seat_is_named_and_its_cards_are_not():
    def base(first, second):
        return 0.6 + 0.25 * ((first == "Druid") - (second == "Druid"))

    found = made_up(card_set(*fair(60, ("Druid", "Shaman", "Scholar"))), 900, {}, base)
    assert named(found["heroes"]) == {
        "Druid": "too_strong",
        "Shaman": "too_weak",
        "Scholar": "too_weak",
    }
    assert found["first_seat"]["verdict"] == "too_strong"
    assert named(found["cards"]) == {}


@pytest.mark.parametrize(("count", "copies", "most"), [(60, 1, 1), (60, 60, 2), (4, 60, 30)])
def test_decks_are_legal_and_varied_and_every_hero_meets_every_other(count, copies, most):
    cards = card_set(*fair(count * 2 if copies == 1 else count, "ABCD"), copies=copies)
    fixtures = [fixture(cards, "s", number) for number in range(0, 12 * RUN, RUN)]
    assert len({(first.hero, second.hero) for first, second in (f.decks for f in fixtures)}) == 12
    for deck in (deck for each in fixtures for deck in each.decks):
        assert deck_rules.problems(cards, deck) == []
        assert max(deck.cards.values()) == most


def test_one_card_with_a_skill_and_a_token_gives_no_effect_and_no_heroes():
    cards = card_set(
        "Howl | spell | 1 | | | | | Summon a Cub.",
        "Cub | token | 0 | 2 | 1",
        "Poke | skill | 1 | | | | | Deal 1 damage to the enemy hero.",
        life=5,
        copies=30,
    )
    found = findings(cards, [play(cards, "s", number) for number in range(3)])
    assert found["cards"] == [{"name": "Howl", "effect": None, "verdict": "unsure"}]
    assert (found["heroes"], found["endless"]) == ([], 0)


@pytest.mark.parametrize(
    ("limits", "games"),
    [({"match_seconds": 0.001, "broken_off": 3}, 3), ({"report_seconds": 0}, 1)],
)
def test_a_set_whose_matches_never_end_is_given_up(limits, games):
    wall = "Wall | creature | 0 | 0 | 9 | | | Turn start: restore 99 life to your hero."
    content = msgspec.json.encode(card_set(wall, life=99, deck_size=60, copies=60)).decode()
    limits = batch.Limits(batch_seconds=600, **limits)
    progress = batch.play(content, "s", 3000, b"", 0, limits)
    assert (progress.is_done, progress.games, progress.findings["endless"]) == (True, games, games)
