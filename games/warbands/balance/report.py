"""What played matches say about a set, and which of those figures are off their targets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.estimates import Estimate, median_of, share
from games.warbands.balance.matches import Played
from games.warbands.cards import Card, CardSet

FAIR_SEAT = (0.46, 0.54)
FAIR_DECK = (0.43, 0.57)
MEDIAN_TURNS = (16, 26)
FAIR_CARD = (0.43, 0.57)
CARD_PLAYED = (0.33, 1)
SKILL_USED = (0.10, 1)


@dataclass(frozen=True)
class Worth:
    """A figure is None if no match measured it."""

    card: Card
    played: Estimate | None  # of the times that a side held it
    wins: Estimate | None  # of the trials in which one side had more of it. Never for a skill.

    @property
    def fault(self) -> str | None:
        is_skill = self.card.type == "skill"
        if self.played is None:
            return "never held"
        if self.played.misses(SKILL_USED if is_skill else CARD_PLAYED):
            return "seldom played"
        if is_skill:
            return None
        if self.wins is None:
            return "in no trial"
        if self.wins.misses(FAIR_CARD):
            return "too weak" if self.wins.value < FAIR_CARD[0] else "too strong"
        return None


@dataclass(frozen=True)
class Report:
    """All but `cards` comes from the starter decks' matches alone."""

    first_seat: Estimate
    turns: Estimate
    decks: dict[str, Estimate]
    pairings: dict[tuple[str, str], Estimate]  # the first deck's share
    cards: list[Worth]

    def to_retune(self) -> Iterator[str]:
        if self.first_seat.misses(FAIR_SEAT):
            yield "Seat 0 wins"
        if self.turns.misses(MEDIAN_TURNS):
            yield "Median turns"
        yield from (name for name, wins in self.decks.items() if wins.misses(FAIR_DECK))
        yield from (f"{worth.card.name} is {worth.fault}" for worth in self.cards if worth.fault)


def report(card_set: CardSet, played: Sequence[Played]) -> Report:
    """`played` needs a match for every starter deck."""
    starters = [game for game in played if game.fixture.starters]
    decks: dict[str, list[float]] = {name: [] for name in card_set.starter_decks}
    pairings: dict[tuple[str, str], list[float]] = defaultdict(list)
    for game in starters:
        names = game.fixture.starters
        for seat, name in enumerate(names):
            decks[name].append(game.points(seat))
            pairings[name, names[1 - seat]].append(game.points(seat))
    return Report(
        share([game.points(0) for game in starters]),
        median_of(game.turns for game in starters),
        {name: share(points) for name, points in decks.items()},
        {pairing: share(points) for pairing, points in pairings.items()},
        [_worth(card, played) for card in card_set.cards if card.type != "token"],
    )


def _worth(card: Card, played: Sequence[Played]) -> Worth:
    uses, points = [], []
    for game in played:
        copies = [deck.cards.get(card.name, 0) for deck in game.fixture.decks]
        for seat in (0, 1):
            if card.name in game.held[seat]:
                uses.append(card.name in game.used[seat])
            if not game.fixture.starters and copies[seat] > copies[1 - seat]:
                points.append(game.points(seat))
    return Worth(card, share(uses) if uses else None, share(points) if points else None)
