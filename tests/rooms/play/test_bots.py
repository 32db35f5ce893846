import asyncio
import json
from random import Random

import psutil
import pytest

from matches.models import Entry
from rooms.play.bots import Bots
from tests.decks.small_set import build, publish
from tests.support.client import Client, eventually, sign_up, start_match


def against_bot(player, level, **room):
    player.call("create_room", **room)
    seat = player.call("add_bot", level=level)["room"]["seats"][1]
    assert (seat["bot"], seat["level"], seat["connected"], seat["ready"]) == (
        True,
        level,
        True,
        True,
    )
    player.event("game_start")
    return player


def play_on(player, moves=1000):
    chance = Random(1)
    for _ in range(moves):
        player.move(chance.choice(player.match["prompt"]))
        while player.match["turn"] not in (None, player.match["seat"]):
            player.receive()
        if player.match["turn"] is None:
            return


@pytest.fixture
def asleep(monkeypatch):
    """As if the process that should have played the bot had died."""
    monkeypatch.setattr(Bots, "wake", lambda self, match: None)
    return monkeypatch


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_plays_a_whole_match_and_moves_first_in_the_rematch(site, level):
    player = against_bot(site.player(), level)
    play_on(player)
    assert [p["bot"] for p in player.event("game_over")["players"]] == [False, True]
    player.call("ready")
    assert (player.event("game_start")["seat"], player.reach(1)["turn"]) == (1, 1)


def test_adding_and_removing_a_bot_is_for_the_host(pair):
    host, guest = pair
    code = host.call("create_room", start="host")["code"]
    assert host.refused("add_bot", level="brutal") == (400, "bad_request")
    host.call("add_bot", level="easy")
    assert host.refused("add_bot", level="easy") == (409, "room_full")
    host.call("clear_seat", seat=1)
    guest.call("join_room", code=code)
    assert guest.refused("add_bot", level="easy") == (403, "not_host")
    assert guest.refused("clear_seat", seat=0) == (403, "not_host")


def test_a_bots_turn_is_taken_over_after_a_restart(site, asleep):
    player = against_bot(site.player(), "normal")
    player.move()
    asleep.undo()
    site.restart(down_for=5)
    assert site.connect(player.sign_in).reach(2)["turn"] == 0


def test_a_bot_never_loses_on_time(site, asleep):
    player = against_bot(site.player(), "hard")
    player.move()
    site.pass_time(31)
    assert player.reach(2)["clock"]["timeouts"] == [0, 0]
    assert player.match["events"][0]["type"] == "place_card"


def test_a_bot_can_play_a_lost_turn_and_the_timeout_still_counts(site, pair):
    host, guest = pair
    start_match(*pair, options={"on_timeout": "bot"})
    site.pass_time(31)
    frame = guest.reach(1)
    assert [event["type"] for event in frame["events"]] == ["timeout", "place_card", "turn_changed"]
    assert frame["clock"]["timeouts"] == [1, 0]
    assert "card_index" not in json.dumps(frame["events"])
    view = host.reach(1)["view"]
    assert Entry.objects.count() == 1
    site.restart()
    assert site.connect(host.sign_in).match["view"] == view


@pytest.mark.parametrize("limit", ["STAND_IN_EVENTS", "STAND_IN_CPU_SECONDS"])
@pytest.mark.any_stack
def test_a_bot_ends_a_lost_turn_that_would_go_on_and_on(site, pair, monkeypatch, limit):
    monkeypatch.setattr("rooms.play.deadlines.STAND_IN_CPU_SECONDS", 600)
    monkeypatch.setattr(f"rooms.play.deadlines.{limit}", 9 if limit == "STAND_IN_EVENTS" else -1)
    text = "Deal 1 damage to the enemy hero and return this to its owner's hand."
    publish(lines=[f"Yoyo | creature | 0 | 0 | 1 | | | {text}"], life=99)
    start_match(*pair, game="warbands", options={"on_timeout": "bot"})
    for ply, player in enumerate(pair):
        player.reach(ply)
        player.move({"type": "mulligan", "cards": []})
    site.pass_time(76)
    frame = pair[1].reach(3)
    told = [event["type"] for event in frame["events"]]
    assert (frame["turn"], told.count("play_card")) == (1, 3 if limit == "STAND_IN_EVENTS" else 0)


@pytest.mark.any_stack
def test_hard_thinks_in_a_process_that_is_replaced_and_ends_with_the_server(serve):
    def thinkers():
        children = psutil.Process(serve.process.pid).children()
        return [c for c in children if "spawn_main" in " ".join(c.cmdline())]

    player = against_bot(Client(serve.url, sign_up(serve.url)), "hard")
    play_on(player, moves=1)
    (first,) = thinkers()
    first.kill()
    play_on(player, moves=3)
    (second,) = thinkers()
    assert player.match["clock"]["timeouts"] == [0, 0]
    serve.kill()
    eventually(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)


@pytest.mark.any_stack
def test_hard_stops_searching_when_its_turn_has_taken_long(site, monkeypatch):
    searched_in = []

    async def slow_search(self, game, sight):
        searched_in.append(sight.view["turn_number"])
        await asyncio.sleep(0.1)  # longer than the turn may search, on any machine
        return sight.prompt[0]

    monkeypatch.setattr("rooms.play.bots.SEARCHING_MS", 1)
    monkeypatch.setattr(Bots, "_search", slow_search)
    publish(lines=["Dart | spell | 0 | | | | | Deal 4 damage to the enemy hero."], life=30)
    player = site.player()
    deck = build(player, {"Dart": 10})["id"]
    player.call("create_room", game="warbands", deck=deck)
    player.call("add_bot", level="hard", deck=deck)
    player.event("game_start")
    for action in ({"type": "mulligan", "cards": []}, {"type": "end_turn"}, {"type": "end_turn"}):
        player.move(action)
        while player.match["turn"] == 1:
            player.receive()

    assert searched_in == [0, 2, 4]  # each turn has an allowance of its own
    assert player.match["view"]["players"][0]["life"] == 2  # quick moves threw the other darts
