"""Figures that are measured by playing many games, each with its 95% interval."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, sqrt
from statistics import NormalDist, median
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float
    style: str = ".1%"

    def __str__(self) -> str:
        return "{} ({} to {})".format(*(format(number, self.style) for number in self[:3]))

    def misses(self, target: tuple[float, float]) -> bool:
        return not target[0] <= self.value <= target[1]


def z_for(figures: int) -> float:
    """Bonferroni's: with this for Z, so many intervals all hold at once 95% of the time."""
    return NormalDist().inv_cdf(1 - 0.025 / figures)


def wilson_interval(wins: float, games: int, z: float = Z) -> tuple[float, float]:
    middle = wins + z**2 / 2
    spread = z * sqrt(wins * (games - wins) / games + z**2 / 4)
    return max(middle - spread, 0) / (games + z**2), (middle + spread) / (games + z**2)


def share(points: Sequence[float], z: float = Z) -> Estimate:
    return Estimate(sum(points) / len(points), *wilson_interval(sum(points), len(points), z))


def median_of(numbers: Iterable[int]) -> Estimate:
    ordered = sorted(numbers)
    middle, spread = (len(ordered) - 1) / 2, Z * sqrt(len(ordered)) / 2
    low, high = max(floor(middle - spread), 0), min(ceil(middle + spread), len(ordered) - 1)
    return Estimate(median(ordered), ordered[low], ordered[high], "g")
