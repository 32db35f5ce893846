import csv
import io

from matches.verify import verify
from tests.support.client import eventually
from tests.support.tables import deal, dealt, fold, room_of, seat


def test_a_hand_starts_at_once_when_all_are_ready(site):
    ana, ben = seat(site, 2, options={"deck": " Short "})
    ana.call("ready")
    assert (room_of(ben)["status"], room_of(ben)["starts_in_ms"]) == ("waiting", None)
    deal([ben, ana])
    assert ana.match["view"]["pot"] == 1000
    assert room_of(ana)["options"]["deck"] == "short"
    assert [each and each["playing"] for each in room_of(ana)["seats"]] == [True] * 2 + [None] * 4


def test_the_second_ready_starts_a_countdown_that_survives_a_restart(site):
    ana, ben, cy = seat(site, 3)
    ana.call("ready")
    cy.call("ready")
    assert 5000 < room_of(ben)["starts_in_ms"] <= 10_000
    cy.call("unseat")
    assert room_of(ben)["starts_in_ms"] is None
    cy.call("take_seat", seat=4)
    cy.call("ready")
    site.restart()
    for player in (ana, cy):
        site.connect(player.sign_in)
    site.pass_time(10)

    ben = site.connect(ben.sign_in)
    assert [player["seat"] for player in ben.match["players"]] == [0, 4]
    assert (ben.match["seat"], ben.match["prompt"]) == (None, [])
    assert ben.refused("give_up") == (403, "not_seated")


def test_the_host_can_cut_the_countdown_short_but_stakes_nobody_elses_coins(site):
    ana, ben, cy = seat(site, 3)
    assert ana.refused("start_game") == (409, "not_ready")
    cy.call("ready")
    ana.call("start_game")
    dealt([ana, ben, cy])
    assert [player["seat"] for player in ben.match["players"]] == [0, 2]


def test_somebody_who_sits_down_mid_hand_waits_for_the_next_where_the_winner_acts_first(site):
    ana, ben = seat(site, 2)
    deal([ana, ben])
    cy = site.player()
    room = cy.call("join_room", code=room_of(ana)["code"])["room"]
    assert (room["seat"], room["seats"][2]["playing"], room["status"]) == (2, False, "playing")
    assert {"ready", "unseat", "leave_room"} <= set(room["prompt"])
    cy.call("ready")
    assert (cy.match["match"], cy.match["seat"]) == (ana.match["match"], None)
    fold(ana)

    deal([ana, ben, cy])
    assert [player.match["seat"] for player in (ana, ben, cy)] == [0, 1, 2]
    assert cy.match["turn"] == 1


def test_only_a_player_who_is_out_may_go_mid_hand(site):
    ana, ben, cy = seat(site, 3)
    hand = deal([ana, ben, cy])
    assert cy.refused("leave_room") == (409, "in_match")
    assert cy.refused("unseat") == cy.refused("take_seat", seat=5) == (409, "game_started")
    assert cy.refused("create_room") == (409, "already_in_room")
    assert ana.refused("kick", username=cy.name) == (409, "game_started")
    assert ana.refused("claim_win") == (409, "opponent_present")

    cy.move({"type": "giveup"})  # out of turn
    changed = cy.event(
        "room_changed",
        lambda args: "leave_room" in args["room"]["prompt"] and args["room"]["status"] == "playing",
    )
    assert [each["playing"] for each in changed["room"]["seats"][:3]] == [True, True, False]
    assert cy.refused("give_up") == (409, "not_your_turn")
    cy.call("leave_room")
    newcomer = site.player()
    assert newcomer.call("join_room", code=room_of(ana)["code"])["room"]["seat"] == 2
    assert newcomer.refused("game_event", ply=1, type="checkcard") == (403, "not_seated")

    fold(ana)
    record = cy.api("GET", f"matches/{hand}/").json()
    assert [(each["username"], each["coins"]) for each in record["players"]] == [
        (ana.name, -50),
        (ben.name, 100),
        (cy.name, -50),
    ]


def test_who_has_folded_and_left_is_in_no_match(site):
    players = seat(site, 3)
    deal(players)
    leaver = next(player for player in players if player.match["seat"] == player.match["turn"])
    leaver.call("give_up")
    leaver.call("leave_room")
    assert leaver.refused("give_up", match=leaver.match["match"]) == (409, "not_in_room")


