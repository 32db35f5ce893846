import pytest

from tests.support.client import start_match
from tests.support.friends import ask, befriend, listed

NOTHING = {"online": False, "playing": False, "game": None, "watch_code": None, "watch_match": None}
PLAYING = NOTHING | {"online": True, "playing": True, "game": "heroes"}


@pytest.fixture
def club(site):
    """Ada and Bea are friends, and Cy is a stranger to both."""
    ada, bea, cy = (site.player(name) for name in ("Ada", "Bea", "Cy"))
    befriend(ada, bea)
    return ada, bea, cy


def seen(viewer, other):
    row = listed(viewer)[other.name]
    return {field: row[field] for field in NOTHING}


def test_only_a_friend_sees_who_is_online_or_playing(site, club):
    ada, bea, cy = club
    ask(cy, bea)
    assert seen(ada, bea) == NOTHING | {"online": True}
    start_match(bea, site.player(), game="heroes")
    assert seen(cy, bea) == seen(bea, cy) == NOTHING

    def told():
        routes = ("users/Bea/", "users/?q=Bea", "friends/", "matches/?player=Bea", "leaderboard/")
        return [cy.api("GET", route).json() for route in routes]

    while_online = told()
    second_tab = site.connect(bea.sign_in)
    site.disconnect(bea)
    assert seen(ada, bea)["online"]
    site.disconnect(second_tab)
    assert seen(ada, bea) == NOTHING
    assert told() == while_online


def test_a_public_room_is_watched_by_its_code(club):
    ada, bea, cy = club
    code = start_match(bea, cy, game="heroes", public=True)
    assert seen(ada, bea) == PLAYING | {"watch_code": code}
    assert ada.call("watch", code=code)["match"]["seat"] is None
    cy.call("give_up")
    assert seen(ada, bea) == NOTHING | {"online": True}


def test_a_private_room_is_watched_by_its_match_and_keeps_its_code_and_chat(site, club):
    ada, bea, cy = club
    code = start_match(bea, cy, game="heroes")
    match = bea.match["match"]
    assert seen(ada, bea) == PLAYING | {"watch_match": match}
    assert site.player().refused("open_match", match=match)
    assert ada.call("open_match", match=match)["match"]["seat"] is None
    bea.call("say", text="between us")
    bea.move()
    assert ada.event("game_event")["prompt"] == []
    assert len(ada.call("moves", match=match)["entries"]) == 1
    assert ada.refused("recent_chat", match=match)
    assert ada.refused("say", match=match, text="hello")
    cy.call("give_up")
    ada.event("game_over")
    assert ada.call("final_view", match=match)["view"]
    assert not any(f'"{code}"' in frame or "between us" in frame for frame in ada.received)


@pytest.mark.parametrize("public", [True, False])
@pytest.mark.parametrize("obstacle", ["no spectators", "block"])
def test_a_match_that_is_closed_to_the_friend_is_not_offered(club, public, obstacle):
    ada, bea, cy = club
    if obstacle == "block":
        cy.api("PUT", "blocks/Ada/")
    options = {"spectators": obstacle != "no spectators"}
    start_match(bea, cy, game="heroes", public=public, options=options)
    assert seen(ada, bea) == PLAYING
    assert ada.refused("open_match", match=bea.match["match"])


def test_somebody_whom_the_host_removed_does_not_get_back_in_as_a_friend(club):
    ada, bea, cy = club
    code = cy.call("create_room", game="heroes")["code"]
    ada.call("watch", code=code)
    cy.call("kick", username="Ada")
    bea.call("join_room", code=code)
    bea.event("game_start")
    assert seen(ada, bea) == PLAYING
    assert ada.refused("open_match", match=bea.match["match"]) == (409, "no_match")


def test_ones_own_match_is_not_offered(club):
    ada, bea, _ = club
    start_match(ada, bea, game="heroes")
    assert seen(ada, bea) == PLAYING
