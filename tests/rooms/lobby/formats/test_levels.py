import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import SiteSettings
from matches import campaign
from matches.models import Match
from matches.verify import verify
from tests.games.campaign.lines import LINES
from tests.support.client import PASSWORD

TUTORIAL = "warbands_tutorial"


def win(player, number, **game):
    player.heard("game_start")
    player.events.clear()  # another tab may have started a level too
    player.call("start_level", level=number, **game)
    match = player.event("game_start")["match"]
    while not player.match["result"]:
        if player.match["prompt"]:
            view, prompt = player.match["view"], player.match["prompt"]
            player.move(view["level"]["hint"]["action"] if game else LINES[number](view, prompt))
        elif player.match["turn"] is None:
            player.event("game_over", lambda over: over["match"] == match)
        else:
            player.receive()
    assert player.match["result"]["winners"] == [0]
    return player.match["players"][0]["experience"]


def states(player, **game):
    return [(level["won"], level["open"]) for level in player.call("campaign", **game)["levels"]]


def test_levels_open_one_by_one_and_reward_their_first_win_through_an_upgrade(site):
    ana = site.player()
    assert states(ana) == states(site.connect()) == [(False, True)] + [(False, False)] * 7
    assert ana.refused("start_level", level=2) == (403, "level_locked")
    assert ana.refused("start_level", level=0) == (400, "bad_request")

    earned = [win(ana, number) for number in range(1, 8)]
    assert earned == [level["experience"] for level in ana.call("campaign")["levels"][:7]]
    assert win(ana, 1) == 0
    assert "Verified" in verify(ana.api("GET", f"matches/{ana.match['match']}/log/").content)

    upgraded = ana.api("POST", "auth/upgrade/", {"username": "ana", "password": PASSWORD}).json()
    ana = site.connect(upgraded)
    assert states(ana) == [(True, True)] * 7 + [(False, True)]
    profile = ana.api("GET", "me/").json()
    assert (profile["levels_won"], profile["experience"]) == (7, sum(earned))


def test_a_level_has_no_clock_and_can_be_restarted_or_left_at_any_time(site):
    ana = site.player()
    for way_out, args in (("start_level", {"level": 1}), ("leave_room", {}), ("create_room", {})):
        ana.call("start_level", level=1)
        match = ana.call("look")["match"]
        assert match["clock"] is None
        ana.call(way_out, **args)
        over = ana.event("game_over", lambda over, match=match: over["match"] == match["match"])
        assert over["result"]["reason"] == "voided"
    assert not any(won for won, _ in states(ana))


def test_a_level_cannot_be_won_by_changing_its_seats_or_its_options(site, pair):
    ana, ben = pair
    code = ana.call("start_level", level=1)["code"]
    assert ben.refused("watch", code=code) == (403, "no_spectators")
    assert ana.refused("claim_win") == (409, "opponent_present")
    ana.call("give_up")
    assert ben.refused("join_room", code=code) == (409, "room_full")
    assert ana.refused("clear_seat", seat=1) == ana.refused("unseat") == (409, "game_started")
    ana.call("ready")
    assert ana.call("look")["match"]["seat"] == 0
    assert ben.refused("create_room", game="campaign", options={"level": 8}) == (400, "bad_request")
    assert "level" not in ben.call("create_room", options={"level": 8})["room"]["options"]
    assert not any(won for won, _ in states(ana))


def test_an_owner_can_withhold_the_campaign(site):
    SiteSettings.objects.create(withheld_games=["campaign"])
    ana = site.player()
    assert ana.call("campaign") == {"levels": []}
    assert ana.refused("start_level", level=1) == (403, "game_not_offered")


def test_an_annulment_takes_back_a_level_unless_it_was_won_again(site, mod):
    ana = site.player()
    earned = [win(ana, number) for number in (1, 1, 2)]
    first, again, second = Match.objects.order_by("pk")

    def annul(match):
        mod.act("matches/match", "void", match.pk)
        me = ana.api("GET", "me/").json()
        return states(ana)[:3], me["won_levels"], me["experience"]

    won, next_up, locked = (True, True), (False, True), (False, False)
    assert annul(first) == ([won, won, next_up], [1, 2], sum(earned))
    assert annul(again) == ([next_up, won, next_up], [2], earned[2])
    assert annul(second) == ([next_up, locked, locked], [], 0)
    assert win(ana, 1) == earned[0]


