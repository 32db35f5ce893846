"""A whole review, as the stored job makes it."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from bench.reviews import matches
from games.elemental.game import Elemental
from games.position import GiveUp, Timeout, Void
from games.review.summary import Move, costliest, swing
from matches.reviews.step import LIMITS, carry_on

MATCH = matches.play("elemental", ("easy", "easy"), Random(2))


def review_of(entries, **limits):
    log = [(seat, msgspec.json.encode(action).decode()) for seat, action in entries]
    review, steps = None, 0
    while review is None or len(review.moves) < len(log):
        review = carry_on(
            Elemental, MATCH.seed, MATCH.setup, log, review, replace(LIMITS, **limits)
        )
        steps += 1
    return review, steps


def test_where_its_steps_end_changes_nothing():
    whole, _ = review_of(MATCH.moves[:4], step=100)
    broken, steps = review_of(MATCH.moves[:4], step=0)
    assert (steps, broken.start, broken.moves) == (4, whole.start, whole.moves)
    assert not whole.cut_short


def test_timeouts_and_giving_up_are_no_moves_and_are_not_put_down_to_the_cards():
    review, _ = review_of([(0, Timeout()), (1, GiveUp())])
    assert [(move.best, move.loss) for move in review.moves] == [(None, 0)] * 2
    assert swing(review) == {
        "decisions": 0,
        "cards": 0,
        "forfeits": pytest.approx(1 - review.start),
    }


def test_a_voided_match_ends_where_it_stood():
    review, _ = review_of([MATCH.moves[0], (None, Void())])
    assert review.moves[1] == Move(2, None, review.moves[0].chance)


@pytest.mark.parametrize("limit", ["search", "review"])
def test_past_a_limit_it_ends_at_once_and_says_so(limit):
    review, _ = review_of(MATCH.moves, **{limit: 0})
    assert review.cut_short
    assert not any(move.loss for move in review.moves)
    assert review.moves[-1].chance == MATCH.points


def test_a_missed_win_and_then_the_largest_losses_are_named():
    losses = [(0, 0.1, False), (1, 0.3, False), (0, 0.03, True), (0, 0.2, False), (0, 0.05, False)]
    moves = [Move(n, s, 0.25, loss, {}, win) for n, (s, loss, win) in enumerate(losses, 1)]
    moves.append(Move(6, 1, 0, 0, {}))
    assert (costliest(moves, 0), costliest(moves, 1)) == ([3, 4, 1], [2])


@pytest.mark.parametrize("seat", [0, 1])
def test_passing_every_turn_is_put_down_to_decisions(seat):
    position, entries = MATCH.positions[0], []
    while position.ply < 6:
        bots = position.game.bot_move(position.sight(position.turn), "normal", Random(), bool)
        entries.append(
            (position.turn, position.prompt(seat)[-1] if position.turn == seat else bots)
        )
        position = position.after(*entries[-1])
    parts = swing(review_of(entries)[0])
    assert (parts["decisions"] if seat else -parts["decisions"]) > abs(parts["cards"])
