"""Every check of `make chaos` passes an honest record, and catches a doctored one."""

import subprocess
import sys
from dataclasses import replace
from itertools import islice

import msgspec
import pytest

from bench.chaos import checks, faults, report
from bench.chaos.record import (
    GIVE_UP,
    Books,
    Fault,
    Frame,
    Move,
    Reading,
    Record,
    Request,
    StoredChallenge,
    Visit,
)
from bench.chaos.stored import Entry, StoredMatch

START = 1_000_000
TURN = 5500
DAY = 24 * 3600 * 1000
END_TURN = {"type": "end_turn"}
RESULT = {"winners": [0], "reason": "gave_up"}
LOG = [
    Entry(1, 0, END_TURN, START + 1000),
    Entry(2, 1, END_TURN, START + 2000),
    Entry(3, 0, {"type": "timeout"}, START + 2000 + TURN),
    Entry(4, 1, GIVE_UP, START + 9000),
]


def over_the_wire(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.fixture
def match():
    options = {"turn_seconds": 5}
    match = StoredMatch("elemental", 1, options, {}, bytes(32), "finished", RESULT, 4, START)
    match.seats, match.outcomes = {"ann": 0, "bob": 1}, {0: "win", 1: "loss"}
    match.entries = list(LOG)
    match.replay()
    return match


@pytest.fixture
def record(match):
    """Ann's socket heard everything."""
    record = Record(logs={"serve.log": "INFO The database is back\n"})
    record.moves = [
        Move("m", 0, 0, END_TURN, acknowledged=True, ply=1),
        Move("m", 1, 1, END_TURN, unanswered=1, refusal="stale_ply"),
        Move("m", 1, 3, GIVE_UP, acknowledged=True),
    ]
    for position in match.positions:
        args = {
            "match": "m",
            "ply": position.ply,
            "turn": position.turn,
            "view": position.view(0),
            "prompt": position.prompt(0),
            "events": position.events_for(0),
        }
        kind = "game_event" if position.ply else "snapshot"
        record.frames.append(Frame.of(1, "ann", kind, over_the_wire(args)))
    record.frames.append(Frame.of(1, "ann", "game_over", {"match": "m", "result": RESULT}))
    return record


@pytest.fixture
def failing(record, match):
    def names():
        match.replay()
        return {check.__name__ for check in checks.CHECKS if any(check(record, {"m": match}))}

    return names


def fault(struck_at, lifted_at, outage=True):
    return Fault("kill_all", START + struck_at, START + lifted_at, START + lifted_at, outage, True)


def test_an_honest_record_passes(failing):
    assert failing() == set()


@pytest.mark.parametrize(
    "move",
    [
        Move("m", 0, 4, END_TURN, acknowledged=True, ply=5),
        Move("m", 0, 2, END_TURN, acknowledged=True, ply=3),
        Move("m", 0, 0, {"type": "discard", "position": 1}, acknowledged=True, ply=1),
        Move("m", 0, 2, GIVE_UP, acknowledged=True),
        Move("unknown", 0, 0, END_TURN, acknowledged=True, ply=1),
    ],
)
def test_an_acknowledged_move_that_the_log_lacks_is_lost(record, failing, move):
    record.moves.append(move)
    assert failing() == {"lost_moves"}


def test_a_resent_move_that_is_played_again_is_doubled(record, match, failing):
    record.moves[0] = Move("m", 0, 0, END_TURN, unanswered=2, refusal="stale_ply")
    match.entries[2] = LOG[2]._replace(action=END_TURN)
    assert "doubled_moves" in failing()


def test_a_move_that_was_only_ever_refused_may_not_be_in_the_log(record, failing):
    record.moves[1].unanswered = 0
    assert failing() == {"doubled_moves"}


@pytest.mark.parametrize("change", [{"shown": b"other"}, {"events": b"other"}, {"username": "bob"}])
def test_a_frame_that_the_replay_does_not_give_is_false(record, failing, change):
    record.frames[2] = replace(record.frames[2], **change)
    assert failing() == {"false_frames"}


def test_a_frame_beyond_the_log_is_false(record, failing):
    record.frames.append(replace(record.frames[0], socket=2, ply=5))
    assert failing() == {"false_frames"}


@pytest.mark.parametrize("missing", [0, 2, 4])
def test_a_missing_frame_is_a_gap(record, failing, missing):
    del record.frames[missing]
    assert failing() == {"gaps"}


@pytest.mark.parametrize("repeated", [0, 2])
def test_a_frame_that_goes_back_is_a_gap(record, failing, repeated):
    record.frames.insert(3, record.frames[repeated])
    assert failing() == {"gaps"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("entries", [LOG[0], *LOG[2:]]),
        ("entries", [LOG[0]._replace(seat=1), *LOG[1:]]),
        ("entries", LOG[:3]),
        ("result", {"winners": [1], "reason": "gave_up"}),
        ("plies", 3),
    ],
)
def test_a_log_that_does_not_give_its_record_is_broken(match, failing, name, value):
    setattr(match, name, value)
    assert "broken_logs" in failing()


