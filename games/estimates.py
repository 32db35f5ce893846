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


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    middle = wins + Z**2 / 2
    spread = Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    return max(middle - spread, 0) / (games + Z**2), (middle + spread) / (games + Z**2)


def share(points: Sequence[float]) -> Estimate:
    return Estimate(sum(points) / len(points), *wilson_interval(sum(points), len(points)))


def median_of(numbers: Iterable[int]) -> Estimate:
    ordered = sorted(numbers)
    middle, spread = (len(ordered) - 1) / 2, Z * sqrt(len(ordered)) / 2
    low, high = max(floor(middle - spread), 0), min(ceil(middle + spread), len(ordered) - 1)
    return Estimate(median(ordered), ordered[low], ordered[high], "g")