def test_the_tutorial_keeps_its_own_progress_through_an_upgrade_and_an_annulment(site, mod):
    ana = site.player()
    assert ana.refused("start_level", game="warbands", level=1) == (400, "bad_request")
    assert ana.refused("campaign", game="nothing") == (400, "bad_request")
    assert ana.refused("start_level", game=TUTORIAL, level=4) == (400, "bad_request")
    assert ana.refused("create_room", game=TUTORIAL) == (400, "bad_request")
    assert win(ana, 1) == 20
    assert ana.refused("start_level", game=TUTORIAL, level=2) == (403, "level_locked")
    assert [win(ana, number, game=TUTORIAL) for number in (1, 1, 2)] == [20, 0, 30]
    assert [player["hero"] for player in ana.match["players"]] == ["Druid", "Pyromancer"]
    assert "Verified" in verify(ana.api("GET", f"matches/{ana.match['match']}/log/").content)

    upgraded = ana.api("POST", "auth/upgrade/", {"username": "ana", "password": PASSWORD}).json()
    ana = site.connect(upgraded)
    assert states(ana, game=TUTORIAL) == [(True, True), (True, True), (False, True)]
    assert len(ana.api("GET", f"matches/?player=ana&game={TUTORIAL}").json()["results"]) == 3

    def annul(match):
        mod.act("matches/match", "void", match.pk)
        me = ana.api("GET", "me/").json()
        assert (me["levels_won"], me["won_levels"]) == (1, [1])
        return me["won_levels_by_game"], me["experience"]

    first, _, second = Match.objects.filter(game=TUTORIAL).order_by("pk")
    assert annul(first) == ({"campaign": [1], TUTORIAL: [1, 2]}, 70)
    assert annul(second) == ({"campaign": [1], TUTORIAL: [1]}, 40)


@pytest.mark.parametrize("withheld", [TUTORIAL, "warbands"])
def test_the_tutorial_is_withheld_by_itself_or_with_warbands(site, client, withheld):
    def teachers():
        return {game["name"]: game["taught_by"] for game in client.get("/").context["games"]()}

    usual = {"elemental": "campaign", "heroes": "campaign", "jinhua": None, "warbands": TUTORIAL}
    assert teachers() == usual
    SiteSettings.objects.create(withheld_games=[withheld])
    ana = site.player()
    assert teachers() == usual | {"warbands": None}
    assert (states(ana, game=TUTORIAL), len(states(ana))) == ([], 8)
    assert ana.refused("start_level", game=TUTORIAL, level=1) == (403, "game_not_offered")


def test_the_tutorials_cards_are_read_like_a_set_but_cannot_be_played_with(site):
    ana = site.player()
    ana.call("start_level", game=TUTORIAL, level=1)
    card_set = ana.call("look")["match"]["view"]["set"]
    address = f"sets/{card_set['id']}/?language=es&version="
    printed = ana.api("GET", f"{address}{card_set['version']}").json()
    cards = {card["name"]: card for card in printed["cards"]}
    assert (printed["titles"]["Swift Hare"], cards["Swift Hare"]["text"]) == (
        "Liebre veloz",
        "Prisa.",
    )
    assert cards.keys() <= printed["titles"].keys()
    assert ana.api("GET", f"{address}99").status_code == 404
    assert ana.refused("create_room", game="warbands", options={"set": card_set["id"]})[0] >= 400


@pytest.mark.django_db
@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans a table this small")
@pytest.mark.parametrize("game", ["campaign", TUTORIAL])
def test_progress_is_read_without_going_through_all_of_a_players_matches(game):
    with CaptureQueriesContext(connection) as queries:
        campaign.levels_won(1, game)
    with connection.cursor() as cursor:
        cursor.execute(f"EXPLAIN QUERY PLAN {queries[0]['sql']}")
        assert "INDEX levels_won" in str(cursor.fetchall())
