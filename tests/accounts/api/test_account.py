import email
import email.policy
import re
from datetime import timedelta

import pytest
from aiosmtpd.controller import Controller
from django.apps import apps
from django.db.models import F

from accounts.models import Report, Sanction, SignIn, User
from accounts.signing_in import resets
from rooms.models import Line
from tests.support.client import PASSWORD, api, both_move, eventually, sign_up, start_match
from tests.support.serve import free_port

NEW = "quite another phrase"


def log_in(site, password=PASSWORD):
    return site.api("POST", "auth/login/", {"username": "Ada", "password": password})


def test_an_avatar_is_one_of_ours(site):
    guest = site.player()
    assert guest.api("PUT", "me/avatar/", {"avatar": "moth"}).json()["avatar"] == "moth"
    assert guest.api("PUT", "me/avatar/", {"avatar": "../x"}).status_code == 400
    assert site.api("GET", f"users/{guest.name}/").json()["avatar"] == "moth"


def test_a_new_password_needs_the_old_one_and_leaves_only_the_new_sign_in(site):
    ada = site.player("Ada")
    for old, new, field in (("wrong", NEW, "password"), (PASSWORD, "12345678", "new_password")):
        refused = ada.api("POST", "me/password/", {"password": old, "new_password": new})
        assert list(refused.json()["fields"]) == [field]
    changed = ada.api("POST", "me/password/", {"password": PASSWORD, "new_password": NEW}).json()
    assert ada.close_code() == 4401
    assert site.api("GET", "me/", token=changed["access"]).status_code == 200
    assert [log_in(site).status_code, log_in(site, NEW).status_code] == [401, 200]


def test_a_new_address_needs_the_password(site):
    ada, body = site.player("Ada"), {"email": " ada@example.org "}
    assert ada.api("PUT", "me/email/", body | {"password": "wrong"}).status_code == 400
    assert ada.api("PUT", "me/email/", body | {"password": PASSWORD}).status_code == 204
    assert ada.api("GET", "me/").json()["email"] == "ada@example.org"
    assert "example.org" not in site.api("GET", "users/Ada/").text


def test_signing_out_everywhere_ends_every_socket_and_token(site):
    laptop, phone = site.player("Ada"), site.connect(log_in(site).json())
    token = laptop.api("POST", "tokens/").json()["token"]
    assert laptop.api("POST", "auth/logout-everywhere/").status_code == 204
    assert [laptop.close_code(), phone.close_code()] == [4401, 4401]
    assert site.api("GET", "me/", token=token).status_code == 401


@pytest.fixture
def inbox():
    class Inbox(list):
        async def handle_DATA(self, server, session, envelope):
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
            return "250 OK"

    received = Inbox()
    smtp = Controller(received, hostname="127.0.0.1", port=free_port(), ready_timeout=30)
    smtp.start()
    received.url = f"smtp://127.0.0.1:{smtp.port}"
    yield received
    smtp.stop()


@pytest.mark.any_stack
def test_a_forgotten_password_is_reset_once_by_a_mailed_link(launch, inbox):
    site = launch(BATTLECARDS_EMAIL_URL=inbox.url, BATTLECARDS_URL="http://cards.example.org")
    url = site.wait_until_up().url
    account = {"username": "Ada", "password": PASSWORD, "email": "ada@example.org"}
    api(url, "POST", "auth/register/", account)
    for typed in ("nobody@example.org", "ADA@example.org "):
        assert api(url, "POST", "auth/forgot/", {"account": typed}).status_code == 204
    (mail,) = eventually(lambda: inbox)
    assert mail["To"] == "ada@example.org"
    token = re.search(r"http://cards\.example\.org/reset/#(\S+)", mail.get_content())[1]
    body = {"token": token, "new_password": NEW}
    assert api(url, "POST", "auth/reset/", body).json()["user"]["username"] == "Ada"
    assert "token" in api(url, "POST", "auth/reset/", body).json()["fields"]
    assert api(url, "POST", "auth/login/", account | {"password": NEW}).status_code == 200
    assert token not in site.log


def test_without_a_mail_server_the_answer_says_so_and_no_made_up_link_works(site):
    ada, eve = (User.objects.get(pk=sign_up(site.url, n)["user"]["id"]) for n in ("Ada", "Eve"))
    assert site.api("POST", "auth/forgot/", {"account": "Ada"}).json()["code"] == "no_mail"
    eves_proof = resets.path_for(eve).partition(".")[2]
    for token in (f"{ada.pk}.{eves_proof}", f"{ada.pk}.", "².x", "9" * 40 + ".x"):
        body = {"token": token, "new_password": NEW}
        assert site.api("POST", "auth/reset/", body).status_code == 400


