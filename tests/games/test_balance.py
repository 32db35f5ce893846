from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from bench.balance import elemental as balance
from bench.balance.__main__ import main
from bench.balance.elemental import HEROES, Played, Series

NAMES = [hero.name for hero in HEROES.roster]
EVERY_SKILL = Counter((hero.name, skill.name) for hero in HEROES.roster for skill in hero.skills)
EVEN = [
    Played(heroes, (winner,), reason, 50, EVERY_SKILL)
    for heroes in permutations(NAMES, 2)
    for winner in (0, 1)
    for reason in ("field", "essences")
]


def test_a_draw_counts_as_half_a_win():
    played = [replace(EVEN[0], winners=winners) for winners in ((0,), ())] * 50
    assert str(balance.win_rate(played, "scholar")) == "75.0% (65.7% to 82.5%)"


def test_the_median_has_an_interval():
    played = [replace(EVEN[0], turns=turns) for turns in range(1, 101)]
    assert str(balance.median_turns(played)) == "50.5 (40 to 61)"


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({}, []),
        ({"turns": 61}, ["Median turns"]),
        ({"winners": (0,)}, ["Seat 0 wins"]),
        ({"reason": "essences"}, ["Won by field"]),
        ({"reason": "turn_limit"}, ["At the turn limit", "Won by field", "Won by essences"]),
        ({"uses": EVERY_SKILL - Counter([("shaman", "hex")])}, ["hex"]),
    ],
)
def test_a_figure_that_is_off_its_target_is_named(change, faults):
    assert list(balance.to_retune([replace(game, **change) for game in EVEN])) == faults


def test_a_lopsided_pairing_and_its_heroes_are_named():
    sweeps = [
        replace(game, winners=(game.heroes.index("druid"),))
        for game in balance.games_of(EVEN, "druid", "shaman")
    ]
    assert list(balance.to_retune(EVEN + sweeps)) == ["druid", "shaman", "druid against shaman"]


def test_matches_between_normal_bots_end_in_both_ways_and_sooner_than_classic_ones():
    series = Series("elemental", "normal", seed=2)
    spoils = balance.tournament(series, 100)
    classic = balance.tournament(replace(series, essences="classic"), 20)
    assert {game.reason for game in spoils} == {"field", "essences"}
    assert balance.median_turns(spoils).low <= 60 < balance.median_turns(classic).low


def test_the_command_plays_every_pairing(monkeypatch, capsys):
    monkeypatch.setattr(type(HEROES), "roster", HEROES.roster[2:])
    assert main(["elemental-hard", "heroes-hard", "--games", "1", "--search", "1"]) == 1
    printed = capsys.readouterr()
    lines = [line for line in printed.out.splitlines() if line]
    assert (lines[0], lines[4]) == ("elemental-hard: 1 games", "heroes-hard: 1 games")
    assert [line.split(" | ")[1] for line in lines[-3:]] == ["meditate", "hex", "siphon"]
    assert "Seat 0 wins (elemental-hard)" in printed.err
