"""Listing matches, and following them outside a room."""

import pytest

from accounts.models import SiteSettings
from decks.models import StoredSet
from matches.models import Match
from matches.tallies import MIN_PLIES
from rooms.play import open_matches
from rooms.realtime import notices
from tests.decks.authors import make_set
from tests.support.client import start_match
from tests.support.slow import DAY, ending, record, start_slow, user_id

OF_A_MATCH = {"game_start", "game_event", "game_over", "clock_changed"}


def frames_of_matches(site, client):
    site.run_jobs()
    client.call("ping")
    return [frame["e"] for frame in client.events if frame["e"] in OF_A_MATCH]


def test_a_socket_hears_only_your_turn_until_it_opens_the_match(site, pair, match):
    first, second = pair
    other_tab = site.connect(second.sign_in)
    assert first.event("your_turn") == {"match": match}
    for player in pair:
        player.event("status_changed")
    assert [p.call("status")["waiting"]["turns"] for p in pair] == [1, 0]
    first.call("end_turn", match=match, ply=0)
    assert second.event("your_turn") == other_tab.event("your_turn") == {"match": match}
    assert first.event("status_changed")
    assert [p.call("status")["waiting"]["turns"] for p in pair] == [0, 1]
    assert frames_of_matches(site, first) == frames_of_matches(site, second) == []

    for _ in range(2):
        assert second.call("open_match", match=match)["match"]["ply"] == 1
    second.call("end_turn", match=match, ply=1)
    assert frames_of_matches(site, second) == ["game_event"]
    second.call("close_match", match=match)
    first.call("give_up", match=match)
    assert frames_of_matches(site, second) == ["game_event"]
    assert frames_of_matches(site, other_tab) == []
    assert second.refused("end_turn", match=match, ply=3) == (409, "no_match")


def test_a_turn_of_many_actions_has_one_deadline_and_one_notice(site, pair):
    first, second = pair
    code = first.call("create_room", game="warbands", options={"turn_days": 14})["code"]
    match = second.call("join_room", code=code)["match"]["match"]
    for player in pair:
        player.call("open_match", match=match)
    turns = 1
    while True:
        site.pass_time(DAY)
        mover = next(player for player in pair if player.match["prompt"])
        action = min(mover.match["prompt"], key=lambda action: action["type"] == "end_turn")
        ply = mover.move(action | {"match": match})
        for player in pair:
            player.reach(ply)
        if not any(event["type"] == "turn_changed" for event in first.match["events"]):
            break
        turns += 1
    assert first.match["clock"]["turn_ms"] == [14 * DAY * 1000] * 2
    assert first.match["clock"]["remaining_ms"] / 1000 == pytest.approx(13 * DAY, abs=30)
    site.run_jobs()
    assert len(first.heard("your_turn") + second.heard("your_turn")) == turns


@pytest.mark.parametrize("processes", [2])
def test_your_turn_outlives_a_process_that_dies_after_the_commit(site, pair, match, monkeypatch):
    monkeypatch.setattr(notices.stored, "send", lambda sender: None)
    monkeypatch.setattr("rooms.realtime.bus.Bus.publish", lambda *_: None)
    assert pair[0].url != pair[1].url
    pair[0].call("end_turn", match=match, ply=0)
    site.run_jobs()
    assert pair[1].heard("your_turn") == [{"match": match}]


def test_a_live_match_goes_on_beside_slow_ones(site, pair, match):
    first, second = pair
    later, theirs = start_slow(site, *pair, turn_days=3), start_slow(site, second, first)
    assert first.call("usual_game") == {"usual": None}
    assert first.refused("end_turn", ply=0) == (409, "not_in_room")
    code = start_match(*pair)
    live = first.match["match"]
    listed = first.call("my_matches")["matches"]
    assert [(each["match"], each["seat"], each["turn"], each["code"]) for each in listed] == [
        (live, 0, 0, code),
        (match, 0, 0, None),
        (later, 0, 0, None),
        (theirs, 1, 0, None),
    ]
    assert [player["username"] for player in listed[1]["players"]] == [first.name, second.name]

    first.call("open_match", match=live)
    first.call("end_turn", ply=0)
    first.call("close_match", match=live)
    second.call("end_turn", ply=1)
    first.call("give_up", match=later)
    assert frames_of_matches(site, first) == ["game_event"] * 2
    assert [record(site, each)["plies"] for each in (live, match, later)] == [2, 0, 1]


def test_a_returning_player_learns_what_they_have_not_seen(site, pair, match):
    first, second = pair
    first.call("end_turn", match=match, ply=0)
    for ply in (99, 0):
        second.call("mark_seen", match=match, ply=ply, line=2**70)
    first.call("give_up", match=match)
    site.restart()
    second = site.connect(second.sign_in)
    own = second.call("my_matches")
    assert own["matches"] == []
    assert [(each["seen_ply"], each["result"]["winners"]) for each in own["finished"]] == [(1, [1])]
    snapshot = second.call("open_match", match=match)["match"]
    assert (snapshot["seen_ply"], snapshot["seen_line"], snapshot["ply"]) == (1, 0, 2)
    assert [entry["ply"] for entry in second.call("moves", match=match, after=1)["entries"]] == [2]
    assert second.call("final_view", match=match)["view"]
    second.call("mark_seen", match=match, ply=2)
    assert second.call("my_matches")["finished"] == []