def test_a_result_other_than_the_stored_one_is_wrong(record, failing):
    record.frames[-1].result = {"winners": [1], "reason": "timeouts"}
    assert failing() == {"wrong_results"}


@pytest.mark.parametrize("times", [0, 2])
def test_a_result_told_never_or_twice_is_wrong(record, failing, times):
    record.frames += [record.frames.pop()] * times
    assert failing() == {"wrong_results"}


def test_two_winners_of_one_win_are_wrong(match, failing):
    match.outcomes[1] = "win"
    assert failing() == {"wrong_results"}


def test_a_match_that_is_still_live_is_stuck(match, failing):
    match.status, match.result, match.entries = "live", None, LOG[:3]
    assert "stuck_matches" in failing()


def test_a_wait_that_ran_out_counts_as_stuck(record, failing):
    record.stalls.append("waited in vain")
    assert failing() == {"stuck_matches"}


def test_an_overdue_turn_is_stuck_unless_a_fault_renewed_it(record, match, failing):
    match.entries[3] = LOG[3]._replace(at=START + 30_000)
    assert failing() == {"stuck_matches"}
    record.faults.append(fault(10_000, 25_000))
    assert failing() == set()


def test_an_early_timeout_is_unfair(match, failing):
    match.entries[2] = LOG[2]._replace(at=LOG[2].at - 100)
    assert failing() == {"unfair_timeouts"}


@pytest.mark.parametrize(
    ("struck", "fair"),
    [
        (fault(3000, 4000), False),
        (fault(3000, 8000), False),
        (fault(3000, 4000, outage=False), True),
        (fault(100, 1900), True),
        (fault(7600, 8000), True),
    ],
)
def test_a_timeout_needs_a_whole_turn_after_an_outage(record, failing, struck, fair):
    record.faults.append(struck)
    assert failing() == (set() if fair else {"unfair_timeouts"})


@pytest.mark.parametrize(("stranded", "fair"), [("ann", False), ("bob", True)])
def test_a_player_whose_server_went_silent_needs_a_whole_turn(record, failing, stranded, fair):
    record.faults.append(replace(fault(3000, 9000, outage=False), stranded={stranded}))
    assert failing() == (set() if fair else {"unfair_timeouts"})


def test_a_player_must_be_let_in_past_a_crowd_before_a_timeout(record, failing):
    record.faults.append(replace(fault(100, 1900), kind="crowd_returns"))
    record.greetings += [(START, "ann"), (START + 3000, "bob")]
    assert failing() == {"unfair_timeouts"}
    record.greetings.append((START + 3000, "ann"))
    assert failing() == set()


def test_a_server_that_hides_its_trouble_is_found(record, failing):
    record.denials.append("full_disk: /healthz gave 200")
    assert failing() == {"false_health"}


@pytest.mark.parametrize(
    "doctor",
    [
        lambda record: record.refusals.update([("ready", 500, "server_error")]),
        lambda record: record.logs.update(other="Oops\nTraceback (most recent call last):\n"),
        lambda record: record.crashes.append("ended by itself"),
        lambda record: record.moves.append(Move("m", 0, 2, END_TURN, refusal="not_your_turn")),
    ],
)
def test_a_server_error_fails_the_run(record, failing, doctor):
    doctor(record)
    assert failing() == {"server_errors"}


def test_a_child_whose_server_was_killed_while_starting_it_is_no_server_error(record, failing):
    start = "import os; from multiprocessing.spawn import spawn_main; spawn_main(os.dup(0))"
    command = [sys.executable, "-c", start, "--multiprocessing-fork"]
    child = subprocess.run(command, input="", capture_output=True, text=True)
    assert "Traceback" in child.stderr
    record.logs.update(other=f"Serving\n{child.stderr}")
    assert failing() == set()
    record.logs.update(other=f"Serving\n{child.stderr.replace('spawn_main', 'read_review')}")
    assert failing() == {"server_errors"}


@pytest.fixture
def hand():
    """Ann folds at once, and Bob takes her ante."""
    setup = {"deck": "full", "coins": [10_000, 10_000, *[None] * 4], "first": 0}
    hand = StoredMatch("jinhua", 1, {}, setup, bytes(32), "finished", None, 1, START)
    hand.seats, hand.entries = {"ann": 0, "bob": 1}, [Entry(1, 0, GIVE_UP, START)]
    hand.replay()
    starts = [
        ("ann", None, 10_000, 10_000),
        ("bob", None, 10_000, 10_000),
        (None, None, -20_000, None),
    ]
    rows = [*starts, ("ann", "h", -50, 9950), ("bob", "h", 50, 10_050)]
    return Record(books=Books(rows, {"ann": 9950, "bob": 10_050})), {"h": hand}


