import json
from random import Random

import pytest

from matches.models import Match
from matches.verify import verify
from rooms.play import forecasts
from tests.decks.small_set import LINES, WOLVES, build, publish
from tests.support.client import play

END_TURN = {"type": "end_turn"}


@pytest.fixture(autouse=True)
def small_set(site):
    publish()


def dealt(player):
    """The deck lists of the player's latest match, by seat."""
    setup = Match.objects.get(public_id=player.match["match"]).setup
    return [deck["cards"] for deck in setup["decks"]]


def keep_hands(*players):
    for ply, player in enumerate(sorted(players, key=lambda player: player.match["seat"])):
        player.reach(ply)
        player.move({"type": "mulligan", "cards": []})
    for player in players:
        player.reach(2)


def test_a_deck_is_chosen_with_the_seat_and_follows_its_player(site, pair):
    ana, ben = pair
    deck, draft = build(ana), build(ben, {"Imp": 1}, draft=True)
    starters = {each["hero"]: each for each in site.api("GET", "sets/core/").json()["decks"]}
    room = ana.call("create_room", game="warbands", start="ready", deck=deck["id"])["room"]
    assert (room["options"]["set"], room["options"]["turn_seconds"]) == ("core", 75)
    for bad in (deck["id"], deck["code"], draft["id"], "\0"):
        assert ben.refused("join_room", code=room["code"], deck=bad) == (400, "bad_deck")
    assert ben.refused("join_room", code=room["code"], hero="dragon") == (400, "bad_request")
    seats = ben.call("join_room", code=room["code"], hero=" shaman")["room"]["seats"]
    assert [(seat["hero"], seat["deck"]) for seat in seats] == [
        ("Druid", None),
        ("Shaman", starters["Shaman"]["id"]),
    ]

    for lists in (
        [WOLVES, starters["Shaman"]["cards"]],
        [starters["Shaman"]["cards"], {"Imp": 10}],
    ):
        for player in pair:
            player.call("ready")
        ana.event("game_start")
        ana.api("PATCH", f"decks/{deck['id']}/", {"cards": {"Imp": 10}, "hero": "Shaman"})
        assert dealt(ana) == lists
        ana.call("give_up")
    assert [seat["hero"] for seat in ana.call("look")["room"]["seats"]] == ["Shaman", "Shaman"]
    ana.api("DELETE", f"decks/{deck['id']}/")
    assert ana.refused("ready") == ana.refused("start_game") == (400, "bad_deck")


def test_a_deck_that_breaks_before_the_deal_costs_the_seat_and_starts_no_match(site, pair):
    ana, ben = pair
    deck = build(ana)["id"]
    code = ana.call("create_room", game="warbands", deck=deck)["code"]
    publish(without="Spark")
    room = ben.call("join_room", code=code)["room"]
    assert (room["status"], room["seats"][0]) == ("waiting", None)
    site.run_jobs()
    assert ana.event("deck_refused") == {"deck": deck}
    assert ana.refused("take_seat", seat=0) == (400, "bad_deck")
    assert not Match.objects.exists()
    ana.call("take_seat", seat=0, hero="druid")
    assert ana.event("game_start")["view"]["set"] == {"id": "core", "version": 3}


def test_a_bot_plays_its_hosts_deck_and_leaves_if_that_is_deleted(site):
    ana = site.player()
    gone, kept = build(ana)["id"], build(ana, {"Imp": 10})["id"]
    ana.call("create_room", game="warbands", start="host", options={"on_timeout": "bot"})
    ana.call("add_bot", level="normal", deck=gone)
    ana.api("DELETE", f"decks/{gone}/")
    ana.call("start_game")
    assert ana.call("look")["room"]["seats"][1] is None
    ana.call("add_bot", level="normal", deck=kept)
    ana.call("start_game")
    ana.event("game_start")
    assert dealt(ana)[1] == {"Imp": 10}
    for turn_number in (1, 3):  # the mulligan and a turn are played for her
        site.pass_time(76)
        ana.event(
            "game_event",
            lambda frame: (frame["turn"], frame["view"]["turn_number"]) == (0, turn_number),  # noqa: B023
        )
    assert ana.match["clock"]["timeouts"] == [2, 0]


