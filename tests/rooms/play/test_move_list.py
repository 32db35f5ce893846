from random import Random

import pytest

from tests.support.client import play, start_match


def told(client):
    return [{"ply": e["ply"], "events": e["events"]} for e in client.heard("game_event")]


@pytest.fixture
def watched(site, settings):
    settings.RATE_LIMITS = False
    players, spectator = [site.player(), site.player()], site.connect()
    spectator.call("watch", code=start_match(*players))
    play(players, Random(2), moves=12)
    spectator.call("look")
    return [*players, spectator]


def test_each_viewer_gets_the_entries_as_they_were_sent_to_them(watched):
    lists = [client.call("moves")["entries"] for client in watched]
    assert lists == [told(client) for client in watched]
    assert [len(entries) for entries in lists] == [12, 12, 12]
    assert lists[0] != lists[1] != lists[2] != lists[0]  # each player has secrets


def test_views_are_those_that_each_viewer_was_sent_and_begin_before_the_first_entry(watched):
    fields = ("ply", "events", "turn", "view")
    for client in watched:
        sent = [{field: frame[field] for field in fields} for frame in client.heard("game_event")]
        deal, *entries = client.call("moves", views=True)["entries"]
        assert (deal["ply"], deal["events"], entries) == (0, [], sent)
        assert client.call("moves", views=True, after=10)["entries"] == sent[9:]


def test_a_long_list_comes_in_parts_and_outlasts_its_match(watched, monkeypatch):
    monkeypatch.setattr("rooms.play.move_list.MOST_AT_ONCE", 5)
    watched[0].call("give_up")
    parts = [watched[1].call("moves", after=after)["entries"] for after in (0, 10, 13)]
    assert [[entry["ply"] for entry in part] for part in parts] == [
        [1, 2, 3, 4, 5],
        [11, 12, 13],
        [],
    ]


def test_large_entries_come_in_smaller_parts_of_one_at_least(watched, monkeypatch):
    monkeypatch.setattr("rooms.play.move_list.MOST_BYTES", 1)
    assert watched[0].call("moves", after=3)["entries"] == told(watched[0])[3:4]


def test_a_replay_that_pauses_for_other_matches_ends_where_it_should(site, watched, monkeypatch):
    monkeypatch.setattr("rooms.play.live_match.REPLAY_SLICE_SECONDS", 0)
    before = watched[0].call("look")["match"]
    site.restart()
    after = site.connect(watched[0].sign_in).match
    assert (after["ply"], after["view"]) == (12, before["view"])


def test_nobody_gets_the_moves_of_another_rooms_match(site, watched):
    match, others = watched[0].match["match"], [site.player(), site.player()]
    assert others[0].refused("moves", match=match) == (409, "not_in_room")
    start_match(*others)
    assert others[0].refused("moves", match=match) == (409, "no_match")


def test_every_card_is_shown_once_the_match_is_over_and_no_sooner(site, watched):
    assert {client.refused("final_view") for client in watched} == {(409, "match_live")}
    watched[0].call("give_up")
    replay = site.api("GET", f"matches/{watched[0].match['match']}/replay/").json()
    assert watched[2].call("final_view")["view"] == replay["frames"][-1]["view"]
