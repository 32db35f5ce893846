import pytest

from accounts.models import User
from matches.models import Rating
from tests.support.client import both_move, start_match

RATED = {"rated": True}


@pytest.fixture
def pair(site):
    return site.player("Ada"), site.player("Grace")


def ratings(match):
    return [(p["rating_before"], p["rating_after"], p["provisional"]) for p in match["players"]]


def test_a_rated_room_and_its_rematch_move_both_ratings(site, pair):
    ada, grace = pair
    start_match(*pair, options=RATED)
    assert ada.match["rated"]
    assert ratings(ada.match) == [(1500, None, True)] * 2
    both_move(*pair)
    grace.call("give_up")
    over = ada.event("game_over")
    assert ratings(over) == [(1500, 1662, True), (1500, 1338, True)]
    assert ratings(site.api("GET", f"matches/{over['match']}/").json()) == ratings(over)
    assert ada.refused("start_game") == (409, "not_ready")
    for player in pair:
        player.call("ready")
    assert ratings(ada.event("game_start")) == [(1338, None, True), (1662, None, True)]
    grace.event("game_start")
    both_move(*pair)
    ada.call("give_up")
    mine = ada.api("GET", "me/").json()["ratings"][0]
    assert (mine["game"], mine["matches"], mine["rating"] < 1500) == ("elemental", 2, True)


def test_an_unrated_match_moves_nothing(pair):
    start_match(*pair)
    pair[0].call("give_up")
    assert ratings(pair[0].event("game_over")) == [(None, None, False)] * 2
    assert not Rating.objects.exists()


def test_a_rated_room_needs_a_clock_and_registered_people(site, pair):
    ada, guest = pair[0], site.player()
    assert ada.refused("create_room", options=RATED | {"turn_seconds": None})[0] == 400
    assert guest.refused("create_room", options=RATED) == (403, "registered_only")
    code = ada.call("create_room", options=RATED)["code"]
    assert guest.refused("join_room", code=code) == (403, "registered_only")
    guest.call("watch", code=code)
    assert guest.refused("take_seat", seat=1) == (403, "registered_only")
    assert ada.refused("add_bot", level="easy") == (403, "registered_only")


def test_the_leaderboard_leaves_out_provisional_ratings_and_bots(site, pair):
    for name, rating, deviation, bot in [
        ("Newcomer", 2500, 111, False),
        ("Engine", 2400, 50, True),
        ("Third", 1400, 50, False),
    ]:
        user = User.objects.create(username=name, bot=bot)
        strength = {"rating": rating, "deviation": deviation, "provisional": deviation > 110}
        Rating.objects.create(user=user, game="elemental", **strength)
    for player in pair:
        Rating.objects.create(user_id=player.sign_in["user"]["id"], game="elemental", deviation=111)
    start_match(*pair, options=RATED)
    both_move(*pair)
    pair[0].call("give_up")
    first = site.api("GET", "leaderboard/?game=elemental&page_size=2").json()
    rows = first["results"] + site.api("GET", first["next"]).json()["results"]
    assert [row["username"] for row in rows] == ["Grace", "Ada", "Third"]