def test_deleting_an_account_forfeits_and_leaves_the_opponents_history_whole(site):
    ada, other = site.player("Ada"), site.player()
    start_match(ada, other)
    ada.move()
    ada.call("say", text="my secret")
    assert ada.api("POST", "me/delete/", {"password": "wrong"}).status_code == 400
    assert ada.api("POST", "me/delete/", {"password": PASSWORD}).status_code == 204
    assert ada.close_code() == 4401
    assert other.event("game_over")["result"] == {"winners": [1], "reason": "gave_up"}
    other.event("player_left")
    (record,) = other.api("GET", "matches/").json()["results"]
    assert record["players"][0]["username"].startswith("Deleted-")
    replay = other.api("GET", f"matches/{record['id']}/replay/")
    assert len(replay.json()["frames"]) == 3
    assert '"Ada"' not in replay.text
    assert not Line.objects.exists()
    assert log_in(site).status_code == 401
    assert sign_up(site.url, "Ada")["user"]["id"] != ada.sign_in["user"]["id"]


def test_my_data_holds_my_account_chat_and_matches_and_no_secret(site):
    ada, other = site.player("Ada"), site.player()
    start_match(ada, other)
    ada.call("say", text="¡hola!")
    other.call("say", text="not hers")
    ada.call("give_up")
    start_match(ada, other)
    response = ada.api("GET", "me/data/")
    data = response.json()
    assert data["account"]["username"] == "Ada"
    assert [line["text"] for line in data["chat"]] == ["¡hola!"]
    assert [(m["status"], bool(m["seed"])) for m in data["matches"]] == [
        ("live", False),
        ("finished", True),
    ]
    assert "argon2" not in response.text


def test_only_guests_who_never_played_are_purged_and_only_once_signed_out(site, playing):
    playing[0].call("give_up")
    for player in playing:
        player.call("leave_room")
    sign_up(site.url)
    sign_up(site.url, "Ada")
    User.objects.update(date_joined=F("date_joined") - timedelta(days=40))
    site.run_jobs()
    assert User.objects.count() == 4
    SignIn.objects.update(last_used_at=F("last_used_at") - timedelta(days=31))
    site.run_jobs()
    kept = set(User.objects.values_list("username", flat=True))
    assert kept == {"Ada", playing[0].name, playing[1].name}


def test_a_deleted_account_leaves_no_name_chat_rating_or_coins(site, mod):
    ada, bo = site.player("Adalind"), site.player("Bo")
    start_match(ada, bo, options={"rated": True})
    both_move(ada, bo)
    ada.call("say", text="my secret")
    bo.call("say", text="his words")
    for reporter, other in ((bo, ada), (ada, bo)):
        body = {"username": other.name, "reason": "abuse", "text": f"note {reporter is ada}"}
        reporter.api("POST", "reports/", body)
    bo.api("PUT", "blocks/Adalind/")
    mod.act("rooms/line", "hide", ada.event("say")["id"])
    mod.decide(f"accounts/report/{Report.objects.earliest('pk').pk}", "rename")
    mod.sanction(ada, "mute")
    mod.act("accounts/sanction", "lift", Sanction.objects.get(kind="mute").pk)

    assert ada.api("POST", "me/delete/", {"password": PASSWORD}).status_code == 204
    gone, _ = site.api("GET", f"matches/{bo.event('game_over')['match']}/").json()["players"]
    assert (gone["rating_before"], gone["rating_after"]) == (None, None)
    deleted = gone["username"]
    profile = site.api("GET", f"users/{deleted}/").json()
    assert (profile["ratings"], profile["rating_history"], profile["coins"]) == ([], [], 0)
    assert site.api("GET", f"users/{deleted}/coins/").json()["results"] == []
    listed = site.api("GET", "leaderboard/?provisional=true").json()["results"]
    assert [(row["username"], row["rating"]) for row in listed] == [("Bo", 1662)]
    stored = str([list(model.objects.values()) for model in apps.get_models()]).lower()
    assert [word for word in ("adalind", "my secret", "note true") if word in stored] == []
    assert "his words" in stored
    assert "note false" in stored
