from rooms.models import Room
from tests.support.client import start_match

DAY = 24 * 3600


def names(room):
    return [seat and seat["username"] for seat in room["seats"]]


def test_a_room_starts_its_match_when_the_friend_joins(pair):
    host, guest = pair
    made = host.call("create_room")
    assert (made["role"], len(made["code"]), made["room"]["status"]) == ("host", 6, "waiting")
    assert made["room"]["options"] == {
        "turn_seconds": 30,
        "on_timeout": "skip",
        "spectators": True,
        "rated": False,
        "essences": "spoils",
    }
    assert host.event("room_created")["room"] == made["room"]
    joined = guest.call("join_room", code=made["code"])
    assert (joined["role"], names(joined["room"])) == ("guest", [host.name, guest.name])
    assert host.event("player_joined")["username"] == guest.name
    starts = [player.event("game_start") for player in pair]
    assert [(s["seat"], s["ply"], s["turn"], bool(s["prompt"])) for s in starts] == [
        (0, 0, 0, True),
        (1, 0, 0, False),
    ]


def test_a_code_is_accepted_as_people_paste_it(site, pair):
    host, guest = pair
    code = host.call("create_room", start="ready")["code"]
    wide = code.translate({ord("0") + n: 0xFF10 + n for n in range(10)})
    for pasted in (
        *(f"{code[:3]}{gap}{code[3:]}" for gap in (" ", "-", "\u00a0", " \u2013 ")),
        *(f"{code}\n", f"\ufeff #{code}.", int(code), wide),
        *(f"{site.url}/r/{code}", f"Play me! https://192.168.100.200:8000/r/{code}/?from=1234567"),
    ):
        assert guest.call("join_room", code=pasted)["code"] == code
        guest.call("leave_room")
    for wrong in (code[:5], code + "0", f"{code}\0", "", "abcdef", 10**30):
        assert guest.refused("join_room", code=wrong) == (404, "room_not_found")
    for ill_typed in (True, 1.5, [code], None, "1" * 501):
        assert guest.refused("join_room", code=ill_typed) == (400, "bad_request")


def test_joining_is_refused_in_the_protocols_order(site, pair):
    code = start_match(*pair)
    third = site.player()
    assert third.refused("join_room", code=code) == (409, "room_full")
    third.call("create_room")
    assert third.refused("join_room", code=code) == (409, "already_in_room")
    assert third.refused("join_room", code="000000") == (404, "room_not_found")
    assert third.refused("create_room") == (409, "already_in_room")
    assert [player.call("join_room", code=code)["role"] for player in pair] == ["host", "guest"]


def test_bad_options_make_no_room(site):
    player = site.player()
    for args in (
        *({"options": {"turn_seconds": seconds}} for seconds in (4, 601, 30.0, "30", True)),
        *({"options": {"on_timeout": "wait"}}, {"options": []}, {"game": "chess"}, {"game": 1}),
        *({"start": "now"}, {"public": 1}, {"name": "x" * 41}, {"name": "a\0b"}),
    ):
        assert player.refused("create_room", **args) == (400, "bad_request")
    assert player.call("look") == {"room": None, "match": None}


def test_the_other_player_becomes_host_and_the_last_one_out_deletes_the_room(pair):
    host, guest = pair
    code = host.call("create_room", start="ready")["code"]
    guest.call("join_room", code=code)
    host.call("leave_room")
    left = guest.event("player_left")
    assert (left["username"], left["room"]["host"]) == (host.name, guest.name)
    assert names(left["room"]) == [None, guest.name]
    assert host.refused("leave_room") == (409, "not_in_room")
    guest.call("leave_room")
    assert not Room.objects.exists()
    assert host.refused("join_room", code=code) == (404, "room_not_found")


def test_only_the_host_closes_a_room_and_nobody_leaves_a_live_match(playing):
    host, guest = playing
    assert guest.refused("close_room") == (403, "not_host")
    assert host.refused("close_room") == guest.refused("leave_room") == (409, "in_match")
    guest.call("give_up")
    host.call("close_room")
    assert guest.event("room_closed")["room"]["host"] == host.name
    assert guest.call("look") == {"room": None, "match": None}


def test_a_room_whose_match_is_over_is_left_by_making_another(playing):
    host, guest = playing
    host.call("give_up")
    assert guest.call("look")["match"]["result"] == {"winners": [1], "reason": "gave_up"}
    host.call("create_room")
    assert guest.event("player_left")["username"] == host.name
    assert host.call("look")["match"] is None


def test_a_refused_join_leaves_one_where_one_was(site, playing):
    host, _ = playing
    host.call("give_up")
    full = start_match(site.player(), site.player())
    assert host.refused("join_room", code=full) == (409, "room_full")
    assert host.call("look")["room"]["host"] == host.name


def test_a_seat_survives_a_closed_socket_and_the_others_see_who_is_away(site, pair):
    host, guest = pair
    code = host.call("create_room", start="ready")["code"]
    guest.call("join_room", code=code)
    host.close()
    guest.event("room_changed", lambda args: not args["room"]["seats"][0]["connected"])
    assert site.connect(host.sign_in).greeting["room"]["seat"] == 0
    guest.event("room_changed", lambda args: args["room"]["seats"][0]["connected"])


def test_a_room_goes_after_a_day_with_nobody_connected_restarts_or_not(site, pair):
    absent, present = pair
    absent.call("create_room")
    site.disconnect(absent)
    site.pass_time(DAY - 60)
    site.restart()
    present = site.connect(present.sign_in)
    kept = present.call("create_room")["code"]
    site.run_jobs()
    assert Room.objects.count() == 2
    site.pass_time(120)
    assert Room.objects.get().code == kept
    site.pass_time(2 * DAY)
    assert Room.objects.get().code == kept


def test_every_tab_of_a_user_follows_them(site, pair):
    host, guest = pair
    tab = site.connect(guest.sign_in)
    start_match(host, guest)
    assert tab.event("game_start")["view"] == guest.match["view"]
    tab.reach(host.move())
    assert guest.reach(tab.move())["ply"] == 2
