from matches.models import Match
from tests.support.client import start_match


def block(blocker, blocked, method="PUT"):
    assert blocker.api(method, f"blocks/{blocked.name.upper()}/").status_code == 204


def test_a_block_hides_chat_one_way_and_stops_the_rematch(site, playing):
    quiet, loud = playing
    loud.call("say", text="before")
    quiet.event("say")
    block(quiet, loud)
    block(quiet, loud)
    assert [user["username"] for user in quiet.api("GET", "blocks/").json()["results"]] == [
        loud.name
    ]
    loud.call("say", text="after")
    quiet.call("say", text="mine")
    site.run_jobs()
    assert [line["text"] for line in quiet.heard("say")] == ["mine"]
    assert [line["text"] for line in quiet.call("recent_chat")["lines"]] == ["mine"]
    assert len(loud.heard("say")) == 3
    loud.call("give_up")
    for player in playing:
        assert {"ready", "start_game"}.isdisjoint(player.call("look")["room"]["prompt"])
    assert loud.refused("ready") == quiet.refused("start_game") == (403, "blocked")


def test_the_two_share_no_room_and_are_not_paired_until_it_is_lifted(site, pair):
    block(*pair)
    for host, other in (pair, pair[::-1]):
        code = host.call("create_room")["code"]
        for way_in in ("join_room", "watch"):
            assert other.refused(way_in, code=code) == (403, "blocked")
        host.call("leave_room")
    for player in pair:
        player.call("queue")
    site.pass_time(60)
    assert not Match.objects.exists()
    block(*pair, method="DELETE")
    assert pair[0].event("game_start")["match"] == pair[1].event("game_start")["match"]


def test_one_cannot_block_oneself_or_nobody(site):
    player = site.player()
    assert player.api("PUT", f"blocks/{player.name}/").status_code == 400
    assert player.api("PUT", "blocks/nobody/").status_code == 404


def test_somebody_whom_the_host_removes_stays_out(site, pair):
    host, pest = pair
    code = host.call("create_room", start="host")["code"]
    pest.call("join_room", code=code)
    assert pest.refused("kick", username=host.name) == (403, "not_host")
    host.call("kick", username=pest.name.lower())
    assert pest.event("player_left")["username"] == pest.name
    assert (
        pest.refused("join_room", code=code) == pest.refused("watch", code=code) == (403, "removed")
    )
    host.call("close_room")
    start_match(host, pest)
    assert host.refused("kick", username=pest.name) == (409, "game_started")


def test_guests_cannot_shout_or_name_a_public_room(site):
    guest = site.player()
    assert guest.refused("shout", text="hi") == (403, "registered_only")
    assert guest.refused("create_room", public=True, name="Hi") == (403, "registered_only")
    assert guest.call("create_room", public=True)["room"]["public"]