def test_the_queue_drops_a_deleted_deck_and_rates_the_core_set_only(site):
    ana, ben = site.player("ana"), site.player("ben")
    publish(set_id="other")
    for options in ({"set": "other", "rated": True}, {"set": "missing"}):
        assert ana.refused("create_room", game="warbands", options=options)[1] == "bad_request"
    assert (
        ana.refused("queue", game="warbands", deck=build(ana, set="other")["id"])[1] == "bad_deck"
    )

    deck = build(ana)["id"]
    ana.call("queue", game="warbands", deck=deck)
    ana.api("DELETE", f"decks/{deck}/")
    ben.call("queue", game="warbands", hero="shaman")
    site.run_jobs()
    assert ana.event("deck_refused") == {"deck": deck}
    assert [player.call("status")["queued"] for player in (ana, ben)] == [None, "warbands"]

    ana.call("queue", game="warbands", deck=build(ana)["id"])
    for player in (ana, ben):
        player.event("game_start")
    assert dealt(ana)[ana.match["seat"]] == WOLVES
    keep_hands(ana, ben)
    ana.call("give_up")
    profile = ana.api("GET", "me/").json()
    assert [rating["game"] for rating in profile["ratings"]] == ["warbands"]
    assert [record["hero"] for record in profile["hero_records"]] == ["Druid"]
    for query, found in {"hero=druid": 1, "hero=DRUID&player=ana": 1, "hero=scholar": 0}.items():
        assert len(site.api("GET", f"matches/?{query}").json()["results"]) == found


def test_a_list_is_secret_until_the_end_and_outlasts_a_restart_and_a_new_version(
    site, pair, mod, settings
):
    settings.RATE_LIMITS = False
    ana, ben = pair
    # She never plays or overdraws, so nothing shows her cards.
    deck = build(ana, {"Leviathan": 10})
    secrets = "Leviathan", deck["id"], deck["code"]
    code = ana.call("create_room", game="warbands", public=True, deck=deck["id"])["code"]
    ben.call("join_room", code=code, deck=build(ben, {"Wolf": 10})["id"])
    watcher = site.connect()
    watcher.call("watch", code=code)
    for player in pair:
        player.event("game_start")
    keep_hands(ana, ben)
    publish(lines=[line.replace("1 | 2 | 2", "9 | 1 | 1") for line in LINES])
    seen = ben.received + watcher.received

    site.restart()
    ana, ben, watcher = site.connect(ana.sign_in), site.connect(ben.sign_in), site.connect()
    watcher.call("watch", code=code)
    watcher.call("enter_hall")
    match = Match.objects.get()
    routes = ["matches/", "matches/export/", "matches/export/?format=csv", "me/data/"]
    routes += [f"matches/{match.public_id}/{part}" for part in ("", "log/", "replay/")]
    seen += [ben.api("GET", route).text for route in routes]
    for page in ("matches/match/", f"matches/match/{match.pk}/change/", "rooms/room/"):
        answer = mod.get(page)
        assert answer.status_code == 200
        seen.append(answer.text)
    while ben.match["turn"] is not None:
        ben.call("moves")
        mover = (ana, ben)[ben.match["turn"]]
        lively = (action for action in mover.match["prompt"] if action != END_TURN)
        ply = mover.move(next(lively, END_TURN) if mover is ben else END_TURN)
        for client in (ana, ben, watcher):
            client.reach(ply)
    assert ben.event("game_over")["result"] == {"winners": [1], "reason": "life"}
    seen += ben.received + watcher.received
    assert [secret for secret in secrets if secret in "".join(seen)] == []

    replay = ben.api("GET", f"matches/{match.public_id}/replay/").json()
    assert replay["frames"][-1]["view"]["players"][0]["deck_list"] == {"Leviathan": 10}
    assert replay["frames"][-1]["view"]["set"]["version"] == 2
    log = ben.api("GET", f"matches/{match.public_id}/log/")
    assert "Verified" in verify(log.content)
    assert deck["code"] not in log.text + json.dumps(replay)


def test_a_forecast_is_for_the_callers_own_prompt_at_this_ply(pair, monkeypatch):
    monkeypatch.setattr(forecasts, "MOST_CPU_MS", 60_000)
    ana, ben = pair
    code = ana.call("create_room", game="warbands", deck=build(ana, {"Spark": 10})["id"])["code"]
    ben.call("join_room", code=code)
    for player in pair:
        player.event("game_start")
    play(pair, Random(0), moves=2)
    spark = next(action for action in ana.match["prompt"] if action.get("target") == 1)
    (found,) = ana.call("forecast", ply=2, actions=[spark])["forecasts"]
    assert [(change["id"], change["life"]) for change in found["changes"]] == [(1, 6)]
    assert ben.refused("forecast", ply=2, actions=[spark]) == (400, "illegal_action")
    assert ana.refused("forecast", ply=1, actions=[spark]) == (409, "stale_ply")
    assert ana.refused("forecast", ply=2, actions=[spark] * 17) == (400, "bad_request")
    monkeypatch.setattr(forecasts, "MOST_CPU_MS", 0)
    assert ana.call("forecast", ply=2, actions=[spark]) == {"forecasts": [None]}
