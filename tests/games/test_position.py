import msgspec
import pytest

from games.elemental.actions import Attack, Discard, PlaceCard
from games.interface import Audience, Result
from games.position import (
    SERVER_ACTIONS,
    Abandon,
    GiveUp,
    IllegalActionError,
    MalformedActionError,
    Timeout,
    Void,
    read_logged,
    read_move,
)
from tests.games.elemental.drawing import GAME, PASS, event_types, fields, play, refusal, table


def fresh_plies(position, seat):
    return [ply for ply in range(-1, position.ply + 3) if not position.is_stale(seat, ply)]


def test_only_ply_0_is_fresh_at_the_deal():
    assert fresh_plies(table(), 0) == [0]


def test_a_new_turn_makes_earlier_plies_stale_for_both_seats():
    position = play(table(), PASS, Timeout())
    assert fresh_plies(position, 0) == fresh_plies(position, 1) == [2]


def test_a_repeated_move_is_stale_even_when_its_sender_is_on_turn_again():
    position = play(table("fire", ". | idle 2"), PASS)
    assert (position.turn, fresh_plies(position, 0)) == (0, [1])


def test_an_entry_that_begins_no_turn_is_stale_only_for_its_own_seat():
    position = play(table(), PASS).after(0, GiveUp())
    assert (fresh_plies(position, 0), fresh_plies(position, 1)) == ([2], [1, 2])


def timed_out(times):
    """Seat 0 lets its clock run out, while seat 1 makes attacks that change nothing."""
    position = table("fire", "light")
    for _ in range(times):
        position = play(position, Timeout(), Attack(0, 0))
    return position


def test_timeouts_add_up_per_seat_with_moves_between_them():
    position = play(timed_out(2), Attack(0, 0), Timeout(), Timeout())
    assert position.timeouts == (3, 1)
    assert position.events_for(1)[0] == {"type": "timeout", "seat": 0, "count": 3}


@pytest.mark.parametrize(("times", "turn_ms"), [(3, 5000), (4, 2500), (5, 2500)])
def test_the_fourth_timeout_halves_that_seats_turns(times, turn_ms):
    assert timed_out(times).turn_ms(5) == [turn_ms, 5000]


def test_the_sixth_timeout_loses_with_no_forced_attack():
    position = timed_out(5)
    assert (position.result, position.prompt(0)) == (None, [Attack(0, 0)])
    position = play(position, Timeout())
    assert position.result == Result((1,), "timeouts")
    assert event_types(position) == ["timeout"]


def test_only_the_seat_on_turn_can_time_out():
    with pytest.raises(IllegalActionError, match="seat on turn"):
        table().after(1, Timeout())


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("action", "event", "reason"),
    [(GiveUp(), "give_up", "gave_up"), (Abandon(), "abandon", "abandoned")],
)
def test_leaving_loses_on_turn_or_not(seat, action, event, reason):
    position = table().after(seat, action)
    assert (position.ply, position.turn, position.result) == (1, None, Result((1 - seat,), reason))
    assert position.events_for(Audience.SPECTATOR) == [{"type": event, "seat": seat}]


def test_a_voided_match_has_no_winner_and_keeps_its_board():
    position = table("fire", "water").after(None, Void())
    assert (position.ply, position.turn, position.result) == (1, None, Result((), "voided"))
    assert position.events_for(0) == [{"type": "void"}]
    assert (fields(position), position.prompt(0)) == (("fire", "water"), ())


@pytest.mark.parametrize("action", [PASS, Timeout(), GiveUp(), Abandon(), Void()])
def test_nothing_follows_the_end(action):
    with pytest.raises(IllegalActionError, match="match is over"):
        table().after(None, Void()).after(0, action)


@pytest.mark.parametrize("seat", [None, -1, 2])
def test_an_entry_needs_a_real_seat(seat):
    with pytest.raises(IllegalActionError, match="no such seat"):
        table().after(seat, GiveUp())


@pytest.mark.parametrize("viewer", Audience)
def test_a_viewer_without_a_seat_has_no_prompt(viewer):
    assert table().prompt(viewer) == ()


@pytest.mark.parametrize("index", [True, False, 1.0, "1", None, [1], {}])
def test_an_index_must_be_an_integer(index):
    with pytest.raises(MalformedActionError, match="position"):
        read_move(GAME, {"type": "discard", "position": index})


@pytest.mark.parametrize("index", [True, 1.0, "1"])
def test_a_target_must_be_an_integer_or_null(index):
    with pytest.raises(MalformedActionError, match="target_index"):
        read_move(GAME, {"type": "attack", "attacker_index": 0, "target_index": index})


@pytest.mark.parametrize("index", [-1, 2**63, 10**100, -(10**100)])
def test_a_negative_or_huge_index_is_read_and_then_refused(index):
    action = read_move(GAME, {"type": "place_card", "card_index": 0, "position": index})
    assert "no such slot" in refusal(table(), action)


def test_a_missing_field_is_named():
    with pytest.raises(MalformedActionError, match="card_index"):
        read_move(GAME, {"type": "place_card", "position": 0})


@pytest.mark.parametrize("target", [{}, {"target_index": None}])
def test_a_direct_attack_may_leave_out_its_target(target):
    assert read_move(GAME, {"type": "attack", "attacker_index": 2} | target) == Attack(2, None)


@pytest.mark.parametrize("move", [{}, {"type": None}, {"type": 1}, {"type": ["end_turn"]}])
def test_the_type_must_be_a_string(move):
    with pytest.raises(MalformedActionError, match="type"):
        read_move(GAME, move)


@pytest.mark.parametrize("name", ["dance", "", "end_turn\0", "timeout", "abandon", "void"])
def test_a_client_can_send_neither_unknown_actions_nor_the_servers_own(name):
    with pytest.raises(IllegalActionError, match="no action of that type"):
        read_move(GAME, {"type": name})


def test_extra_fields_and_a_claimed_result_are_ignored():
    move = {"type": "attack", "attacker_index": 0, "target_index": 1}
    action = read_move(GAME, move | {"ply": 3, "result": "attacker_wins"})
    assert msgspec.to_builtins(action) == move


@pytest.mark.parametrize(
    "action", [PlaceCard(1, 2), Attack(0), Discard(5), PASS, *(kind() for kind in SERVER_ACTIONS)]
)
def test_a_stored_action_reads_back(action):
    assert read_logged(GAME, msgspec.json.encode(action).decode()) == action
