"""The checks of tournaments in `make chaos` pass an honest record, and catch a doctored one."""

from copy import deepcopy

import pytest

from bench.chaos import checks, cup_checks
from bench.chaos.cup_record import Board, Cup, Readiness, Sighting, StoredCup
from bench.chaos.record import GIVE_UP, Fault, Record
from bench.chaos.stored import Entry, StoredMatch

CHECKS = [check for check in checks.CHECKS if check.__module__ == cup_checks.__name__]


def played(series, at, winner, loser, ratings):
    result = {"winners": [0], "reason": "gave_up"}
    match = StoredMatch("elemental", 1, {}, {}, bytes(32), "finished", result, 1, at)
    match.seats, match.entries = {winner: 0, loser: 1}, [Entry(1, 1, GIVE_UP, at + 1000)]
    match.ratings = dict(zip((winner, loser), ratings, strict=True))
    match.tournament, match.series = "t", series
    return match


def standings(*rows):
    return [dict(zip(("rank", "username", "points", "won"), row, strict=True)) for row in rows]


@pytest.fixture
def stored():
    return {"m": played("s1", 0, "ann", "bob", [(1500, 1600), (1500, 1400)])}


@pytest.fixture
def row():
    """Ann beats Bob, and then Cy does not show up against her."""
    boards = [
        Board(("ann", "bob"), ["m"], 1, 1, "s1", "111111", "first", "played"),
        Board(("cy",), [], 1, 2, "s2", "", "first", "bye"),
        Board(("cy", "ann"), [], 2, 1, "s3", "222222", "second", "no_show"),
        Board(("bob",), [], 2, 2, "s4", "", "first", "bye"),
    ]
    return StoredCup("finished", "swiss", 2, 1, True, ["ann", "bob", "cy"], {"ann"}, boards)


@pytest.fixture
def cup():
    rows = standings((1, "ann", 2, True), (2, "bob", 1, False), (2, "cy", 1, False))
    final = {"status": "finished", "standings": rows}
    return Cup({"ann", "bob", "cy"}, changed_at=[0, 9000], final=final)


@pytest.fixture
def record(cup, row):
    record = Record()
    record.cups.held, record.cups.stored = {"t": cup}, {"t": row}
    record.cups.sightings = {
        Sighting("t", 1, ("ann", "bob"), "111111", ("m",), 1, "first"),
        Sighting("t", 2, ("cy",), "222222", ()),
    }
    record.cups.ready_sent = {Readiness("ann", "222222", None), Readiness("cy", "222222", None)}
    record.cups.ready_in_time = {Readiness("ann", "222222", None)}
    record.books.ratings = {("ann", "elemental"): 1600.2, ("bob", "elemental"): 1399.8}
    return record


@pytest.fixture
def failing(record, stored):
    return lambda: {check.__name__ for check in CHECKS if any(check(record, stored))}


def change(row, index, **fields):
    row.boards[index] = row.boards[index]._replace(**fields)


def test_an_honest_record_passes(failing):
    assert len(CHECKS) == 6
    assert failing() == set()


def test_a_tournament_must_finish(cup, row, failing):
    row.status, cup.final = "running", None
    assert failing() == {"stuck_tournaments"}


def test_a_swiss_ends_early_only_if_it_cannot_go_on(cup, row, failing):
    row.rounds = 3
    assert failing() == {"stuck_tournaments"}
    cup.left = {"bob", "cy"}
    assert failing() == set()


def test_a_tournament_may_stand_still_only_during_a_fault(record, cup, failing):
    cup.changed_at.append(50_000)
    assert failing() == {"stuck_tournaments"}
    record.faults.append(Fault("kill_all", 10_000, 30_000, 30_000, True, True))
    assert failing() == set()


def test_only_the_wait_for_a_no_show_is_excused_after_a_renewal(record, cup, failing):
    since = cup.changed_at[-1]
    cup.changed_at.append(since + 50_000)
    for at in range(since, since + 50_000, 6000):
        record.faults.append(Fault("kill_all", at, at + 1000, at + 1000, True, True))
    assert failing() == {"stuck_tournaments"}
    cup.awaiting_absent[since] = 5000
    assert failing() == set()
    for fault in record.faults:
        fault.renews = False
    assert failing() == {"stuck_tournaments"}