def test_a_spectator_sees_no_hand_and_can_be_kept_out(site, pair, match):
    first, second = pair
    visitor, foe = site.connect(), site.player()
    seen = visitor.call("open_match", match=match)["match"]
    assert (seen["seat"], seen["prompt"], "seen_ply" in seen) == (None, [], False)
    assert visitor.refused("final_view", match=match) == (409, "match_live")
    assert site.api("GET", f"matches/{match}/log/").status_code == 409
    assert record(site, match)["seed"] is None
    assert foe.refused("give_up", match=match) == (403, "not_seated")
    first.call("end_turn", match=match, ply=0)
    assert visitor.reach(1)["view"] != second.call("open_match", match=match)["match"]["view"]

    second.api("PUT", f"blocks/{foe.name}/")
    private = start_slow(site, *pair, spectators=False)
    for name in ("open_match", "moves", "recent_chat", "say"):
        assert foe.refused(name, match=match, text="Hi") == (403, "blocked")
        assert foe.refused(name, match=private, text="Hi") == (403, "no_spectators")
    for unknown in ("", "x" * 16, "\0" * 16):
        assert visitor.refused("open_match", match=unknown) == (409, "no_match")


def test_a_program_opens_fifty_at_once_within_its_allowance(site, pair, settings):
    assert settings.RATE_LIMITS
    matches = [start_slow(site, *pair) for _ in range(50)]
    program = pair[0]
    assert len(program.call("my_matches")["matches"]) == 50
    for match in matches:
        program.call("open_match", match=match)
        program.call("end_turn", match=match, ply=0)


def test_past_the_limit_of_open_matches_only_an_ended_one_gives_way(site, pair, monkeypatch):
    monkeypatch.setattr(open_matches, "MOST_OPEN", 2)
    monkeypatch.setattr(open_matches, "MOST_WATCHED", 1)
    matches = [start_slow(site, *pair) for _ in range(3)]
    player, visitor = pair[0], site.connect()
    visitor.call("open_match", match=matches[0])
    assert visitor.refused("open_match", match=matches[1]) == (409, "too_many_open")
    for match in matches[:2]:
        player.call("open_match", match=match)
    assert player.refused("open_match", match=matches[2]) == (409, "too_many_open")
    player.call("give_up", match=matches[1])
    player.call("open_match", match=matches[2])


def test_a_match_that_nobody_has_open_is_not_held(site, pair, match):
    for player in pair:
        player.call("open_match", match=match)
    pair[0].call("close_match", match=match)
    site.run_jobs()
    assert any(process.matches.held for process in site.processes)
    site.disconnect(pair[1])
    site.run_jobs()
    assert not any(process.matches.held for process in site.processes)


@pytest.mark.parametrize("how", ["ban", "deletion"])
def test_who_is_shut_out_gives_up_all_their_matches(site, pair, match, mod, how):
    first, second = pair
    other = start_slow(site, second, first)
    if how == "ban":
        mod.sanction(first, "ban", browser="", hours=168)
    else:
        assert first.api("POST", "me/delete/", {}).status_code == 204
    site.run_jobs()
    assert [ending(site, each) for each in (match, other)] == [([1], "gave_up"), ([0], "gave_up")]
    players = second.call("open_match", match=other)["match"]["players"]
    assert players[1]["user_id"] == (user_id(first) if how == "ban" else None)


def test_a_ban_of_a_day_forfeits_only_the_match_in_a_room(site, pair, match, mod):
    first, second = pair
    start_match(first, second)
    mod.sanction(first, "ban", browser="", hours=24)
    site.run_jobs()
    assert second.event("game_over")["result"]["reason"] == "gave_up"
    assert ending(site, match) is None


def test_a_moderator_voids_a_live_match_and_annuls_an_ended_one(site, pair, match, mod):
    first, second = pair
    ended = start_slow(site, *pair)
    first.call("open_match", match=match)
    second.call("open_match", match=ended)
    first.call("give_up", match=ended)
    second.event("game_over")
    for pk in Match.objects.values_list("pk", flat=True):
        mod.act("matches/match", "void", pk)
    site.run_jobs()
    assert first.event("game_over")["result"]["reason"] == "voided"
    assert second.event("match_annulled")["match"] == ended
    assert first.call("status")["waiting"]["turns"] == 0
    site.restart()
    assert site.connect().call("open_match", match=ended)["match"]["annulled"]


def test_a_match_goes_on_when_its_game_is_withheld(site, pair, match):
    SiteSettings.objects.create(withheld_games=["elemental"])
    pair[0].call("open_match", match=match)
    assert pair[0].call("end_turn", match=match, ply=0) == {"ply": 1}


def test_a_match_outlives_its_set_and_counts_among_its_plays_once_over(site):
    ana, guest = site.player("Ana"), site.player()
    set_id = make_set(ana)
    offer = ana.call("create_room", game="warbands", options={"turn_days": 1, "set": set_id})
    match = guest.call("join_room", code=offer["code"])["match"]["match"]
    assert ana.api("DELETE", f"sets/{set_id}/").status_code == 204
    site.restart()
    ana, guest = players = [site.connect(player.sign_in) for player in (ana, guest)]
    for player in players:
        player.call("open_match", match=match)
    for ply in range(MIN_PLIES):
        mover = next(player for player in players if player.reach(ply)["prompt"])
        mover.move(mover.match["prompt"][-1] | {"match": match})
    site.run_jobs()
    assert StoredSet.objects.get(pk=set_id).plays == 0
    ana.call("give_up", match=match)
    site.run_jobs()
    assert StoredSet.objects.get(pk=set_id).plays == 1
