"""The checks of reviews and retries pass an honest record, and catch a doctored one."""

from copy import deepcopy
from dataclasses import replace

import pytest

from bench.chaos import checks, review_checks
from bench.chaos.record import GIVE_UP, Record
from bench.chaos.review_record import Asked, ReviewRecord, StoredReview, StoredSeat
from bench.chaos.stored import Entry, StoredMatch
from games import retry

RESULT = {"winners": [1], "reason": "gave_up"}
MATCH = StoredMatch("elemental", 1, {}, {}, bytes(32), "finished", RESULT, 1, 0)
MATCH.outcomes, MATCH.entries = {0: "loss", 1: "win"}, [Entry(1, 0, GIVE_UP, 0)]
STORED = {"m": MATCH, "again": replace(MATCH, setup=retry.setup_after(bytes(32), {}, [], 0))}


@pytest.fixture(scope="module")
def honest():
    findings = review_checks.afresh(MATCH)
    return ReviewRecord(
        {"m": Asked([202, 200], 1000, deepcopy(findings["moves"]))},
        [StoredReview("m", "done", findings)],
        [StoredSeat("m", "ann", True, 10), StoredSeat("again", "ann", False, 0)],
        {"ann": (1, 10)},
    )


def change(rows, index, **fields):
    rows[index] = rows[index]._replace(**fields)


def cut_short_and_empty(reviews):
    """So neither the fresh review nor the player's copy gives it away."""
    reviews.stored[0].findings.update(moves=[], cut_short=True)
    reviews.asked["m"].moves = []


@pytest.mark.parametrize(
    ("doctor", "caught_by"),
    [
        (lambda r: None, None),
        (lambda r: r.stored.clear(), "lost_reviews"),
        (lambda r: change(r.stored, 0, state="running"), "lost_reviews"),
        (lambda r: r.asked["m"].statuses.append(409), "lost_reviews"),
        (lambda r: r.asked["m"].statuses.append(202), "doubled_reviews"),
        (lambda r: r.stored.append(r.stored[0]), "doubled_reviews"),
        (lambda r: r.asked.clear(), "doubled_reviews"),
        (cut_short_and_empty, "wrong_reviews"),
        (lambda r: r.asked["m"].moves[0].update(loss=0.5), "wrong_reviews"),
        (lambda r: r.stored[0].findings.update(start=2), "wrong_reviews"),
        (lambda r: change(r.seats, 1, public=True), "wrong_retries"),
        (lambda r: change(r.seats, 1, experience=10), "wrong_retries"),
        (lambda r: r.tallies.update(ann=(2, 10)), "wrong_retries"),
        (lambda r: r.tallies.update(ann=(1, 20)), "wrong_retries"),
    ],
)
def test_each_falsehood_is_caught_by_its_own_check(honest, doctor, caught_by):
    record = Record(reviews=deepcopy(honest))
    doctor(record.reviews)
    own = [check for check in checks.CHECKS if check.__module__ == review_checks.__name__]
    failing = [check.__name__ for check in own if any(check(record, STORED))]
    assert failing == ([caught_by] if caught_by else [])
