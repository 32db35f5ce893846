"""Best of three or five."""

import pytest

from battlecards.moderation.actions import void_match
from games import catalog
from games.interface import Result
from matches.models import Match
from tests.rooms.play.brittle import Brittle
from tests.support.challenges import id_of
from tests.support.client import both_move, start_match


@pytest.fixture
def code(pair):
    return start_match(*pair, options={"best_of": 3}, public=True)


def told(series, *players):
    """The status, these players' wins, and the id of the winner."""
    wins = {each["user_id"]: each["wins"] for each in series["players"]}
    winner = None if series["winner"] is None else series["players"][series["winner"]]["user_id"]
    return series["status"], [wins.get(id_of(player)) for player in players], winner


def standing(*players):
    return told(players[0].call("look")["room"]["series"], *players)


def lose(loser, *others):
    loser.call("give_up")
    for player in (loser, *others):
        player.event("game_over")


def go_on(*players):
    for player in players:
        player.call("ready")
    return [player.event("game_start")["seat"] for player in players]


@pytest.mark.parametrize("processes", [2])
def test_the_score_follows_the_players_until_one_has_won_and_ready_begins_anew(site, pair, code):
    ada, bea = pair
    fan = site.connect()
    assert told(fan.call("watch", code=code)["room"]["series"], *pair)[:2] == ("under_way", [0, 0])
    lose(bea, ada)
    assert standing(ada, bea) == ("under_way", [1, 0], None)
    assert "start_game" not in ada.call("look")["room"]["prompt"]
    assert ada.refused("start_game") == (409, "not_ready")

    assert go_on(ada, bea) == [1, 0]
    lose(ada, bea)
    assert go_on(ada, bea) == [0, 1]
    assert standing(ada, bea) == ("under_way", [1, 1], None)
    lose(ada, bea, fan)
    won = ("finished", [1, 2], id_of(bea))
    assert standing(ada, bea) == won
    assert told(ada.call("rooms")["rooms"][0]["series"], *pair) == won
    fan.event("room_changed", lambda args: told(args["room"]["series"], *pair) == won)

    assert go_on(ada, bea) == [1, 0]
    assert standing(ada, bea) == ("under_way", [0, 0], None)


def test_the_first_news_of_a_waiting_room_has_the_result_in_its_score(pair, code):
    pair[0].call("give_up")
    for player in pair:
        room = player.event("room_changed", lambda args: args["room"]["status"] == "waiting")
        assert told(room["room"]["series"], *pair) == ("under_way", [0, 1], None)


def test_a_room_without_a_series_has_none_and_a_new_one_has_no_score(pair):
    ada, bea = pair
    assert ada.call("create_room")["room"]["series"] is None
    room = bea.call("create_room", options={"best_of": 5}, start="host")["room"]
    new = {"best_of": 5, "status": "new", "players": [], "draws": 0, "winner": None}
    assert room["series"] == new
    bea.call("add_bot", level="easy")
    bea.call("start_game")
    assert bea.call("look")["room"]["series"]["status"] == "under_way"


def test_the_score_outlasts_a_restart_and_a_new_name(site, pair, code):
    ada, bea = pair
    lose(bea, ada)
    go_on(ada, bea)
    lose(bea, ada)
    site.restart()
    ada, bea = site.connect(ada.sign_in), site.connect(bea.sign_in)
    site.run_jobs()
    account = {"username": "Ada", "password": "a long way from home"}
    assert ada.api("POST", "auth/upgrade/", account).is_success
    assert standing(bea, ada) == ("finished", [0, 2], id_of(ada))


class Truce(Brittle):
    """Its first move draws it."""

    name, seats = "truce", 2

    def resign(self, state, seat, reason):
        state["loser"] = seat
        return []

    def result(self, state):
        if "loser" in state:
            return Result((1 - state["loser"],), "gave_up")
        return Result((), "level") if state["count"] else None


