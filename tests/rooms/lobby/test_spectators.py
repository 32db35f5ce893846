from random import Random

from tests.support.client import play, start_match


def test_spectators_follow_from_any_point_and_see_no_hidden_card(site, pair):
    code = start_match(*pair)
    play(pair, Random(1), moves=5)
    spectators = [site.connect(), site.player()]
    for spectator in spectators:
        seen = spectator.call("watch", code=code)["match"]
        assert (seen["seat"], seen["ply"], seen["prompt"]) == (None, 5, [])
    play(pair, Random(1))
    ending = pair[0].event("game_over")
    for spectator in spectators:
        assert spectator.event("game_over") == ending
        for frame in spectator.heard("game_event"):
            assert frame["prompt"] == []
            assert not any("card_index" in event or "drawn" in event for event in frame["events"])
            for side in frame["view"]["players"]:
                assert side["hand"] is None
                assert all(not c or c["face_up"] or c == {"face_up": False} for c in side["field"])


def test_a_spectator_cannot_act_and_may_leave_mid_match(site, pair):
    code = start_match(*pair)
    fan = site.player()
    fan.call("watch", code=code)
    for name in ("end_turn", "give_up", "claim_win", "ready"):
        assert fan.refused(name, ply=0) == (403, "not_seated")
    assert fan.refused("take_seat", seat=0) == (409, "game_started")
    pair[0].event("room_changed", lambda args: args["room"]["spectators"] == 1)
    fan.call("leave_room")
    pair[0].event("room_changed", lambda args: args["room"]["spectators"] == 0)
    pair[0].move()
    assert fan.heard("game_event") == []


def test_watching_is_refused_with_its_reason(site, pair):
    closed = start_match(*pair, options={"spectators": False})
    assert site.connect().refused("watch", code=closed) == (403, "no_spectators")
    other = site.player().call("create_room")["code"]
    assert pair[0].refused("watch", code=other) == (409, "already_in_room")
    assert pair[0].refused("watch", code="000000") == (404, "room_not_found")
    assert pair[0].call("watch", code=closed)["match"]["seat"] == 0


def test_a_spectator_sees_the_rematch_and_does_not_keep_the_room_alive(site, pair):
    code = pair[0].call("create_room")["code"]
    fan = site.connect()
    assert fan.call("watch", code=code)["match"] is None
    pair[1].call("join_room", code=code)
    first = fan.event("game_start")["match"]
    pair[0].call("give_up")
    for player in pair:
        player.call("ready")
    assert fan.event("game_start")["match"] != first
    pair[0].call("give_up")
    for player in pair:
        player.call("leave_room")
    assert fan.event("room_closed")["room"]["code"] == code


def test_a_crowd_of_spectators_all_get_the_same_move(site, pair):
    code = start_match(*pair)
    crowd = [site.connect() for _ in range(20)]
    for fan in crowd:
        fan.call("watch", code=code)
    pair[0].move()
    views = [fan.reach(1)["view"] for fan in crowd]
    assert views == [views[0]] * 20
    assert {fan.reach(1)["turn"] for fan in crowd} == {pair[1].reach(1)["turn"]}