@pytest.mark.parametrize(
    "seen",
    [
        Sighting("t", 1, ("ann", "cy"), None, (), 1),
        Sighting("t", 1, ("bob", "ann"), None, (), 1),
        Sighting("t", 1, ("ann", "bob"), None, (), 1, "second"),
        Sighting("t", 1, ("ann",), "333333", ()),
        Sighting("t", 1, ("ann",), None, ("lost",)),
        Sighting("t", 1, ("cy",), "111111", ()),
        Sighting("t", 3, ("ann",), "111111", ()),
    ],
)
def test_what_a_client_was_shown_must_be_the_stored_pairing(record, failing, seen):
    record.cups.sightings.add(seen)
    assert failing() == {"wrong_pairings"}


def test_nobody_is_twice_in_a_round(row, failing):
    row.boards.append(Board(("ann",), [], 2, 3, "s5", "", "first", "bye"))
    assert "wrong_pairings" in failing()


def test_nobody_is_left_out_of_a_round_or_loses_their_entry(cup, row, failing):
    cup.entered.add("dee")
    assert failing() == {"wrong_pairings"}
    cup.entered.remove("dee")
    row.boards.pop()
    assert "wrong_pairings" in failing()


def test_a_knockout_pairs_only_its_winners_and_ranks_by_round(cup, row, failing):
    row.format = "knockout"
    assert "wrong_pairings" in failing()
    row.boards.pop()
    assert failing() == {"wrong_standings"}
    cup.final["standings"] = standings((1, "ann", 2, True), (2, "cy", 1, False), (3, "bob", 0, 0))
    assert failing() == set()


def test_a_match_needs_its_pairing(stored, failing):
    stored["n"] = played("none", 5000, "ann", "bob", [(1600, 1600), (1400, 1400)])
    assert failing() == {"wrong_series"}


def test_a_series_has_neither_too_many_matches_nor_too_few(row, stored, failing):
    row.best_of = 3
    assert failing() == {"wrong_standings"}
    stored["n"] = played("s1", 5000, "ann", "bob", [(1600, 1600), (1400, 1400)])
    assert failing() == {"wrong_series"}
    change(row, 0, matches=["m", "n"])
    assert failing() == set()
    stored["n"].started_at = 500
    assert failing() == {"wrong_series"}
    stored["n"].started_at, row.best_of = 5000, 1
    assert failing() == {"wrong_series"}


def test_an_outcome_must_follow_from_the_matches(stored, failing):
    stored["m"].result["winners"] = [1]
    assert failing() == {"wrong_standings"}


@pytest.mark.parametrize("wrong", [{"points": 1.5}, {"rank": 3}, {"won": True}])
def test_the_standings_must_follow_from_the_outcomes(cup, failing, wrong):
    cup.final["standings"][1] |= wrong
    assert failing() == {"wrong_standings"}


def test_the_stored_winners_must_be_the_right_ones(row, failing):
    row.winners = set()
    assert failing() == {"wrong_standings"}


def test_somebody_who_was_ready_in_time_does_not_forfeit(record, failing):
    record.cups.ready_in_time.add(Readiness("cy", "222222", None))
    assert failing() == {"unfair_forfeits"}


def test_somebody_who_never_came_does_not_win(record, failing):
    record.cups.ready_sent.clear()
    assert failing() == {"unfair_forfeits"}


def test_only_somebody_who_left_forfeits_for_it(cup, row, failing):
    change(row, 2, reason="withdrawn")
    assert failing() == {"unfair_forfeits"}
    cup.left.add("cy")
    assert failing() == set()


@pytest.mark.parametrize("player", ["ann", "cy"])
def test_a_forfeit_changes_no_rating(record, failing, player):
    record.books.ratings[player, "elemental"] = 1550
    assert failing() == {"wrong_tournament_ratings"}


def test_only_the_matches_of_a_rated_tournament_change_a_rating(row, stored, failing):
    honest = deepcopy(stored["m"])
    stored["m"].ratings["ann"] = (1520, 1600)
    assert failing() == {"wrong_tournament_ratings"}
    stored["m"], row.rated = honest, False
    assert "wrong_tournament_ratings" in failing()
