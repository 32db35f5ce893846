from collections import Counter
from dataclasses import replace

import msgspec
import pytest

from bench.balance import __main__ as command
from games.warbands.balance.matches import Played, play, round_robin, trials
from games.warbands.balance.report import report
from games.warbands.cards import Deck
from tests.games.warbands.printing import card_set

SMALL = msgspec.structs.replace(
    card_set(
        "Ant | creature | 1 | 1 | 1",
        "Bee | creature | 1 | 1 | 1",
        "Giant | creature | 1 | 9 | 9 | | | Haste.",
        "Dud | spell | 1 | | | | | Destroy an enemy creature with 50 or more attack.",
        "Poke | skill | 0 | | | | | Deal 1 damage to the enemy hero.",
        life=5,
        deck_size=10,
        copies=5,
    ),
    starter_decks={
        "Insects": Deck("Hero", {"Ant": 5, "Bee": 5}),
        "Giants": Deck("Hero", {"Ant": 5, "Giant": 5}),
    },
)
ALL = set(SMALL.by_name)
EVEN = [
    Played(fixture, (winner,), 20, (ALL, ALL), (ALL, ALL))
    for fixture in (*round_robin(SMALL, 2, seed=1), *trials(SMALL, 1, seed=1))
    for winner in (0, 1)
]


def test_starter_decks_change_seats_and_a_lone_one_plays_itself():
    seats = [fixture.starters for fixture in round_robin(SMALL, 2, seed=1)]
    assert seats == [("Insects", "Giants"), ("Giants", "Insects")]
    lone = msgspec.structs.replace(SMALL, starter_decks={"Own": SMALL.starter_decks["Giants"]})
    assert [fixture.starters for fixture in round_robin(lone, 1, seed=1)] == [("Own", "Own")]


def test_a_trial_divides_the_cards_between_its_decks_and_the_seed_decides_how():
    fixtures = list(trials(SMALL, 10, seed=1))
    for first, second in (fixture.decks for fixture in fixtures):
        assert Counter(first.cards) + Counter(second.cards) == dict.fromkeys(ALL - {"Poke"}, 5)
    assert fixtures == list(trials(SMALL, 10, seed=1))
    assert [one.decks for one in fixtures] != [one.decks for one in trials(SMALL, 10, seed=2)]


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({}, []),
        ({"winners": ()}, []),
        ({"turns": 15}, ["Median turns"]),
        ({"turns": 27}, ["Median turns"]),
        ({"used": (ALL - {"Poke"},) * 2}, ["Poke is seldom played"]),
        ({"held": (ALL - {"Bee"},) * 2}, ["Bee is never held"]),
    ],
)
def test_a_figure_that_is_off_its_target_is_named(change, faults):
    assert list(report(SMALL, [replace(game, **change) for game in EVEN]).to_retune()) == faults


def test_seats_and_starter_decks_are_judged_by_the_starter_decks_matches_alone():
    starters = [game for game in EVEN if game.fixture.starters]
    tried = [game for game in EVEN if not game.fixture.starters]
    first_wins = [replace(game, winners=(0,)) for game in starters]
    assert list(report(SMALL, first_wins + tried * 20).to_retune()) == ["Seat 0 wins"]
    sweeps = [replace(game, winners=(game.fixture.starters.index("Giants"),)) for game in starters]
    figures = report(SMALL, sweeps + tried)
    assert list(figures.to_retune()) == ["Insects", "Giants"]
    assert figures.pairings["Giants", "Insects"].value == 1


def test_trials_find_the_useless_card_and_the_overpowered_one():
    fixtures = [*round_robin(SMALL, 1, seed=1), *trials(SMALL, 30, seed=1)]
    figures = report(SMALL, [play(SMALL, fixture) for fixture in fixtures])
    worth = {each.card.name: each for each in figures.cards}
    assert (worth["Dud"].fault, worth["Dud"].played.value) == ("seldom played", 0)
    assert worth["Giant"].fault == "too strong"
    assert worth["Poke"].played.value > 0


def test_a_card_whose_decks_lose_is_too_weak():
    lost = [
        replace(game, winners=(int("Bee" in game.fixture.decks[0].cards),))
        for game in EVEN
        if not game.fixture.starters
    ]
    assert "Bee is too weak" in report(SMALL, EVEN + lost).to_retune()


def test_the_command_prints_every_deck_and_card_and_fails_on_a_fault(monkeypatch, capsys):
    monkeypatch.setattr(command, "core_set", lambda: SMALL)
    assert command.main(["warbands-normal", "--games", "2", "--trials", "3"]) == 1
    printed = capsys.readouterr()
    assert printed.out.startswith("warbands-normal: 5 games\n")
    rows = {line.split(" | ")[0].removeprefix("| ") for line in printed.out.splitlines()}
    assert {"1. Insects", "2. Giants", *ALL} <= rows
    assert "Median turns (warbands-normal)" in printed.err
