import pytest

from matches.series import Played, Side, score


@pytest.mark.parametrize(
    ("best_of", "results", "finished", "winner"),
    [
        (1, "", False, None),
        (1, "b", True, "b"),
        (1, "=", True, None),
        (3, "a", False, None),
        (3, "aa", True, "a"),
        (3, "ab", False, None),
        (3, "abb", True, "b"),
        (3, "a=", False, None),
        (3, "a==", True, "a"),
        (3, "a=b", True, None),
        (5, "aa=", False, None),
        (5, "aa==", True, "a"),
        (5, "abab", False, None),
        (5, "babb", True, "b"),
    ],
)
def test_a_series_ends_once_its_leader_cannot_be_caught(best_of, results, finished, winner):
    wins = {"a": results.count("a"), "b": results.count("b")}
    winners = [None if result == "=" else result for result in results]
    assert score(best_of, "ab", winners) == (wins, results.count("="), finished, winner)


def test_a_shared_win_counts_as_a_draw():
    shared = Played(1, (Side(1), Side(2)), ("win", "win"))
    assert (shared.counts, shared.winner) == (True, None)
