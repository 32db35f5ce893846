import pytest
from django.db.models import F

from matches import recording
from matches.models import Entry, Match
from rooms.lobby import membership
from rooms.models import Clock, Member, Room
from rooms.play import log
from rooms.play.append import Draft
from tests.support.client import start_match

TURN = 600  # long, so that the seconds which a test really takes do not matter
DAY = 24 * 3600


@pytest.fixture
def timed(pair):
    start_match(*pair, options={"turn_seconds": TURN})
    return pair


def seconds_left(match):
    return pytest.approx(match["clock"]["remaining_ms"] / 1000, abs=20)


def test_a_turn_is_lost_at_its_deadline_and_not_before(site, timed):
    host, guest = timed
    site.pass_time(TURN - 30)
    assert seconds_left(host.call("look")["match"]) == 30
    site.pass_time(31)
    frame = guest.reach(1)
    assert [event["type"] for event in frame["events"]] == ["timeout", "turn_changed"]
    assert (frame["turn"], frame["clock"]["timeouts"], seconds_left(frame)) == (1, [1, 0], TURN)
    assert host.refused("end_turn", ply=0) == (409, "stale_ply")


def test_half_a_second_of_grace_is_allowed_but_not_shown(timed):
    host, guest = timed
    host.move()
    assert Clock.objects.get().deadline - Entry.objects.get().at == TURN * 1000 + 500
    assert guest.reach(1)["clock"]["remaining_ms"] <= TURN * 1000


def test_the_fourth_timeout_halves_turns_and_the_sixth_loses(site, timed):
    _, guest = timed
    lengths = []
    while guest.match["turn"] is not None:
        if guest.match["turn"] == 1:
            guest.move({"type": "end_turn"})
            continue
        lengths.append(guest.match["clock"]["turn_ms"][0] // 1000)
        assert seconds_left(guest.match) == lengths[-1]
        site.pass_time(lengths[-1] + 1)
        guest.reach(guest.match["ply"] + 1)
    assert lengths == [TURN] * 4 + [TURN // 2] * 2
    assert guest.match["clock"]["turn_ms"][1] == TURN * 1000
    assert guest.event("game_over")["result"] == {"winners": [1], "reason": "timeouts"}


def test_the_clock_runs_with_nobody_connected_and_after_a_restart(site, timed):
    site.restart()
    for _ in range(11):
        site.pass_time(TURN + 1)
    assert Match.objects.get().result == {"winners": [1], "reason": "timeouts"}
    assert site.connect(timed[0].sign_in).match["clock"]["timeouts"] == [6, 5]


def test_reconnecting_moves_no_deadline(site, timed):
    host, _ = timed
    site.pass_time(200)
    site.disconnect(host)
    site.pass_time(200)
    assert seconds_left(site.connect(host.sign_in).match) == TURN - 400


def test_time_without_a_server_is_charged_to_nobody(site, timed):
    site.pass_time(TURN - 100)
    site.restart(down_for=3600)
    site.run_jobs()
    back = site.connect(timed[0].sign_in).match
    assert (back["ply"], seconds_left(back)) == (0, TURN)


def test_a_server_that_wakes_past_a_deadline_renews_it_and_says_so(site, timed):
    site.pass_time(2 * TURN, serving=False)
    for player in timed:
        assert seconds_left(player.event("clock_changed")) == TURN
    assert timed[0].move() == 1


def test_a_match_with_no_clock_is_voided_after_a_day_without_a_move(site, pair):
    host, _ = pair
    start_match(*pair, options={"turn_seconds": None})
    assert host.match["clock"] is None
    site.pass_time(DAY - 3600)
    host.move()
    site.pass_time(DAY - 3600)
    site.restart()
    site.run_jobs()
    assert Match.objects.get().result is None
    site.pass_time(3601)
    match = site.connect(host.sign_in).match
    assert match["result"] == {"winners": [], "reason": "voided"}
    assert [player["outcome"] for player in match["players"]] == [None, None]


def test_the_win_can_be_claimed_after_a_minute_of_absence(site, timed):
    host, guest = timed
    host.move()
    site.pass_time(100)
    assert host.refused("claim_win") == (409, "opponent_present")
    site.disconnect(guest)
    site.pass_time(40)
    assert host.refused("claim_win") == (409, "opponent_present")
    site.pass_time(21)
    host.call("claim_win")
    assert host.event("game_over")["result"] == {"winners": [0], "reason": "abandoned"}


def test_the_win_can_be_claimed_only_on_the_absent_players_turn(site, timed):
    host, guest = timed
    site.disconnect(guest)
    site.pass_time(61)
    assert host.refused("claim_win") == (409, "opponent_present")
    host.move()
    assert host.call("claim_win") == {}


def test_a_match_with_no_clock_cannot_be_claimed(site, pair):
    host, guest = pair
    start_match(host, guest, options={"turn_seconds": None})
    host.move()
    site.disconnect(guest)
    site.pass_time(3600)
    assert host.refused("claim_win") == (409, "opponent_present")


def test_absence_counts_only_from_the_start_of_the_match(site, timed):
    host, guest = timed
    host.move()
    site.disconnect(guest)
    Member.objects.filter(seat=1).update(away_since=F("away_since") - 3600 * 1000)
    Room.objects.update(version=F("version") + 1)
    assert host.refused("claim_win") == (409, "opponent_present")
    site.pass_time(61)
    assert host.call("claim_win") == {}


def test_an_outage_starts_an_absence_afresh(site, timed):
    host, guest = timed
    host.move()
    site.disconnect(guest)
    site.pass_time(50)
    site.pass_time(50, serving=False)
    assert host.refused("claim_win") == (409, "opponent_present")
    site.pass_time(61)
    assert host.call("claim_win") == {}


def test_a_second_tab_keeps_a_player_present(site, timed):
    host, guest = timed
    host.move()
    site.connect(guest.sign_in)
    site.disconnect(guest)
    site.pass_time(100)
    assert host.refused("claim_win") == (409, "opponent_present")


def test_a_freeze_between_a_heartbeat_and_its_timeout_is_charged_to_nobody(site, timed):
    process, match = site.processes[0], Match.objects.get()
    draft = Draft(match.pk, 1, 0, '{"type":"timeout"}', 1000, None, only_if_overdue=True)
    before_freeze = process.heartbeat.beat_at
    site.stop()
    site.skipped_ms += 2 * TURN * 1000
    assert log.append([draft], process.time, before_freeze) == [None]
    assert log.append([draft], process.time, process.time.now()) != [None]


def test_a_slow_start_does_not_shorten_the_first_turn(site, pair, monkeypatch):
    sit_down = membership.sit_down

    def after_a_wait(*args):
        site.skipped_ms += 2000
        sit_down(*args)

    code = pair[0].call("create_room")["code"]
    monkeypatch.setattr(membership, "sit_down", after_a_wait)
    asked_at = site.processes[0].time.now()
    pair[1].call("join_room", code=code)
    assert recording.to_milliseconds(Match.objects.get().started_at) >= asked_at + 1990
