import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import Report, User
from battlecards.storage import removed_games
from rooms.realtime.time import DatabaseTime
from tests.support.client import PASSWORD
from tests.support.moderation import Staff
from tests.support.tournaments import Cup, outcome
from tournaments.models import Tournament

NAME, REASON = "<b>Rude</b> cup", "A rude reason"
MODEL = "tournaments/tournament"


@pytest.fixture
def cup(site):
    cup = Cup(site.player("Olga"), [site.player("Ann"), site.player("Ben")], name=NAME, rounds=2)
    cup.start()
    assert cup.do("corrections", round=1, number=1, outcome="draw", reason=REASON) == 200
    cup.pk = Tournament.objects.get().pk
    return cup


def report(player, **fields):
    return outcome(player.api("POST", "reports/", {"reason": "abuse"} | fields))


def test_a_moderator_hides_shows_and_cancels_once_however_often_they_press(cup):
    staff = Staff()
    for term in (cup.id, "rude", "olg"):
        assert f'href="/t/{cup.id}"' in staff.get(f"{MODEL}/", q=term).text
    assert cup.id not in staff.get(f"{MODEL}/", q="chess").text
    assert REASON in staff.get(f"{MODEL}/{cup.pk}/change/").text
    for action, name, status in (
        ("hide", None, "running"),
        ("show", NAME, "running"),
        ("cancel", NAME, "cancelled"),
    ):
        before = cup.read()["version"]
        staff.act(MODEL, action, cup.pk)
        assert "already" in staff.told(staff.act(MODEL, action, cup.pk))[0]
        found = cup.read()
        assert (found["name"], found["status"], REASON in str(found)) == (name, status, bool(name))
        assert found["version"] > before
    assert found["cancelled_because"] == "moderator"
    assert list(LogEntry.objects.order_by("pk").values_list("object_repr", "change_message")) == [
        (cup.id, "Hid its name and reasons"),
        (cup.id, "Showed its name and reasons"),
        (cup.id, "Cancelled"),
    ]


def test_only_the_owner_acts_on_a_tournament_by_staff(cup):
    User.objects.filter(username="Olga").update(is_staff=True)
    moderator = Staff()
    for action in ("hide", "cancel"):
        assert "only the owner" in Staff.told(moderator.act(MODEL, action, cup.pk))[0]
    assert (cup.read()["name"], cup.read()["status"]) == (NAME, "running")
    Staff("Owner", owner=True).act(MODEL, "cancel", cup.pk)
    assert cup.read()["status"] == "cancelled"


def test_a_report_copies_the_name_and_reasons_until_their_author_is_deleted(cup):
    ann, staff = cup.players["Ann"], Staff()
    assert report(ann, tournament="a" * 16) == "not_found"
    assert report(cup.organiser, tournament=cup.id) == "bad_request"
    assert report(ann, tournament=cup.id) == 201
    made = Report.objects.get()
    assert made.user.username == "Olga"
    assert made.tournament_text == f"{NAME}\nBoard 1 of round 1: {REASON}"
    page = staff.get(f"accounts/report/{made.pk}/change/").text
    assert all(part in page for part in ("&lt;b&gt;Rude", REASON, "Cancel the tournament"))

    cup.organiser.api("POST", "me/delete/", {"password": PASSWORD}).raise_for_status()
    assert "Rude" not in staff.get(f"accounts/report/{made.pk}/change/").text
    assert report(ann, tournament=cup.id) == "player_not_found"
    assert staff.told(staff.act(MODEL, "cancel", cup.pk)) == [f"Cancelled the tournament {cup.id}."]


def test_a_line_is_evidence_only_for_those_who_could_read_it(site, cup):
    ann, ben, stranger = *cup.players.values(), site.player("Sam")
    stranger.call("shout", text="In the hall")
    ann.call("say_in_tournament", tournament=cup.id, text="Hello")
    ben.call("say_in_tournament", tournament=cup.id, text="Go away")
    line = ann.call("open_tournament", tournament=cup.id)["lines"][-1]["id"]

    def quoted(player, **fields):
        assert report(player, username="Ben", **fields) == 201
        return [quote.text for quote in Report.objects.latest("pk").quotes.all()]

    assert report(stranger, username="Ben", line=line) == "bad_request"
    assert quoted(stranger) == []
    assert quoted(stranger, line=line, tournament=cup.id) == ["Hello", "Go away"]
    assert quoted(ann) == quoted(ann, line=line) == ["Hello", "Go away"]
    assert not Report.objects.exclude(tournament="").exists()

    staff = Staff()
    assert f"The tournament {cup.id}" in staff.get("rooms/line/").text
    staff.act("rooms/line", "hide", line)
    assert len(ann.call("open_tournament", tournament=cup.id)["lines"]) == 1


def test_the_tournaments_of_a_removed_game_are_noticed_and_cancelled(site):
    olga = site.player("Olga")
    gone, kept = Cup(olga), Cup(olga)
    site.run_jobs()
    site.stop()
    Tournament.objects.filter(public_id=gone.id).update(game="brittle")
    assert removed_games.in_use() == ["brittle"]
    assert [removed_games.cancel_tournaments(DatabaseTime()) for _ in range(2)] == [1, 0]
    assert removed_games.in_use() == []
    causes = dict(Tournament.objects.values_list("public_id", "cancelled_because"))
    assert causes == {gone.id: "unplayable", kept.id: ""}