def test_an_absent_player_folds_on_time_and_is_put_out_after_two_hands(site):
    ana, ben, cy = seat(site, 3)
    deal([ana, ben, cy])
    site.pass_time(31)
    fold(ben)
    eventually(lambda: room_of(ben)["seats"][0]["missed"] == 1)
    ben.call("ready")
    cy.call("ready")
    site.pass_time(10)
    dealt([ben, cy])
    assert room_of(ana)["seat"] == 0

    fold(ben)
    left = ana.event("player_left")
    assert (left["username"], left["reason"]) == (ana.name, "missed_hands")
    assert room_of(ana) is None
    assert room_of(ben)["host"] == ben.name


def test_coming_back_forgives_a_missed_hand(site):
    ana, ben = seat(site, 2)
    deal([ana, ben])
    site.pass_time(31)
    eventually(lambda: room_of(ana)["seats"][0]["missed"] == 1)
    deal([ana, ben])
    fold(ana)
    eventually(lambda: room_of(ana)["seats"][0]["missed"] == 0)


def test_bots_fill_seats_and_play_but_start_no_hand_alone(site):
    (ana,) = seat(site, 1)
    for level in ("easy", "normal"):
        ana.call("add_bot", level=level)
    site.pass_time(11)
    assert room_of(ana)["status"] == "waiting"
    hand = deal([ana])
    ana.call("add_bot", level="easy")
    assert room_of(ana)["seats"][3]["playing"] is False
    fold(ana)
    assert ana.event("game_over")["result"]["winners"] in ([1], [2], [1, 2])
    site.pass_time(11)
    assert ana.call("look")["match"]["match"] == hand


