"""What the trials of one game add up to, and the targets."""

from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import NamedTuple

from bench.reviews.planting import ANY
from bench.reviews.trial import Trial

NAMED = 0.9
HARD_TO_EASY = 1 / 3
BAND, BAND_WON = (0.7, 0.8), (0.65, 0.85)
OTHER_BANDS = ((0.5, 0.6), (0.6, 0.7), (0.8, 0.9), (0.9, 1.01))
SECONDS = 30


class Figure(NamedTuple):
    name: str
    text: str
    target: str = ""
    missed: bool = False


def of(
    named: Mapping[str, Sequence[bool]],
    trials: Sequence[Trial],
    chances: Sequence[tuple[float, float]],
) -> list[Figure]:
    kept = [each for trial in trials for each in trial.kept]
    seconds = [trial.review.cpu_seconds for trial in trials]
    usual = median(seconds)
    return [
        *(_named(kind, found) for kind, found in named.items()),
        *_mistakes(trials),
        *(_won(chances, band) for band in sorted((BAND, *OTHER_BANDS))),
        Figure("Verdicts that unseen cards leave alone", _share(kept), "All", not all(kept)),
        _swing(trials),
        Figure(
            "CPU for the median review", f"{usual:.1f} s", f"Under {SECONDS} s", usual >= SECONDS
        ),
        Figure("CPU for the longest", f"{max(seconds):.1f} s"),
    ]


def table(columns: Mapping[str, Sequence[Figure]]) -> str:
    lines = [f"| | Target | {' | '.join(columns)} |", "|---|---|" + "--:|" * len(columns)]
    for row in zip(*columns.values(), strict=True):
        lines.append(f"| {row[0].name} | {row[0].target} | {' | '.join(f.text for f in row)} |")
    return "\n".join(lines)


def _named(kind: str, named: Sequence[bool]) -> Figure:
    figure = Figure(f"{kind} named", _share(named))
    if kind == ANY:
        return figure
    return figure._replace(target=f"{NAMED:.0%}", missed=_mean(named) < NAMED)


def _mistakes(trials: Sequence[Trial]) -> list[Figure]:
    called: dict[str, list[bool]] = {"easy": [], "normal": [], "hard": []}
    for trial in trials:
        for move in trial.review.moves:
            called[trial.levels[move.seat or 0]].append(move.loss > 0)
    easy, hard = _mean(called["easy"]), _mean(called["hard"])
    ratio = hard / easy if easy else 1
    return [
        *(Figure(f"Moves of `{level}` called mistakes", _share(c)) for level, c in called.items()),
        Figure("`hard` against `easy`", f"{ratio:.2f}", "Under 1/3", ratio >= HARD_TO_EASY),
    ]


def _won(chances: Sequence[tuple[float, float]], band: tuple[float, float]) -> Figure:
    points = [won for given, won in chances if band[0] <= given < band[1]]
    figure = Figure(
        f"Won, of those given {band[0] * 100:.0f} to {min(band[1], 1):.0%}", _share(points)
    )
    if band != BAND:
        return figure
    low, high = BAND_WON
    target = f"{low * 100:.0f} to {high:.0%}"
    return figure._replace(target=target, missed=not low <= _mean(points) <= high)


def _swing(trials: Sequence[Trial]) -> Figure:
    """Luck evens out, so a stronger bot's lead should be put down to its decisions."""
    uneven = [trial for trial in trials if set(trial.levels) == {"hard", "easy"}]
    sides = [(1 if trial.levels[0] == "hard" else -1, trial.swing) for trial in uneven]
    decisions = _mean([side * swing["decisions"] for side, swing in sides])
    cards = _mean([side * swing["cards"] for side, swing in sides])
    name = "Mean swing to `hard` from `easy`: decisions, cards"
    return Figure(name, f"{decisions * 100:+.0f}, {cards * 100:+.0f}")


def _mean(values: Sequence[float]) -> float:
    return fmean(values) if values else 0


def _share(values: Sequence[float]) -> str:
    return f"{_mean(values):.1%} of {len(values):,}"
