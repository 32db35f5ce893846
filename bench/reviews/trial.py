"""All that is measured on one seeded match."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import msgspec

from bench.reviews import blunders, matches
from bench.reviews.blunders import Blunder
from bench.reviews.disguise import disguised
from bench.reviews.matches import Match
from decks import spreadsheets
from games.review.positions import chance_at, verdict_on
from games.review.summary import Review, Swing, costliest, judged, swing
from games.warbands.cards import CardSet
from games.warbands.language.sheet import read_set
from matches.reviews.step import carry_on

# `hard` and `easy` meet the same opponents, as often.
PAIRINGS = (
    ("hard", "easy"),
    ("hard", "normal"),
    ("normal", "easy"),
    ("hard", "hard"),
    ("easy", "hard"),
    ("easy", "easy"),
)
MISSED_WIN, COSTLY, ANY = "Missed wins", "Costly throw-aways", "Any throw-away"
THROWAWAYS_TRIED = 4  # in a match, for a costly one
DISGUISED = 2  # moves of a match that are no mistakes, and as many that are
CHARTED = 16  # positions of a match


@dataclass(frozen=True)
class Trial:
    levels: tuple[str, ...]
    review: Review
    named: list[tuple[str, bool]]  # each planted blunder's kind, and whether it was
    kept: list[bool]  # for each disguised position, whether its verdict stayed the same

    @property
    def swing(self) -> Swing:
        return swing(self.review)


def reviewed(name: str, seed: str, number: int) -> Trial:
    chance = Random(f"reviewed/{name}/{seed}/{number}")
    match = _play(name, number, chance)
    review = _review(match)
    named = [
        (kind, _is_named(match, review, blunder, chance))
        for seat, level in enumerate(match.levels)
        if level == "hard"  # a weaker bot makes blunders of its own, which may well be worse
        for kind, blunder in _blunders(match, seat, chance)
    ]
    return Trial(tuple(match.levels), review, named, list(_kept(match, review, chance)))


def charted(name: str, seed: str, number: int) -> list[tuple[float, float]]:
    """For some of a match's positions, the favourite's chance and the points that it got."""
    chance = Random(f"charted/{name}/{seed}/{number}")
    match = _play(name, number, chance)
    live = match.positions[:-1]
    given = [chance_at(each) or 0 for each in chance.sample(live, min(len(live), CHARTED))]
    return [(c, match.points) if c >= 0.5 else (1 - c, 1 - match.points) for c in given]


def _play(name: str, number: int, chance: Random) -> Match:
    """One match in four has a set of cards that the weights were not fitted to."""
    levels = chance.sample(PAIRINGS[number % len(PAIRINGS)], 2)
    return matches.play(name, levels, chance, _other_set() if chance.random() < 0.25 else None)


@cache
def _other_set() -> CardSet:
    template = Path(spreadsheets.__file__).with_name("template.csv").read_text("utf-8-sig")
    return read_set(list(enumerate(csv.DictReader(template.splitlines()), start=2)))


def _review(match: Match) -> Review:
    """As the server makes it."""
    log = [(seat, msgspec.json.encode(action).decode()) for seat, action in match.moves]
    rules = type(match.positions[0].game)
    review = carry_on(rules, match.seed, match.setup, log)
    while len(review.moves) < len(log):
        review = carry_on(rules, match.seed, match.setup, log, review)
    return review


def _blunders(match: Match, seat: int, chance: Random) -> Iterator[tuple[str, Blunder]]:
    for blunder in islice(blunders.chances_to(match, seat, blunders.missed_wins, chance), 1):
        yield MISSED_WIN, blunder
    throwaways = blunders.chances_to(match, seat, blunders.throwaways, chance)
    for number, blunder in enumerate(islice(throwaways, THROWAWAYS_TRIED)):
        if number == 0:
            yield ANY, blunder
        if blunders.is_costly(match, blunder, chance):
            yield COSTLY, blunder
            return


def _is_named(match: Match, review: Review, blunder: Blunder, chance: Random) -> bool:
    """A verdict knows nothing of later moves, so those before the blunder stay as they were."""
    seat = match.moves[blunder.ply - 1][0]
    changed, moves = match.with_move(*blunder, chance), list(review.moves[: blunder.ply - 1])
    for ply, (mover, action) in enumerate(changed.moves[len(moves) :], blunder.ply):
        if mover == seat:
            moves.append(judged(ply, seat, 0, verdict_on(changed.positions[ply - 1], seat, action)))
            if blunder.ply not in costliest(moves, seat):
                return False
    return True


def _kept(match: Match, review: Review, chance: Random) -> Iterator[bool]:
    for is_mistake in (True, False):
        moves = [move for move in review.moves if bool(move.loss) == is_mistake]
        for move in chance.sample(moves, min(len(moves), DISGUISED)):
            position, (seat, action) = match.positions[move.ply - 1], match.moves[move.ply - 1]
            twin = disguised(position, seat, chance)
            assert twin.view(seat) == position.view(seat)
            yield judged(move.ply, seat, move.chance, verdict_on(twin, seat, action)) == move