@pytest.mark.parametrize(
    "doctor",
    [
        lambda books, hand: books.ledger.pop(),
        lambda books, hand: books.ledger.pop(2),
        lambda books, hand: books.ledger.extend(
            [("ann", "h", -50, 9900), ("bob", "h", 50, 10_100)]
        ),
        lambda books, hand: books.purses.update(ann=10_000),
        lambda books, hand: hand.setup["coins"].insert(0, 20_000),
    ],
)
def test_coins_that_the_hands_do_not_give_are_wrong(hand, doctor):
    record, stored = hand
    assert not any(checks.wrong_coins(record, stored))
    doctor(record.books, stored["h"])
    assert any(checks.wrong_coins(record, stored))


@pytest.fixture
def club(record, match):
    """The match is a slow one, from Ann's first challenge. She cancelled her second."""
    match.options = {"turn_seconds": None, "turn_days": 1}
    match.entries[2] = Entry(3, 0, END_TURN, START + 30_000)
    match.entries[3] = LOG[3]._replace(at=START + 31_000)
    record.moves.append(Move("m", 0, 2, END_TURN, acknowledged=True, ply=3))
    record.frames = record.frames[-1:]
    record.frames[0].kind = "snapshot"
    club = record.club
    club.stored = {
        1: StoredChallenge("ann", "bob", "accepted", "m", ""),
        2: StoredChallenge("ann", "bob", "cancelled", None, ""),
    }
    club.requests = [
        Request("ann", "challenge", {}, "a", 1, acknowledged=True),
        Request("ann", "challenge", {}, "b", 2, acknowledged=True),
        Request("bob", "accept_challenge", {}, "c", 1, acknowledged=True, match="m"),
        Request("ann", "cancel_challenge", {}, "d", 2, acknowledged=True),
        Request("bob", "accept_challenge", {}, "e", 2),
    ]
    club.visits = [Visit("ann", START, START + 40_000)]
    club.told = [(START, "ann", "m"), (START + 2100, "ann", "m")]
    club.readings = [Reading("m", 2, START + 29_000, DAY - 27_000)]
    return club


@pytest.mark.parametrize(
    ("doctor", "found"),
    [
        (lambda club: None, set()),
        (lambda club: club.stored.pop(2), {"wrong_challenges"}),
        (lambda club: club.stored.update({3: club.stored[2]}), {"wrong_challenges"}),
        (lambda club: club.stored.update({2: club.stored[1]}), {"wrong_challenges"}),
        (lambda club: club.stored.update({1: club.stored[2]}), {"wrong_challenges"}),
        (lambda club: club.requests[4].acknowledge({"code": "123456"}), {"wrong_challenges"}),
        (lambda club: club.requests.pop(2), {"wrong_starts"}),
        (
            lambda club: club.requests[2].acknowledge({"match": "other"}),
            {"wrong_challenges", "wrong_starts"},
        ),
        (lambda club: club.told.pop(), {"untold_turns"}),
    ],
)
def test_the_answers_must_account_for_every_challenge_match_and_turn(club, failing, doctor, found):
    doctor(club)
    assert failing() == found


def test_a_live_match_between_members_needs_an_acceptance(record, failing):
    record.club.visits.append(Visit("ann", START, START))
    assert failing() == {"wrong_starts"}
    record.club.stored[1] = StoredChallenge("ann", "bob", "accepted", None, "123456")
    record.club.requests = [
        Request("ann", "challenge", {}, "a", 1, acknowledged=True),
        Request("bob", "accept_challenge", {}, "b", 1, acknowledged=True, code="123456"),
    ]
    assert failing() == set()


def test_a_turn_need_not_be_told_during_a_fault_or_to_somebody_away(record, club, failing):
    club.told[1] = (START + 25_000, "ann", "m")
    assert failing() == {"untold_turns"}
    record.faults.append(fault(3000, 20_000, outage=False))
    assert failing() == set()
    record.faults.clear()
    club.visits[0].since = START + 24_000
    assert failing() == set()


def test_a_slow_clock_must_get_an_outage_back_and_never_run_out(record, match, club, failing):
    record.faults.append(fault(3000, 13_000))
    assert failing() == {"lost_slow_time"}
    club.readings[0] = club.readings[0]._replace(remaining_ms=DAY - 17_000)
    assert failing() == set()
    match.entries[2] = match.entries[2]._replace(action={"type": "timeout"})
    assert "lost_slow_time" in failing()


def test_a_rated_match_must_count_once(record, match, failing):
    match.options["rated"] = True
    for times, found in ((1, set()), (2, {"wrong_ratings"})):
        record.books.rated = {("ann", "elemental"): 1, ("bob", "elemental"): times}
        assert failing() == found


def test_a_run_in_which_too_little_happened_fails(record, match):
    assert report.judge(record, {"m": match}, {"finished matches": 1, "timeouts": 1})
    assert not report.judge(record, {"m": match}, {"finished matches": 2})
    assert not report.judge(Record(), {}, {"acknowledged moves": 1})


def test_a_seed_fixes_the_schedule_and_each_round_has_every_kind():
    kinds = list(faults.LENGTHS)

    def first_round(seed):
        return list(islice(faults.schedule(seed, kinds, 2, 1), len(kinds)))

    assert first_round(1) == first_round(1) != first_round(2)
    assert sorted(plan.kind for plan in first_round(2)) == sorted(kinds)