def test_a_draw_uses_up_a_match(plug_in, pair):
    ada, bea = pair
    catalog.register(Truce())
    start_match(ada, bea, game="truce", options={"best_of": 3})
    ada.move()
    assert [player.event("game_over")["result"]["winners"] for player in pair] == [[], []]
    assert go_on(ada, bea) == [1, 0]
    lose(ada, bea)
    go_on(ada, bea)
    lose(bea, ada)
    assert standing(ada, bea) == ("finished", [1, 1], None)
    assert ada.call("look")["room"]["series"]["draws"] == 1


def test_a_voided_match_is_played_again_from_the_same_seats(site):
    ada, bea = site.player("Ada"), site.player("Bea")
    start_match(ada, bea, options={"best_of": 3, "rated": True})
    lose(bea, ada)  # before anybody has moved
    assert standing(ada, bea) == ("under_way", [0, 0], None)
    assert go_on(ada, bea) == [0, 1]
    both_move(ada, bea)
    lose(bea, ada)
    assert go_on(ada, bea) == [1, 0]
    lose(ada, bea)
    assert go_on(ada, bea) == [1, 0]
    assert standing(ada, bea) == ("under_way", [1, 0], None)


@pytest.mark.parametrize("which", [0, 1])
def test_an_annulled_match_leaves_the_score_and_reopens_the_series(site, mod, pair, code, which):
    ada, bea = pair
    lose(bea, ada)
    go_on(ada, bea)
    lose(bea, ada)
    assert standing(ada, bea) == ("finished", [2, 0], id_of(ada))
    bea.call("ping")
    bea.events.clear()
    void_match(mod.user, Match.objects.order_by("pk")[which])
    site.run_jobs()
    assert told(bea.event("room_changed")["room"]["series"], *pair) == ("under_way", [1, 0], None)
    go_on(ada, bea)
    lose(bea, ada)
    assert standing(ada, bea) == ("finished", [2, 0], id_of(ada))


def test_leaving_or_changing_seats_changes_neither_the_score_nor_who_moves_first(pair, code):
    ada, bea = pair
    lose(bea, ada)
    bea.call("leave_room")
    assert standing(ada, bea) == ("under_way", [1, 0], None)
    ada.call("take_seat", seat=1)
    assert bea.call("join_room", code=code)["room"]["seat"] == 0
    assert go_on(ada, bea) == [1, 0]
    assert standing(ada, bea) == ("under_way", [1, 0], None)


def test_another_opponent_begins_another_series(site, pair, code):
    ada, bea, cem = *pair, site.player()
    lose(ada, bea)
    bea.call("queue")
    assert cem.call("join_room", code=code)["room"]["series"]["status"] == "new"
    go_on(ada, cem)
    lose(cem, ada)
    assert standing(ada, bea, cem) == ("under_way", [1, None, 0], None)
    cem.call("queue")
    assert cem.event("game_start")["match"] == bea.event("game_start")["match"]
    assert cem.call("look")["room"]["series"] is None


def test_a_bot_is_always_ready_and_is_known_by_its_level(site):
    ada = site.player()
    ada.call("create_room", options={"best_of": 3})
    ada.call("add_bot", level="easy")
    ada.event("game_start")
    lose(ada)
    ada.call("clear_seat", seat=1)
    assert ada.call("add_bot", level="normal")["room"]["series"]["status"] == "new"
    ada.call("clear_seat", seat=1)
    ada.call("add_bot", level="easy")
    assert go_on(ada) == [1]
    lose(ada)
    series = ada.call("look")["room"]["series"]
    assert series["players"][series["winner"]] == {"user_id": None, "level": "easy", "wins": 2}


def test_a_series_counts_once_towards_the_usual_game(pair):
    ada, bea = pair
    for room in ({"game": "heroes"}, {"game": "heroes"}, {"options": {"best_of": 5}}):
        start_match(ada, bea, **room)
        lose(bea, ada)
    for _ in range(2):
        go_on(ada, bea)
        lose(bea, ada)
    assert ada.call("usual_game")["usual"]["game"] == "heroes"
    go_on(ada, bea)
    usual = ada.call("usual_game")["usual"]
    assert (usual["game"], usual["options"]["best_of"]) == ("elemental", 5)
