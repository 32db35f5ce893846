from datetime import datetime, timedelta

from django.db.models import F

from accounts.models import SignIn
from tests.support.client import start_match


def with_token(site, owner):
    made = owner.api("POST", "tokens/", {"name": "my bot"})
    assert made.status_code == 201
    return made.json(), site.connect(owner.sign_in | {"access": made.json()["token"]})


def test_a_token_plays_and_reads_until_it_is_revoked(site):
    ada = site.player("Ada")
    made, program = with_token(site, ada)
    assert program.greeting["user"]["username"] == "Ada"
    assert made["token"][3:] not in str(list(SignIn.objects.values()))
    listed = ada.api("GET", "tokens/")
    assert [token["name"] for token in listed.json()["results"]] == ["my bot"]
    assert made["token"] not in listed.text

    SignIn.objects.filter(pk=made["id"]).update(last_used_at=F("last_used_at") - timedelta(99))
    site.run_jobs()
    assert program.api("GET", "me/").json()["username"] == "Ada"
    assert site.player("Eve").api("DELETE", f"tokens/{made['id']}/").status_code == 404
    assert ada.api("DELETE", f"tokens/{made['id']}/").status_code == 204
    assert program.close_code() == 4401
    assert program.api("GET", "me/").status_code == 401
    assert ada.call("ping") == {}


def test_a_token_has_no_last_use_until_its_first(site):
    ada = site.player("Ada")
    used, unused = (ada.api("POST", "tokens/").json() for _ in range(2))
    assert used["last_used_at"] is None
    site.api("GET", "me/", token=used["token"])
    site.run_jobs()
    listed = {
        each["id"]: each["last_used_at"] for each in ada.api("GET", "tokens/").json()["results"]
    }
    assert datetime.fromisoformat(listed[used["id"]]) >= datetime.fromisoformat(used["created_at"])
    assert listed[unused["id"]] is None


def test_a_token_cannot_change_its_account(site):
    made, program = with_token(site, site.player("Ada"))
    for method, route in [
        *(("POST", route) for route in ("tokens/", "me/bot/", "auth/upgrade/")),
        ("DELETE", f"tokens/{made['id']}/"),
    ]:
        assert program.api(method, route).json()["code"] == "token_not_allowed"
    assert site.api("POST", "auth/refresh/", {"refresh": made["token"]}).status_code == 401


def test_tokens_are_for_registered_users_and_twenty_at_most(site):
    assert site.player().api("POST", "tokens/").json()["code"] == "registered_only"
    ada = site.player("Ada")
    assert [ada.api("POST", "tokens/").status_code for _ in range(21)] == [201] * 20 + [400]


def test_a_bot_account_is_labelled_and_kept_out_of_the_queue(site):
    engine, person = site.player("Engine"), site.player()
    assert engine.api("POST", "me/bot/").json()["bot"] is True
    assert engine.refused("queue") == (403, "people_only")
    start_match(engine, person)
    seen = person.call("look")
    assert [seat["bot"] for seat in seen["room"]["seats"]] == [True, False]
    assert [player["bot"] for player in seen["match"]["players"]] == [True, False]
