from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import User
from tests.support.client import PASSWORD, sign_up


def register(site, username, password=PASSWORD, **more):
    return site.api("POST", "auth/register/", {"username": username, "password": password, **more})


def test_registering_signs_in_and_stores_an_argon2_hash(site):
    response = register(site, " Ada ", email="ada@example.org")
    assert response.status_code == 201
    sign_in = response.json()
    me = site.api("GET", "me/", token=sign_in["access"]).json()
    assert (me["username"], me["guest"], me["email"]) == ("Ada", False, "ada@example.org")
    assert sign_in["user"]["id"] == me["id"]
    assert User.objects.get().password.startswith("argon2$argon2id$")


def test_a_name_is_one_name_in_any_case_or_form(site):
    sign_up(site.url, "Élodie")
    for spelling in ("élodie", "ÉLODIE", "E\u0301lodie", "Élo\u200bdie", " élodie\n", "Élｏdie"):
        taken = register(site, spelling)
        assert (taken.status_code, taken.json()["fields"]) == (
            400,
            {"username": ["That name is taken."]},
        )
        login = site.api("POST", "auth/login/", {"username": spelling, "password": PASSWORD})
        assert login.json()["user"]["username"] == "Élodie"


def test_names_in_any_script_are_welcome_and_shown_as_typed(site):
    persian, sinhala = "علی\u200cرضا", "ශ්\u200dරී"
    names = ("小明", "अनिल", "अनील", "Ольга", "j.r_2-b", "น้ำ", "Mª", "ｱｷﾗ", "葛\U000e0100城")
    for name in (*names, persian, sinhala):
        assert register(site, name).json()["user"]["username"] == name
    assert register(site, persian.replace("\u200c", "")).status_code == 400
    assert register(site, "A\u200dd\u202ea").json()["user"]["username"] == "Ada"


def test_a_rooms_name_is_shown_as_typed(site):
    ada = site.player("Ada")
    for name in ("Sala nº 1 ½ m²…", "👩\u200d👧 ❤\ufe0f 1\ufe0f\u20e3", "می\u200cخواهم", "ห้องน้ำ"):
        assert ada.call("create_room", name=name, public=True)["room"]["name"] == name
        ada.call("leave_room")


def test_a_look_alike_of_any_players_name_is_refused(site):
    guest = site.player()
    for name in ("Carla", "Bob", "Ольга", "Mia", "Ivan", "MIKE"):
        sign_up(site.url, name)
    for name in (
        "Cаrla",
        "СARLA",
        "Ϲarla",
        "𝐂а𝐫la",
        "CarIa",
        "Car1a",
        "Вob",
        "B0b",
        "Βοb",
        "Oльгa",
        "Mіa",
        "іvan",
        "Mikе",
    ):
        assert "looks too much like" in register(site, name).json()["message"], name
    body = {"username": "Cаrla", "password": PASSWORD}
    assert guest.api("POST", "auth/upgrade/", body).status_code == 400
    assert guest.api("POST", "auth/upgrade/", body | {"username": "Pepa"}).status_code == 200
    assert register(site, "Рера").status_code == 400
    for name in ("Carlá", "Carla2", "Carla_", "Carlo", "Карла", "Mla", "Ольгa2"):
        assert register(site, name).status_code == 201, name


def test_a_bad_field_is_named_with_its_cause(site):
    cases = [
        ({"username": "a"}, "username", "2 to 24"),
        ({"username": "a" * 25}, "username", "2 to 24"),
        ({"username": "Ada L"}, "username", "spaces"),
        ({"username": "<b>Ada"}, "username", "letters"),
        ({"username": "Ad\0a"}, "username", "Null"),
        ({"username": "GUEST-12"}, "username", "guests"),
        ({"username": ["Ada"]}, "username", "string"),
        ({"password": "short"}, "password", "too short"),
        ({"password": "password123"}, "password", "too common"),
        ({"password": "73920174650"}, "password", "numeric"),
        ({"password": "x" * 257}, "password", "256"),
        ({"username": "Bartholomew", "password": "bartholomew1"}, "password", "similar"),
        ({"email": "nowhere"}, "email", "valid"),
    ]
    for change, field, cause in cases:
        response = register(site, **{"username": "Ada", **change})
        assert response.status_code == 400, change
        assert cause in response.json()["fields"][field][0]
    assert not User.objects.exists()


def test_of_several_who_want_one_name_at_once_one_gets_it(site):
    with ThreadPoolExecutor() as pool:
        responses = pool.map(lambda name: register(site, name), ["ada", "Ada", "ADA", "aDa"])
    assert sorted(response.status_code for response in responses) == [201, 400, 400, 400]


def test_a_guest_upgrades_mid_match_and_keeps_seat_socket_and_history(site, playing):
    guest, other = playing
    upgraded = guest.api("POST", "auth/upgrade/", {"username": "Ada", "password": PASSWORD})
    assert upgraded.status_code == 200
    user_id = guest.sign_in["user"]["id"]
    assert upgraded.json()["user"].items() >= {"id": user_id, "guest": False}.items()
    other.event("room_changed", lambda args: args["room"]["seats"][0]["username"] == "Ada")
    assert other.call("look")["match"]["players"][0]["username"] == "Ada"
    site.run_jobs()
    assert guest.move() == 1
    login = site.api("POST", "auth/login/", {"username": "ada", "password": PASSWORD}).json()
    history = site.api("GET", "matches/?player=ada", token=login["access"]).json()
    assert [match["id"] for match in history["results"]] == [guest.match["match"]]


@pytest.mark.parametrize(("who", "status"), [(None, 401), ("Ada", 409)])
def test_only_a_guest_can_upgrade(site, who, status):
    token = who and sign_up(site.url, who)["access"]
    body = {"username": "Grace", "password": PASSWORD}
    assert site.api("POST", "auth/upgrade/", body, token).status_code == status
