"""Reviews and charts of seeded matches, as they were played."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import msgspec
from msgspec.structs import replace

from bench.reviews import matches
from bench.reviews.disguise import disguised
from bench.reviews.matches import Match
from games.review.positions import chance_at, effect_of, verdict_on
from games.review.summary import DIGITS, Review, Swing, judged, swing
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
DISGUISED = 2  # moves of a match that are no mistakes, and as many that are
CHARTED = 16  # positions of a match


@dataclass(frozen=True)
class Trial:
    levels: tuple[str, ...]
    review: Review
    kept: list[bool]  # for each disguised position, whether its verdict stayed the same

    @property
    def swing(self) -> Swing:
        return swing(self.review)


def reviewed(name: str, seed: str, number: int) -> Trial:
    chance = Random(f"reviewed/{name}/{seed}/{number}")
    match = _play(name, number, chance)
    review = _review(match)
    return Trial(tuple(match.levels), review, list(_kept(match, review, chance)))


def charted(name: str, seed: str, number: int) -> list[tuple[float, float]]:
    """For some of a match's positions, the favourite's chance and the points that it got."""
    chance = Random(f"charted/{name}/{seed}/{number}")
    match = _play(name, number, chance)
    live = match.positions[:-1]
    given = [chance_at(each) or 0 for each in chance.sample(live, min(len(live), CHARTED))]
    return [(c, match.points) if c >= 0.5 else (1 - c, 1 - match.points) for c in given]


def _play(name: str, number: int, chance: Random) -> Match:
    return matches.play_unfitted(name, chance.sample(PAIRINGS[number % len(PAIRINGS)], 2), chance)


def _review(match: Match) -> Review:
    """As the server makes it."""
    log = [(seat, msgspec.json.encode(action).decode()) for seat, action in match.moves]
    rules = type(match.positions[0].game)
    review = carry_on(rules, match.seed, match.setup, log)
    while len(review.moves) < len(log):
        review = carry_on(rules, match.seed, match.setup, log, review)
    return review


def _kept(match: Match, review: Review, chance: Random) -> Iterator[bool]:
    for is_mistake in (True, False):
        moves = [move for move in review.moves if bool(move.loss) == is_mistake]
        for move in chance.sample(moves, min(len(moves), DISGUISED)):
            position, (seat, action) = match.positions[move.ply - 1], match.moves[move.ply - 1]
            twin = disguised(position, seat, chance)
            assert twin.view(seat) == position.view(seat)
            found = judged(move.ply, seat, verdict_on(twin, seat, action))
            effect = round(effect_of(twin, seat, action), DIGITS)
            yield replace(found, chance=move.chance, effect=effect) == move
