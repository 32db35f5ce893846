"""Plants one blunder in a match of `hard`'s, and asks whether its review names it.

A weaker bot makes blunders of its own, which may well be worse than the planted one.
"""

from itertools import islice
from random import Random

from bench.reviews import blunders, matches
from bench.reviews.blunders import Blunder
from bench.reviews.matches import Match
from games.review.positions import verdict_on
from games.review.summary import Move, costliest, judged

MISSED_WIN, COSTLY, ANY = KINDS = "Missed wins", "Costly throw-aways", "Any throw-aways"
OPPONENTS = ("easy", "normal", "hard")
THROWAWAYS_TRIED = 3  # in a match, for a costly one


def is_named(name: str, seed: str, kind: str, number: int) -> bool:
    chance = Random(f"planted/{name}/{seed}/{kind}/{number}")
    match, ply = _planted(name, kind, chance)
    seat = match.moves[ply - 1][0]
    plies = [other for other, (mover, _) in enumerate(match.moves, 1) if mover == seat]
    moves: list[Move] = []
    for other in sorted(plies, key=lambda other: other != ply):  # so that a miss is known early
        verdict = verdict_on(match.positions[other - 1], *match.moves[other - 1])
        moves.append(judged(other, seat, verdict))
        if ply not in costliest(moves, seat):
            return False
    return True


def _planted(name: str, kind: str, chance: Random) -> tuple[Match, int]:
    """Plays matches until one allows such a blunder."""
    while True:
        seat, opponent = chance.randrange(2), chance.choice(OPPONENTS)
        levels = (opponent, "hard") if seat else ("hard", opponent)
        match = matches.play_unfitted(name, levels, chance)
        if blunder := _find(match, seat, kind, chance):
            return match.with_move(*blunder, chance), blunder.ply


def _find(match: Match, seat: int, kind: str, chance: Random) -> Blunder | None:
    find = blunders.missed_wins if kind == MISSED_WIN else blunders.throwaways
    found = islice(blunders.chances_to(match, seat, find, chance), THROWAWAYS_TRIED)
    return next((b for b in found if kind != COSTLY or blunders.is_costly(match, b, chance)), None)
