"""Fit the weights that turn a position into a chance of winning, and write them to their module."""

import textwrap
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from bench.reviews import matches
from games.elemental.review import features as elemental
from games.heroes import review as heroes
from games.review import weights
from games.review.model import Features
from games.warbands.review import features as warbands

FEATURES: dict[str, Callable[[Any], Features]] = {
    "elemental": elemental.features,
    "heroes": heroes.features,
    "warbands": warbands.features,
}
MATCHES = {"elemental": 6000, "heroes": 4000, "warbands": 1500}
# Each seat's is drawn from these. As on a real site, some matches are between unequal players.
LEVELS = (*[matches.PLAYOUT] * 3, "easy")
POSITIONS_PER_MATCH = 20  # or the longest matches would count the most
RIDGE = 5.0
NEWTON_STEPS = 8
HEAD = '"""Written by `python -m bench.reviews.fit`."""\n\n# fmt: off\nWEIGHTS = {\n'


def fit(name: str) -> dict[str, list[float]]:
    rows: dict[str, list[list[float]]] = defaultdict(list)
    for number in range(MATCHES[name]):
        chance = Random(f"fit/{name}/{number}")
        match = matches.play(name, chance.choices(LEVELS, k=2), chance)
        # A playout ends as a turn begins.
        starts = [each for each in match.positions[2:-1] if each.turn_began == each.ply]
        for position in chance.sample(starts, min(len(starts), POSITIONS_PER_MATCH)):
            model, seat, values = FEATURES[name](position.state)
            rows[model].append([*values, abs(seat - match.points)])
    return {model: regression(found) for model, found in rows.items()}


def regression(rows: list[list[float]]) -> list[float]:
    """Logistic, by Newton's method. Each row ends with its outcome."""
    table = np.array(rows, dtype=float)
    values, outcomes = table[:, :-1], table[:, -1]
    found, ridge = np.zeros(values.shape[1]), RIDGE * np.eye(values.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-values @ found))
        curvature = (values.T * chances * (1 - chances)) @ values + ridge
        found += np.linalg.solve(curvature, values.T @ (outcomes - chances) - ridge @ found)
    return [round(float(weight), 3) for weight in found]


def source(fitted: dict[str, list[float]]) -> str:
    text = HEAD
    for model, numbers in sorted(fitted.items()):
        lines = textwrap.indent(textwrap.fill(", ".join(map(str, numbers)), 90), " " * 8)
        text += f'    "{model}": [\n{lines},\n    ],\n'
    return text + "}\n"


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.reviews.fit", description=__doc__)
    parser.add_argument("--game", choices=FEATURES, help="only this one")
    only = parser.parse_args().game
    fitted = dict(weights.WEIGHTS)
    for name in [only] if only else FEATURES:
        fitted |= fit(name)
    Path(weights.__file__).write_text(source(fitted))


if __name__ == "__main__":
    main()
