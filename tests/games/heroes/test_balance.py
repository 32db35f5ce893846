from collections import Counter
from itertools import combinations

from bench import balance
from bench.balance import GAME, Played

NAMES = [hero.name for hero in GAME.roster]
EVERY_SKILL = Counter((hero.name, skill.name) for hero in GAME.roster for skill in hero.skills)


def even_series(uses):
    return [Played(pair, winner, uses) for pair in combinations(NAMES, 2) for winner in pair] * 50


def test_a_draw_counts_as_half_a_win():
    played = [Played(("scholar", "druid"), winner, Counter()) for winner in ("scholar", None)] * 50
    assert balance.win_rate(GAME.roster[0], played) == "75.0% (65.7% to 82.5%)"


def test_a_lopsided_hero_and_an_unused_skill_are_named():
    assert list(balance.to_retune(even_series(EVERY_SKILL))) == []
    no_hex = EVERY_SKILL - Counter([("shaman", "hex")])
    sweeps = [Played(("druid", rival), "druid", no_hex) for rival in NAMES if rival != "druid"]
    assert list(balance.to_retune(even_series(no_hex) + sweeps * 30)) == ["druid", "hex"]


def test_the_command_plays_every_pairing(monkeypatch, capsys):
    monkeypatch.setattr(type(GAME), "roster", GAME.roster[2:])
    balance.main(["--games", "1", "--search", "1"])
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "1 games, 0 drawn, at 1 simulated turns a move."
    assert [line.split(" | ")[1] for line in lines[-3:]] == ["meditate", "hex", "siphon"]
