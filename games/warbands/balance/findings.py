"""What random matches say about a set, as a designer's report stores and sends it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, TypedDict

from games.estimates import Estimate, median_of, share, z_for
from games.warbands.balance import random_matches
from games.warbands.balance.card_effects import card_effects
from games.warbands.balance.random_matches import Outcome
from games.warbands.balance.report import FAIR_DECK, FAIR_SEAT
from games.warbands.cards import CardSet

FAIR_EFFECT = (-0.04, 0.08)  # lopsided, because even a useless card seldom has less than -0.1
DOUBT = 0.04  # how far outside its fair range the interval of an even figure may reach
STRONG, WEAK, EVEN, UNSURE = VERDICTS = ("too_strong", "too_weak", "even", "unsure")


class Interval(TypedDict):
    value: float
    low: float
    high: float


class SeatFinding(TypedDict):
    wins: Interval
    verdict: Annotated[str, VERDICTS]


class HeroFinding(TypedDict):
    name: str
    wins: Annotated[Interval | None, "Null until it has played."]
    verdict: Annotated[str, VERDICTS]


class CardFinding(TypedDict):
    name: str
    effect: Annotated[Interval | None, "What an early copy adds to a side's chance of winning."]
    verdict: Annotated[str, VERDICTS]


class Findings(TypedDict):
    first_seat: SeatFinding
    turns: Annotated[Interval, "The median, counting both players' turns."]
    endless: Annotated[int, "Matches that reached the turn limit, or were broken off."]
    heroes: Annotated[list[HeroFinding], "Empty if the set has only one."]
    early_cards: Annotated[int, "A copy is early if it is among so many of a side's first cards."]
    cards: Annotated[list[CardFinding], "Creatures and spells, the strongest first."]


def findings(card_set: CardSet, outcomes: Sequence[Outcome]) -> Findings:
    """`outcomes` are those of the matches numbered from 0. There must be one at least."""
    pairings = [random_matches.heroes_of(card_set, number) for number in range(len(outcomes))]
    first_seat = share([outcome.points for outcome in outcomes])
    return {
        "first_seat": {
            "wins": _interval(first_seat),
            "verdict": _verdict(first_seat, 0.5, FAIR_SEAT),
        },
        "turns": _interval(median_of(outcome.turns for outcome in outcomes)),
        "endless": sum(outcome.ending != "life" for outcome in outcomes),
        "heroes": _heroes(card_set, outcomes, pairings) if len(card_set.heroes) > 1 else [],
        "early_cards": random_matches.early_cards(card_set),
        "cards": _cards(card_set, outcomes, pairings),
    }


def _heroes(
    card_set: CardSet, outcomes: Sequence[Outcome], pairings: Sequence[tuple[str, str]]
) -> list[HeroFinding]:
    points = defaultdict(list)
    for outcome, (first, second) in zip(outcomes, pairings, strict=True):
        points[first].append(outcome.points)
        points[second].append(1 - outcome.points)
    shares = {hero: share(won, z_for(len(card_set.heroes))) for hero, won in points.items()}
    return [
        {
            "name": hero,
            "wins": _interval(shares[hero]) if hero in shares else None,
            "verdict": _verdict(shares.get(hero), 0.5, FAIR_DECK),
        }
        for hero in card_set.heroes
    ]


def _cards(
    card_set: CardSet, outcomes: Sequence[Outcome], pairings: Sequence[tuple[str, str]]
) -> list[CardFinding]:
    cards = random_matches.deck_cards(card_set)
    effects = card_effects(outcomes, pairings, z_for(len(cards)))
    return [
        {
            "name": cards[place].name,
            "effect": _interval(effects[place]) if place in effects else None,
            "verdict": _verdict(effects.get(place), 0, FAIR_EFFECT),
        }
        for place in sorted(cards, key=lambda at: -effects[at].value if at in effects else 0)
    ]


def _verdict(estimate: Estimate | None, even: float, fair: tuple[float, float]) -> str:
    if estimate is None:
        return UNSURE
    if estimate.misses(fair) and not estimate.low <= even <= estimate.high:
        return STRONG if estimate.value > even else WEAK
    is_clear = fair[0] - DOUBT <= estimate.low and estimate.high <= fair[1] + DOUBT
    return EVEN if is_clear else UNSURE


def _interval(estimate: Estimate) -> Interval:
    value, low, high = (round(x, 4) for x in (estimate.value, estimate.low, estimate.high))
    return {"value": value, "low": low, "high": high}
