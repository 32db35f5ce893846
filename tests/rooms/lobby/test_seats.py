def test_a_ready_room_waits_for_both(pair):
    host, guest = pair
    code = host.call("create_room", start="ready")["code"]
    assert "ready" in guest.call("join_room", code=code)["room"]["prompt"]
    guest.call("ready")
    room = host.event("room_changed", lambda args: args["room"]["seats"][1]["ready"])["room"]
    assert room["status"] == "waiting"
    assert host.refused("end_turn", ply=0) == (409, "no_match")
    host.call("ready")
    assert guest.event("game_start")["seat"] == 1


def test_a_host_room_starts_only_when_its_host_says(pair):
    host, guest = pair
    code = host.call("create_room", start="host")["code"]
    assert host.refused("start_game") == (409, "seats_empty")
    guest.call("join_room", code=code)
    for player in pair:
        player.call("ready")
    assert guest.refused("start_game") == (403, "not_host")
    assert "start_game" in host.call("look")["room"]["prompt"]
    host.call("start_game")
    assert guest.event("game_start")["ply"] == 0
    assert host.refused("start_game") == (409, "game_started")


def test_players_choose_and_leave_seats_until_the_match_starts(pair):
    host, guest = pair
    code = host.call("create_room", start="host")["code"]
    assert host.call("take_seat", seat=1)["room"]["seat"] == 1
    assert guest.call("join_room", code=code)["room"]["seat"] == 0
    assert host.refused("take_seat", seat=0) == (409, "seat_taken")
    for seat in (2, -1, True, 1.0):
        assert host.refused("take_seat", seat=seat) == (400, "bad_request")
    room = guest.call("unseat")["room"]
    assert (room["seats"][0], room["spectators"]) == (None, 1)
    assert guest.refused("ready") == (403, "not_seated")
    guest.call("take_seat", seat=0)
    host.call("start_game")
    assert guest.event("game_start")["prompt"]
    assert guest.refused("unseat") == guest.refused("take_seat", seat=0) == (409, "game_started")


def test_a_rematch_needs_both_and_swaps_the_seats(playing):
    host, guest = playing
    first = host.match["match"]
    host.call("give_up")
    host.call("ready")
    assert guest.call("look")["match"]["match"] == first
    guest.call("ready")
    again = host.event("game_start")
    assert (again["seat"], again["ply"]) == (1, 0)
    assert guest.event("game_start")["match"] == again["match"] != first
    assert guest.refused("give_up", match=first) == (409, "no_match")
    assert guest.refused("end_turn", ply=0, match=first) == (409, "no_match")
    assert guest.call("end_turn", ply=0, match=again["match"]) == {"ply": 1}


def test_being_ready_for_one_opponent_is_not_being_ready_for_the_next(pair):
    host, guest = pair
    code = host.call("create_room", start="ready")["code"]
    for way_out in ("unseat", "leave_room"):
        guest.call("join_room", code=code)
        host.call("ready")
        guest.call(way_out)
        assert "ready" in host.call("look")["room"]["prompt"]
