from accounts import closing
from accounts.models import User
from tests.support.client import PASSWORD, sign_up


def register(*names):
    return [User.objects.create(username=name) for name in names]


def found(site, text):
    answer = site.api("GET", "users/", params={"q": text})
    assert answer.status_code == 200, answer.text
    return [user["username"] for user in answer.json()["results"]]


def test_the_best_matches_come_first_whatever_the_case_or_accents(site):
    register("Mariana", "Anabel", "Ána", "Anas", "ana", "Diana", "Bo", "Straße", "Ольга", "がく")
    assert found(site, " ANA ") == ["ana", "Ána", "Anas", "Anabel", "Diana", "Mariana"]
    assert found(site, "a\u0301na")[:3] == ["Ána", "ana", "Anas"]
    assert found(site, "STRASS") == ["Straße"]
    assert found(site, "оЛЬ") == ["Ольга"]
    assert found(site, "か") == []


def test_what_is_typed_stays_text_and_has_limits(site):
    register("a_b", "axb", *(f"many{n:02}" for n in range(25)))
    assert found(site, "a_b") == found(site, "_") == ["a_b"]
    for nothing in ("%", "a%b", "\\", "'", "", " ", "\u200b", "\u0301"):
        assert found(site, nothing) == []
    assert found(site, "many") == [f"many{n:02}" for n in range(20)]
    for bad in ("a" * 101, "a\0"):
        assert site.api("GET", "users/", params={"q": bad}).json()["fields"].keys() == {"q"}


def test_guests_and_those_who_are_gone_or_renamed_are_not_found(site, mod):
    guest = site.player()
    banned, renamed = site.player("Zoe"), site.player("Zoé2")
    closing.anonymise(*register("Zoe3"))
    mod.sanction(banned, "ban", browser="")
    mod.sanction(renamed, "rename")
    assert found(site, "zoe") == found(site, "deleted") == found(site, guest.name) == []
    assert len(found(site, "player-")) == 1
    guest.api("POST", "auth/upgrade/", {"username": "Zoë4", "password": PASSWORD})
    assert found(site, "zoe") == ["Zoë4"]


def test_a_search_tells_nothing_of_blocks_or_of_who_is_online(site):
    ada, bea = site.player("Ada"), sign_up(site.url, "Bea")
    ada.api("PUT", "blocks/Bea/")
    answer = site.api("GET", "users/?q=ada", token=bea["access"])
    assert answer.json() == {"results": [ada.sign_in["user"]]}
