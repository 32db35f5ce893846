import pytest

from matches.glicko2 import Strength, rate, rested


def test_glickmans_example():
    games = [(Strength(1400, 30), 1), (Strength(1550, 100), 0), (Strength(1700, 300), 0)]
    after = rate(Strength(1500, 200, 0.06), games)
    assert (round(after.rating, 2), round(after.deviation, 2)) == (1464.05, 151.52)
    assert after.volatility == pytest.approx(0.059996, abs=1e-6)


def test_an_upset_raises_volatility():
    assert rate(Strength(1200, 50), [(Strength(2400, 50), 1)]).volatility > 0.06


def test_absence_makes_a_rating_less_certain_up_to_a_newcomers():
    assert rested(Strength(1800, 200), 1) == pytest.approx((1800, 200.27, 0.06), abs=0.01)
    assert rested(Strength(1800, 200), 10**6).deviation == 350
