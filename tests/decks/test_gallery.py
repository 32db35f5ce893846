from urllib.parse import quote

import pytest

from accounts.models import SiteSettings
from decks.api.listing import WholeSetPages
from matches.models import Match
from tests.decks.authors import begin_match, change, list_set, make_set, play_match, refusal


def names(reader, route="gallery/"):
    return [each["name"] for each in reader.api("GET", route).json()["results"]]


def test_a_set_is_found_only_while_its_author_lists_it(site, mod, monkeypatch):
    ana, ben = site.player("Ana"), site.player("Ben")
    beasts, empty = make_set(ana, "Élan (beasts"), ana.api("POST", "drafts/", {}).json()["id"]
    assert (names(site), names(site, "sets/")) == ([], ["Core set"])
    assert names(ana, "sets/") == ["Core set", "Élan (beasts"]
    assert refusal(list_set(ana, empty)) == (409, "not_published")
    assert refusal(list_set(ben, beasts)) == refusal(list_set(ana, "core")) == (404, "not_found")
    assert [list_set(ana, beasts).json()["listed"] for _ in range(2)] == [True, True]
    make_set(ben, "Birds", listed=True)

    list_set(ana, beasts, False)
    assert names(site) == ["Birds"]
    list_set(ana, beasts)
    assert names(site, "gallery/?order=NEW") == ["Birds", "Élan (beasts"]
    for words, found in {"éLAN (": ["Élan (beasts"], "ir BEN": ["Birds"], "%": []}.items():
        assert names(site, f"gallery/?search={quote(words)}") == found
    for query in ("order=best", "serach=a", "offset=-1", "search=%00", f"search={'a' * 61}"):
        assert site.api("GET", f"gallery/?{query}").status_code == 400
    assert names(site, f"gallery/?offset={10**30}") == []

    following = site.api("GET", "gallery/?page_size=1").json()["next"]
    (entry,) = site.api("GET", following).json()["results"]
    assert (entry["cards"], entry["heroes"]) == (5, ["Druid", "Shaman"])
    assert entry["pictures"][0] == site.api("GET", f"sets/{beasts}/").json()["cards"][-1]["art"]
    monkeypatch.setattr(WholeSetPages, "default_limit", 2)
    assert names(ana, "sets/") == ["Core set", "Élan (beasts"]
    assert names(ana, ana.api("GET", "sets/").json()["next"]) == ["Birds"]

    ben.api("PUT", "blocks/Ana/")
    assert (names(ben), names(ben, "sets/")) == (["Birds"], ["Core set", "Birds"])
    mod.sanction(ben, "rename")
    authors = [each["author"]["username"] for each in site.api("GET", "gallery/").json()["results"]]
    assert [name[:7] for name in authors] == ["Player-", "Ana"]
    mod.sanction(ben, "ban")
    assert names(site) == ["Élan (beasts"]
    mod.sanction(ana, "mute")
    assert list_set(ana, beasts, False).status_code == 200
    assert refusal(list_set(ana, beasts)) == (403, "muted")


def test_the_gallery_counts_each_real_match_once(site, mod):
    ana, guest = site.player("Ana"), site.player()
    beasts = make_set(ana, listed=True)
    make_set(ana, "Newer", listed=True)

    def plays():
        site.run_jobs()
        first = site.api("GET", "gallery/").json()["results"][0]
        return first["name"], first["plays"]

    play_match(beasts, ana)
    play_match(beasts, ana, guest, plies=2)
    assert plays() == ("Newer", 0)
    counted = play_match(beasts, ana, guest)
    change(ana, beasts, rules={"life": 31})
    play_match(beasts, guest)
    begin_match(beasts, ana, guest)
    assert plays() == plays() == ("Beasts", 2)
    for match_id in (counted, counted, ana.match["match"]):
        mod.act("matches/match", "void", Match.objects.get(public_id=match_id).pk)
    assert plays() == ("Beasts", 1)


@pytest.mark.parametrize("closing", [{"workshop": False}, {"withheld_games": ["warbands"]}])
def test_a_closed_workshop_leaves_authors_only_their_list_and_deletion(site, client, closing):
    ana = site.player("Ana")
    beasts = make_set(ana, listed=True)
    ana.api("PATCH", f"drafts/{beasts}/", {"rows": [{"row": 2, "cost": "lots"}]})
    assert 'href="/workshop/"' in client.get("/").text

    SiteSettings.objects.update_or_create(defaults=closing)
    assert 'href="/workshop/"' not in client.get("/").text
    assert "has turned its workshop off" in client.get("/workshop/").text
    assert refusal(site.api("GET", "gallery/")) == (403, "workshop_off")
    assert refusal(list_set(ana, beasts)) == (403, "workshop_off")
    assert names(ana, "sets/") == ["Core set"]
    (own,) = ana.api("GET", "drafts/").json()["results"]
    assert (own["cards"], own["problems"], own["version"], own["unpublished"]) == (5, 1, 1, True)
    assert ana.api("DELETE", f"sets/{beasts}/").status_code == 204
    assert names(ana, "drafts/") == []
