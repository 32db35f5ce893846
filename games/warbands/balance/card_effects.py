"""Each card's effect on winning, by regression: docs/games/balance-report.md."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt

from games.estimates import Estimate
from games.warbands.balance.random_matches import Outcome

MOST_CORRECTIONS = 10
LEAST_SPREAD = 5  # about so many matches in which one side had more of a card
COIN_VARIANCE = 0.25


def card_effects(
    outcomes: Sequence[Outcome], pairings: Sequence[Hashable], z: float
) -> dict[int, Estimate]:
    """What one more early copy adds to a side's chance, for the cards that were seen enough.

    Matches are compared only with those of the same pairing, which takes out seats and heroes.
    """
    groups = _Groups(pairings)
    leads: defaultdict[int, Counter[int]] = defaultdict(Counter)  # card -> match -> seat 0's lead
    for match, outcome in enumerate(outcomes):
        for cards, sign in zip(outcome.early, (1, -1), strict=True):
            for card in cards:
                leads[card][match] += sign
    spreads = {card: groups.spreads(lead) for card, lead in leads.items()}
    totals = {card: sum(by_group.values()) for card, by_group in spreads.items()}
    explained = {card: 0.0 for card, total in totals.items() if total >= LEAST_SPREAD}
    residuals = groups.centred([outcome.points for outcome in outcomes])

    def slopes() -> dict[int, tuple[float, float]]:
        """Of what is still unexplained on each card, with the standard error."""
        variances = groups.variances(residuals)
        return {
            card: (
                sum(lead * residuals[match] for match, lead in leads[card].items()) / totals[card],
                sqrt(sum(variances[g] * each for g, each in spreads[card].items())) / totals[card],
            )
            for card in explained
        }

    # A card that decides many matches hides the others, so take out the clearest, one by one.
    found = slopes()
    for _ in range(MOST_CORRECTIONS if found else 0):
        clearest = max(found, key=lambda card: abs(found[card][0]) / found[card][1])
        slope, error = found[clearest]
        if abs(slope) < z * error:
            break
        explained[clearest] += slope
        column = groups.centred([leads[clearest][match] for match in range(len(outcomes))])
        residuals = [left - slope * lead for left, lead in zip(residuals, column, strict=True)]
        found = slopes()
    return {
        card: _estimate(explained[card] + slope, z * error)
        for card, (slope, error) in found.items()
    }


def _estimate(effect: float, margin: float) -> Estimate:
    value, low, high = (min(max(x, -1), 1) for x in (effect, effect - margin, effect + margin))
    return Estimate(value, low, high)


class _Groups:
    """The matches, grouped by their pairings."""

    def __init__(self, pairings: Sequence[Hashable]) -> None:
        self._of = pairings
        self._sizes = Counter(pairings)

    def centred(self, values: Sequence[float]) -> list[float]:
        """Each match's value, less its group's mean."""
        sums = self._sums(dict(enumerate(values)))
        return [x - sums[g] / self._sizes[g] for x, g in zip(values, self._of, strict=True)]

    def spreads(self, values: Counter[int]) -> dict[Hashable, float]:
        """Each group's sum of squares about its mean. A match that is left out has 0."""
        sums = self._sums(dict(values))
        squares = self._sums({match: x * x for match, x in values.items()})
        return {g: squares[g] - sums[g] ** 2 / self._sizes[g] for g in sums}

    def variances(self, centred: Sequence[float]) -> dict[Hashable, float]:
        """With one toss of a coin added, so that a few results that agree are no certainty."""
        squares = self._sums({match: x * x for match, x in enumerate(centred)})
        return {g: (squares[g] + COIN_VARIANCE) / size for g, size in self._sizes.items()}

    def _sums(self, values: dict[int, float]) -> dict[Hashable, float]:
        sums: defaultdict[Hashable, float] = defaultdict(float)
        for match, x in values.items():
            sums[self._of[match]] += x
        return sums
