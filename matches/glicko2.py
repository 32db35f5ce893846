"""Glicko-2, from Mark Glickman's description. The step numbers are his."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

TAU = 0.5  # how quickly volatility may change
START_RATING = 1500.0
START_DEVIATION = 350.0
START_VOLATILITY = 0.06
SCALE = 173.7178
_TOLERANCE = 0.000001


class Strength(NamedTuple):
    rating: float = START_RATING
    deviation: float = START_DEVIATION
    volatility: float = START_VOLATILITY


def rested(player: Strength, periods: float) -> Strength:
    """A rating grows less certain while its player is away."""
    deviation = sqrt(player.deviation**2 + periods * (player.volatility * SCALE) ** 2)
    return player._replace(deviation=min(deviation, START_DEVIATION))


def rate(player: Strength, games: Sequence[tuple[Strength, float]]) -> Strength:
    """After one rating period of `(opponent, score)`, where a win scores 1 and a draw 0.5."""
    phi = player.deviation / SCALE
    information = surprise = 0.0
    for opponent, score in games:  # steps 3 and 4
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (player.rating - opponent.rating) / SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    variance = 1 / information
    volatility = _new_volatility(phi, player.volatility, variance, variance * surprise)
    new_phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)  # steps 6 and 7
    return Strength(player.rating + SCALE * new_phi**2 * surprise, SCALE * new_phi, volatility)


def _new_volatility(phi: float, sigma: float, variance: float, delta: float) -> float:
    """Step 5: find the root of `f` by the Illinois method."""
    start, spread = log(sigma**2), phi**2 + variance

    def f(x: float) -> float:
        pull = exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return pull - (x - start) / TAU**2

    a = start
    if delta**2 > spread:
        b = log(delta**2 - spread)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return exp(a / 2)
