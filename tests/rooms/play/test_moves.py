import json
import logging
from random import Random

from games import catalog
from games.position import Position, read_logged
from matches.models import Entry, Match
from tests.support.client import play

PLACE = {"type": "place_card", "card_index": 0, "position": 0}


def test_a_whole_match_is_stored_as_it_was_played(playing):
    play(playing, Random(1))
    results = [player.event("game_over")["result"] for player in playing]
    match = Match.objects.get()
    game = catalog.rules(match.game, match.rules_version)
    position = Position.deal(game, bytes(match.seed), match.setup)
    for entry in match.entries.order_by("ply"):
        position = position.after(entry.seat, read_logged(game, entry.action))
    replayed = {"winners": list(position.result.winners), "reason": position.result.reason}
    assert results == [match.result, replayed]
    for seat, player in enumerate(playing):
        assert player.match["view"] == position.view(seat)
        assert (player.match["ply"], player.match["turn"]) == (match.plies, None)
        assert bytes(match.seed).hex() not in "".join(player.received)


def test_the_opponent_learns_nothing_of_a_placed_card(playing):
    host, guest = playing
    element = host.match["view"]["players"][0]["hand"][2]
    host.move(PLACE | {"card_index": 2, "position": 3})
    assert host.match["view"]["players"][0]["field"][3]["element"] == element
    seen = guest.reach(1)
    assert seen["view"]["players"][0]["hand"] is None
    assert seen["view"]["players"][0]["field"][3] == {"face_up": False}
    assert seen["events"] == [
        {"type": "place_card", "seat": 0, "position": 3},
        {"type": "turn_changed", "seat": 1, "turn_number": 2},
    ]


def test_bad_moves_are_refused_and_change_nothing(playing):
    host, guest = playing
    before = host.call("look")["match"]
    for change, code in [
        *(({"position": bad}, "bad_request") for bad in (True, 1.0, "1", None, [1])),
        *(({"position": bad}, "illegal_action") for bad in (-1, 6, 10**18)),
        *(({"ply": bad}, "bad_request") for bad in (False, 0.0, "0", None)),
        *(({"type": bad}, "bad_request") for bad in (None, 7, ["end_turn"])),
        *(({"type": bad}, "illegal_action") for bad in ("win", "timeout", "void", "\0", "discard")),
        ({"type": "fuse"}, "bad_request"),
        ({"match": 5}, "bad_request"),
    ]:
        assert host.refused("game_event", **{"ply": 0} | PLACE | change) == (400, code), change
    assert host.refused("game_event", ply=0, **PLACE | {"position": 10**30})[0] == 400
    assert guest.refused("game_event", ply=0, **PLACE) == (409, "not_your_turn")
    assert guest.refused("game_event", ply=0, type="win") == (409, "not_your_turn")
    for ply in (1, -1):
        assert host.refused("end_turn", ply=ply) == (409, "stale_ply")
        assert guest.refused("end_turn", ply=ply) == (409, "stale_ply")
    assert host.call("look")["match"] | {"clock": None} == before | {"clock": None}
    assert not Entry.objects.exists()


def test_a_repeated_move_is_played_once(playing):
    host, guest = playing
    for _ in range(3):
        host.send("game_event", ply=0, **PLACE)
    assert [host.outcome() for _ in range(3)] == ["ok", "stale_ply", "stale_ply"]
    guest.call("end_turn", ply=1)
    assert host.refused("end_turn", ply=0) == (409, "stale_ply")
    assert Entry.objects.count() == 2


def test_a_claim_about_a_fight_is_ignored(playing):
    host, guest = playing
    guest.reach(host.move(PLACE))
    host.reach(guest.move(PLACE))
    attack = {"type": "attack", "attacker_index": 0, "target_index": 0}
    host.move(attack | {"result": "direct", "winner": 0, "seat": 1})
    assert host.match["events"][0]["result"] != "direct"
    stored = Entry.objects.get(ply=3)
    assert (stored.seat, json.loads(stored.action)) == (0, attack)


def test_giving_up_works_out_of_turn_and_once(playing):
    host, guest = playing
    guest.call("give_up")
    assert host.event("game_over")["result"] == {"winners": [0], "reason": "gave_up"}
    assert (host.match["ply"], host.match["turn"], host.match["prompt"]) == (1, None, [])
    assert host.event("room_changed")["room"]["status"] == "waiting"
    assert guest.refused("give_up") == host.refused("end_turn", ply=1) == (409, "no_match")


def test_log_lines_name_match_and_user_and_hold_no_secret(playing, caplog):
    host, _ = playing
    with caplog.at_level(logging.DEBUG, "rooms"):
        play(playing, Random(2), moves=10)
    assert f"match={host.match['match']} user={host.name} ply=1 " in caplog.text
    for secret in (host.token, "card_index", *host.match["view"]["players"][0]["hand"]):
        assert secret not in caplog.text
