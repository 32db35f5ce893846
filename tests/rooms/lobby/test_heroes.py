from matches.verify import verify


def heroes_in(player):
    return [each["hero"] for each in player.match["view"]["players"]]


def test_a_hero_is_chosen_with_the_seat_and_follows_its_player(site, pair):
    ana, ben = pair
    code = ana.call("create_room", game="heroes", start="ready")["code"]
    assert ben.refused("join_room", code=code, hero="dragon") == (400, "bad_request")
    room = ben.call("join_room", code=code, hero=" Druid ")["room"]
    assert [seat["hero"] for seat in room["seats"]] == ["scholar", "druid"]
    assert "take_seat" in room["prompt"]
    ana.call("take_seat", seat=0, hero="shaman")

    for expected in (["shaman", "druid"], ["druid", "shaman"]):
        for player in pair:
            player.call("ready")
        start = ana.event("game_start")
        assert heroes_in(ana) == expected
        assert ana.refused("take_seat", seat=start["seat"], hero="druid") == (409, "game_started")
        ana.call("give_up")
    assert "Verified" in verify(site.api("GET", f"matches/{start['match']}/log/").content)


def test_the_queue_carries_heroes_and_rates_the_game_apart(site):
    ana, ben = site.player("ana"), site.player("ben")
    ana.call("queue", game="heroes", hero="pyromancer")
    ben.call("queue", game="heroes")
    for player in (ana, ben):
        player.event("game_start")
    assert heroes_in(ana)[ana.match["seat"]] == "pyromancer"
    assert heroes_in(ana)[ben.match["seat"]] == "scholar"

    first, second = sorted((ana, ben), key=lambda player: player.match["seat"])
    first.call("end_turn", ply=0)
    second.reach(1)
    second.call("end_turn", ply=1)
    first.call("give_up")
    assert [rating["game"] for rating in ana.api("GET", "me/").json()["ratings"]] == ["heroes"]


def test_a_skill_is_an_entry_that_leaves_the_clock_running(site):
    ana = site.player()
    ana.call("create_room", game="heroes", hero="scholar", options={"on_timeout": "bot"})
    ana.call("add_bot", level="normal", hero="druid")
    ana.event("game_start")
    assert heroes_in(ana) == ["scholar", "druid"]
    ana.move({"type": "end_turn"})  # for the energy
    ana.event("game_event", lambda frame: frame["turn"] == 0)
    site.pass_time(20)
    ana.move({"type": "use_skill", "skill": "research", "target": None})
    ply = ana.match["ply"]
    assert ana.match["turn"] == 0
    assert ana.match["clock"]["remaining_ms"] <= 10_000
    site.pass_time(11)
    assert (
        ana.event("game_event", lambda frame: frame["ply"] == ply + 1)["events"][0]["type"]
        == "timeout"
    )


def test_a_game_without_heroes_ignores_the_choice(site):
    room = site.player().call("create_room", hero="druid")["room"]
    assert room["seats"][0]["hero"] is None
