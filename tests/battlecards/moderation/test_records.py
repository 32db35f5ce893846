import pytest

from accounts.models import User
from matches.models import Match
from tests.support.client import PASSWORD


@pytest.fixture
def moderator(client, site):
    User.objects.create_superuser("Root", password=PASSWORD)
    assert client.login(username="ROOT", password=PASSWORD)
    return client


def test_the_admin_shows_a_seed_and_a_log_only_once_the_match_is_over(moderator, playing):
    host, guest = playing
    host.move()
    match = Match.objects.get()
    page, seed = f"/admin/matches/match/{match.pk}/change/", bytes(match.seed).hex()
    live = moderator.get(page).text
    assert host.name in live
    assert seed not in live
    assert "card_index" not in live
    guest.call("give_up")
    over = moderator.get(page).text
    assert seed in over
    assert "card_index" in over
    assert moderator.post(page, {"status": "live"}).status_code == 403


def test_the_admin_finds_users_and_their_matches(moderator, playing):
    host, _ = playing
    assert host.match["match"] in moderator.get("/admin/matches/match/", {"q": host.name}).text
    assert host.match["match"] not in moderator.get("/admin/matches/match/", {"q": "Root"}).text
    assert host.name in moderator.get("/admin/accounts/user/").text
    user = host.sign_in["user"]["id"]
    assert host.name in moderator.get(f"/admin/accounts/user/{user}/change/").text


def test_a_name_finds_a_players_latest_matches(moderator, playing, monkeypatch):
    monkeypatch.setattr("battlecards.moderation.admin.matches.LATEST_OF_A_PLAYER", 1)
    host, guest = playing
    first = host.match["match"]
    host.call("give_up")
    for player in playing:
        player.call("ready")
    second = guest.event("game_start")["match"]
    found = moderator.get("/admin/matches/match/", {"q": f" {host.name.upper()} "}).text
    assert (first in found, second in found) == (False, True)
    assert second not in moderator.get("/admin/matches/match/", {"q": "Nobody"}).text


def test_the_admin_adds_users_but_no_second_of_one_name(moderator):
    form = {"usable_password": "true", "password1": PASSWORD, "password2": PASSWORD}
    assert (
        moderator.post("/admin/accounts/user/add/", form | {"username": "Éva"}).status_code == 302
    )
    again = moderator.post("/admin/accounts/user/add/", form | {"username": "éVA"})
    assert "That name is taken." in again.text
