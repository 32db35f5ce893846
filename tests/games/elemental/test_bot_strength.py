import pytest

from bench import bots


@pytest.mark.parametrize(
    ("pairing", "games", "least"), [("normal-easy", 20, 16), ("hard-normal", 10, 6)]
)
def test_the_higher_level_wins_a_series(pairing, games, least):
    assert sum(game.won for game in bots.series(pairing, games, seed=2)) >= least


def test_a_draw_counts_as_not_won():
    played = [bots.Played(True, False, [0.001])] * 81 + [bots.Played(False, True, [0.003])] * 182
    assert bots.row("hard-easy", played) == (
        "| hard-easy | 81 | 182 | 0 | 30.8% | 25.5% to 36.6% | 95% | 2.38 ms | 3.00 ms |"
    )


@pytest.mark.parametrize(("target", "status"), [(0.5, 0), (1.01, 1)])
def test_the_command_fails_below_a_target(monkeypatch, capsys, target, status):
    monkeypatch.setitem(bots.TARGETS, "normal-easy", target)
    assert bots.main(["normal-easy", "--games", "4"]) == status
    printed = capsys.readouterr()
    assert printed.out.splitlines()[2].startswith("| normal-easy |")
    assert ("normal-easy" in printed.err) == bool(status)
