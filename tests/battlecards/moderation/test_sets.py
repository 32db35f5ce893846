from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.core.management.sql import emit_post_migrate_signal

from accounts.models import Report, User
from decks.models import StoredSet
from tests.decks.authors import change, list_set, make_set, play_match, refusal
from tests.support.moderation import Staff

SETS = "decks/storedset"


def report(player, set_id, **more):
    return player.api("POST", "reports/", {"set": set_id, "reason": "other"} | more)


def state_of(set_id):
    return StoredSet.objects.get(pk=set_id).state


def test_a_reported_set_is_read_taken_down_and_restored(site, mod):
    ana, ben = site.player("Ana"), site.player()
    rude = make_set(ana, "<b>Rude</b>", listed=True)
    change(ana, rude, name="Polite", rows=[{"row": 5, "name": "Lamb"}])
    for bad in (report(ben, "core"), report(ben, "\u00e9"), report(ben, rude, version=3)):
        assert refusal(bad) == (404, "not_found")
    assert report(ana, rude).status_code == 400
    assert "username" in ben.api("POST", "reports/", {"reason": "other"}).json()["fields"]
    change(ana, rude, name="<b>Rude</b>")
    page = f"accounts/report/{report(ben, rude, version=1).json()['id']}/change/"
    change(ana, rude, name="Polite")
    shown = mod.get(page).text
    assert "&lt;b&gt;Rude&lt;/b&gt;, version 1<br>Wolf: creature · cost 1 · 2/2 · Druid" in shown
    assert ("Ox:" in shown, "Lamb" in shown, f'value="{rude}"' in shown) == (True, False, True)
    assert Report.objects.get().user.username == "Ana"
    assert "Lamb: creature" in mod.get(f"{SETS}/{rude}/change/").text
    assert rude in mod.get(f"{SETS}/", q="an").text

    told = [mod.told(mod.act(SETS, "take_down", rude)) for _ in range(2)]
    assert told == [["Took the set Polite down."], ["The set Polite was taken down already."]]
    assert site.api("GET", "gallery/").json()["results"] == []
    (own,) = ana.api("GET", "drafts/").json()["results"]
    assert (own["state"], own["listed"]) == ("taken_down", False)
    publishing = ana.api("POST", f"drafts/{rude}/publish/", {})
    assert refusal(list_set(ana, rude)) == refusal(publishing) == (403, "set_taken_down")

    mod.act(SETS, "restore", rude)
    assert list_set(ana, rude).json()["listed"]
    logged = [entry.change_message for entry in LogEntry.objects.order_by("pk")]
    assert logged == [f"Took down the set {rude}", f"Restored the set {rude}"]
    ana.api("DELETE", f"sets/{rude}/")
    assert "Ox:" in mod.get(page).text


def test_deleting_a_set_escapes_no_takedown(site, mod):
    ana = site.player("Ana")
    before, after = make_set(ana), make_set(ana)
    for each in (before, after):
        play_match(each, ana, plies=0)
    mod.act(SETS, "take_down", before)
    for each in (before, after):
        assert ana.api("DELETE", f"sets/{each}/").status_code == 204
    assert "Wolf: creature" in mod.get(f"{SETS}/{after}/change/").text
    mod.act(SETS, "take_down", after)
    for each in (before, after):
        assert site.api("GET", f"sets/{each}/?version=1").json()["titles"]["Wolf"] == "Card 1"
    mod.act(SETS, "restore", before)
    assert state_of(before) == "deleted"


def test_moderators_reach_no_draft_no_core_set_and_no_set_by_staff(site, mod):
    ana = site.player("Ana")
    staffs, draft = make_set(ana), ana.api("POST", "drafts/", {"name": "Secret"}).json()["id"]
    User.objects.filter(username="Ana").update(is_staff=True)
    site.api("GET", "sets/core/")
    for each in ("core", draft, staffs):
        mod.act(SETS, "take_down", each)
        assert state_of(each) == "active"
    assert "Secret" not in mod.get(f"{SETS}/").text
    assert mod.post(f"{SETS}/{staffs}/change/", name="Mine").status_code == 403
    Staff("Boss", owner=True).act(SETS, "take_down", staffs)
    assert state_of(staffs) == "taken_down"


def test_an_upgrade_lets_the_existing_moderators_see_sets(mod):
    granted = Group.objects.get(name="Moderators").permissions
    granted.remove(granted.get(codename="view_storedset"))
    assert mod.get(f"{SETS}/").status_code == 403
    emit_post_migrate_signal(0, False, "default")
    assert mod.get(f"{SETS}/").status_code == 200