def test_a_hand_with_empty_seats_is_recorded_like_any_match(site):
    ana, ben = seat(site, 2, public=True)
    ben.call("take_seat", seat=4)
    watcher = site.connect()
    watcher.call("watch", code=room_of(ana)["code"])
    hand = deal([ana, ben])
    ana.move({"type": "follow"})
    ben.reach(1)
    ben.move({"type": "checkcard"})
    cards = ben.match["view"]["players"][4]["cards"]
    for other in (ana, watcher):
        other.reach(2)
        assert not any(f'"{card}"' in frame for frame in other.received for card in cards)
    assert all(each is None or each["cards"] is None for each in ana.match["view"]["players"])
    fold(ben)

    assert "seat 0 won" in verify(site.api("GET", f"matches/{hand}/log/").content)
    replay = site.api("GET", f"matches/{hand}/replay/?seat=4").json()
    assert replay["frames"][2]["view"]["players"][4]["cards"] == cards
    assert site.api("GET", f"matches/{hand}/replay/?seat=1").status_code == 400
    table = site.api("GET", "matches/export/?game=jinhua&format=csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(table))
    assert [row[f"seat{n}_coins"] for n in (0, 1, 4)] == ["50", "", "-50"]


def test_what_a_table_cannot_be_is_refused(site):
    ana = site.player("ana")
    for options in ({"deck": "tarot"}, {"deck": 7}, {"rated": True}, {"turn_seconds": None}):
        assert ana.refused("create_room", game="jinhua", options=options) == (400, "bad_request")
    assert ana.refused("queue", game="jinhua") == (409, "no_queue")


def test_two_who_fall_out_are_not_dealt_in_together_and_hold_up_nobody(site):
    ana, ben, cy, dee = seat(site, 4)
    for player in (cy, dee):
        player.call("ready")
    assert cy.api("PUT", f"blocks/{dee.name}/").status_code == 204
    for player in (ana, ben):
        player.call("ready")
    assert dee.refused("ready") == (403, "blocked")
    site.pass_time(10)
    assert [player["seat"] for player in ana.call("look")["match"]["players"]] == [0, 1, 2]


def test_whoever_blocks_is_dealt_in_and_neither_loses_their_seat(site):
    pest, other, blocker = seat(site, 3)
    pest.call("ready")
    blocker.api("PUT", f"blocks/{pest.name}/")
    pest.api("PUT", f"blocks/{blocker.name}/")  # to hit back changes nothing
    for _ in range(3):
        room = room_of(pest)
        assert (room["seats"][0]["ready"], "ready" in room["prompt"]) == (False, False)
        blocker.call("ready")
        other.call("ready")  # with no countdown for the one who cannot play
        dealt([other, blocker])
        assert [player["seat"] for player in other.match["players"]] == [1, 2]
        fold(other)
        site.run_jobs()
    assert [each and each["missed"] for each in room_of(other)["seats"][:3]] == [0, 0, 0]
    assert pest.refused("ready") == (403, "blocked")
    blocker.call("leave_room")
    deal([pest, other])


def test_nobody_who_has_gone_is_dealt_in(site):
    ana, ben, cy = seat(site, 3)
    ana.call("ready")
    ben.call("ready")
    site.disconnect(ana)
    assert (room_of(ben)["starts_in_ms"], room_of(ben)["seats"][0]["ready"]) == (None, False)
    site.pass_time(11)
    assert room_of(ben)["status"] == "waiting"
    cy.call("ready")
    site.restart()
    site.pass_time(11)
    assert room_of(site.connect(ben.sign_in))["status"] == "waiting"


def test_an_absent_host_makes_way_even_if_no_hand_can_start(site):
    ana, ben = seat(site, 2)
    deal([ana, ben])
    site.disconnect(ana)
    site.pass_time(31)
    assert room_of(ben)["host"] == ana.name
    site.pass_time(300)
    assert ben.call("add_bot", level="easy")["room"]["host"] == ben.name


def test_an_absent_host_gives_up_a_public_table_before_its_first_hand_too(site):
    (ana, ben), (private_host, friend) = seat(site, 2, public=True), seat(site, 2)
    for host in (ana, private_host):
        site.disconnect(host)
    site.pass_time(61)
    room = room_of(ben)
    assert (room["host"], room["seats"][0]["username"]) == (ben.name, ana.name)
    site.pass_time(240)
    assert room_of(ben)["seats"][0] is None
    room = room_of(friend)
    assert room["host"] == room["seats"][0]["username"] == private_host.name

    ben.call("add_bot", level="easy")
    ben.call("leave_room")
    assert friend.call("rooms")["rooms"] == []


def test_a_host_who_never_gets_ready_gives_up_a_public_table_to_somebody_who_is(site):
    ana, ben = seat(site, 2, public=True)
    site.pass_time(301)
    ben.call("ready")
    site.pass_time(200)
    assert room_of(ben)["host"] == ana.name
    site.pass_time(101)
    assert ben.call("add_bot", level="easy")["room"]["host"] == ben.name


def test_nobody_waits_for_a_player_whose_last_hand_goes_on_and_they_miss_nothing(site):
    ana, ben, cy = seat(site, 3, options={"turn_seconds": 600})
    deal([ana, ben, cy])
    fold(cy)
    dee, eve = seat(site, 2)
    cy.call("join_room", code=room_of(dee)["code"])
    cy.call("ready")
    for _ in range(2):
        deal([dee, eve])
        fold(dee)
        site.run_jobs()
    own = room_of(cy)["seats"][2]
    assert (own["ready"], own["in_other_match"], own["missed"]) == (True, True, 0)

    dee.call("ready")
    site.pass_time(11)
    fold(ana)
    site.run_jobs()
    assert not room_of(eve)["seats"][2]["in_other_match"]
    assert room_of(eve)["status"] == "waiting"  # Eve's countdown has only now begun
    site.pass_time(10)
    dealt([dee, cy])


def test_a_hand_that_was_played_forgives_a_missed_one_after_a_change_of_seat(site):
    ana, ben, cy = seat(site, 3)
    ben.call("ready")
    cy.call("ready")
    site.pass_time(10)
    fold(ben)
    eventually(lambda: room_of(ana)["seats"][0]["missed"] == 1)
    deal([ana, ben, cy])
    fold(ana)
    ana.call("take_seat", seat=5)
    fold(ben)
    eventually(lambda: room_of(ana)["seats"][5]["missed"] == 0)


def test_standing_up_may_start_a_hand_that_allows_no_spectators(site):
    ana, ben, cy = seat(site, 3, options={"spectators": False})
    ben.call("ready")
    assert "start_game" in room_of(ana)["prompt"]
    ana.call("ready")
    assert cy.call("unseat")["room"]["status"] == "playing"
    assert room_of(cy) is None


def test_two_who_lose_one_hand_have_no_result_between_them(site):
    ana, ben, cy = seat(site, 3)
    deal([ana, ben, cy])
    fold(ana, ben)
    assert ana.api("GET", f"users/{ben.name}/").json()["head_to_head"] == []
    (against_winner,) = ana.api("GET", f"users/{cy.name}/").json()["head_to_head"]
    assert (against_winner["played"], against_winner["wins"]) == (1, 1)
