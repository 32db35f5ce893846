"""From a position's features to a chance of winning, by logistic regression.

`python -m bench.reviews.fit` writes the weights. Run it after any change to a game's features.
"""

from collections.abc import Sequence
from math import tanh
from operator import mul
from typing import NamedTuple

from games.review.weights import WEIGHTS


class Features(NamedTuple):
    model: str
    seat: int  # on turn. The values are from its side.
    values: Sequence[float]

    def chance(self) -> float:
        """Seat 0's."""
        log_odds: float = sum(map(mul, WEIGHTS[self.model], self.values))
        return 0.5 + tanh(-log_odds / 2 if self.seat else log_odds / 2) / 2
