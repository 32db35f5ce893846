import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps

from decks import plays
from decks.balance import reports
from decks.models import BalanceReport, SetVersion, StoredSet
from tests.decks.authors import begin_match, change, end_match, make_set, play_match, refusal
from tests.decks.small_set import WOLVES, build
from tests.support.client import PASSWORD


def everything_stored():
    return str([list(model.objects.values()) for model in apps.get_models()])


def add_balance_report(set_id):
    version = SetVersion.objects.get(set=set_id, number=1)
    owner = version.set.owner
    BalanceReport.objects.create(version=version, owner=owner, state="failed", games_planned=1)


def versions(site, set_id, *numbers):
    return [site.api("GET", f"sets/{set_id}/?version={number}").status_code for number in numbers]


@pytest.mark.parametrize("whole_account", [False, True])
def test_deleting_keeps_only_what_matches_and_other_peoples_decks_need(site, whole_account):
    ana, ben, cat, waiting = site.player("Ana"), site.player(), site.player(), site.player()
    beasts = make_set(ana, "Menagerie", listed=True)
    add_balance_report(beasts)
    yesterday = play_match(beasts, ana, ben, plies=2)
    replay = site.api("GET", f"matches/{yesterday}/replay/").json()["frames"]
    cards = site.api("GET", f"sets/{beasts}/").json()["cards"]
    change(ana, beasts, rows=[{"row": 5, "name": "Unplayed"}])
    change(ana, beasts, rows=[{"row": 5, "name": "Bull"}])
    begin_match(beasts, ben, cat)
    change(ana, beasts, rows=[{"row": 5, "name": "Unplayed"}])
    waiting.call("create_room", game="warbands", options={"set": beasts})
    build(ana, set=beasts, name="Unplayed"), build(ben, set=beasts)
    draft_only = ana.api("POST", "drafts/", {"name": "Unplayed"}).json()["id"]

    if whole_account:
        ben.api("POST", "reports/", {"set": beasts, "reason": "other"}).raise_for_status()
        assert ana.api("POST", "me/delete/", {"password": PASSWORD}).status_code == 204
    else:
        assert refusal(ben.api("DELETE", f"sets/{beasts}/")) == (404, "not_found")
        answers = [ana.api("DELETE", f"sets/{each}/") for each in (beasts, beasts, draft_only)]
        assert [answer.status_code for answer in answers] == [204, 404, 204]

    assert [word for word in ("Menagerie", "Unplayed") if word in everything_stored()] == []
    assert not StoredSet.objects.exclude(owner=None).exists()
    assert not BalanceReport.objects.exists()
    assert versions(site, beasts, 1, 2, 3, 4) == [200, 404, 200, 404]
    assert site.api("GET", f"sets/{beasts}/?version=1").json()["cards"] == cards
    assert site.api("GET", f"matches/{yesterday}/replay/").json()["frames"] == replay
    assert refusal(site.api("GET", f"sets/{beasts}/")) == (404, "set_gone")
    assert [each["id"] for each in site.api("GET", "sets/").json()["results"]] == ["core"]
    (deck,) = ben.api("GET", "decks/").json()["results"]
    assert (deck["cards"], [each["code"] for each in deck["problems"]]) == (WOLVES, ["set_gone"])
    assert waiting.refused("add_bot", level="easy") == (404, "set_gone")
    next(player for player in (ben, cat) if player.match["prompt"]).move()
    assert site.api("GET", f"matches/{end_match(ben, cat)}/replay/").status_code == 200


def test_a_match_that_is_being_dealt_keeps_its_version(site, pair, monkeypatch):
    ana = site.player("Ana")
    beasts, note, deleting = make_set(ana), plays.note, []
    with ThreadPoolExecutor(1) as meanwhile:

        def note_late(*args):
            deleting.append(meanwhile.submit(ana.api, "DELETE", f"sets/{beasts}/"))
            time.sleep(0.3)
            note(*args)

        monkeypatch.setattr(plays, "note", note_late)
        begin_match(beasts, *pair)
    assert [each.result().status_code for each in deleting] == [204]
    assert versions(site, beasts, 1) == [200]


@pytest.mark.parametrize("route", ["decks/", "sets/{}/balance/"])
def test_nothing_is_added_to_a_set_that_was_deleted_a_moment_ago(site, monkeypatch, route):
    ana = site.player("Ana")
    beasts, erase, adding = make_set(ana), reports.delete_for, []
    deck = {"set": beasts, "name": "Late", "cards": {}, "draft": True}
    with ThreadPoolExecutor(1) as meanwhile:

        def erase_late(stored):
            adding.append(meanwhile.submit(ana.api, "POST", route.format(beasts), deck))
            time.sleep(0.3)
            erase(stored)

        monkeypatch.setattr(reports, "delete_for", erase_late)
        assert ana.api("DELETE", f"sets/{beasts}/").status_code == 204
    assert [each.result().status_code for each in adding] == [404]


def test_my_data_has_my_sets_with_their_drafts_and_versions(site):
    ana = site.player("Ana")
    make_set(site.player("Ben"), "Not hers", listed=True)
    beasts = make_set(ana)
    change(ana, beasts, rows=[{"row": 2, "cost": "7"}])
    ana.api("PATCH", f"drafts/{beasts}/", {"rows": [{"row": 2, "cost": "lots"}]})
    add_balance_report(beasts)
    data = ana.api("GET", "me/data/").json()
    assert [report["set"] for report in data["balance_reports"]] == [beasts]
    (own,) = data["sets"]
    assert (own["name"], own["draft"]["rows"][0]["cost"]) == ("Beasts", "lots")
    costs = [(v["set"], v["version"], v["rows"][0]["cost"]) for v in data["set_versions"]]
    assert costs == [(beasts, 1, "1"), (beasts, 2, "7")]
