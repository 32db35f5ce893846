from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.guards import limits
from accounts.models import SiteSettings
from accounts.refusals import Refusal
from decks import drafts, sets
from decks.models import Draft, StoredSet
from games.warbands.cards import Rules
from tests.support.moderation import Staff

WOLF = {"row": 2, "name": "Wolf", "cost": "1", "attack": "2", "life": "2"}
HOWL = {"row": 3, "name": "Howl", "cost": "2", "text": "Summon a Wolf."}


class Author:
    """With a set of two cards that can be published."""

    def __init__(self, player):
        self.player = player
        self.id = player.api("POST", "drafts/", {"name": " My\n set "}).json()["id"]
        self.change(rules={"deck_size": 10, "copies": 10}, rows=[WOLF, HOWL])

    def read(self):
        return self.player.api("GET", f"drafts/{self.id}/").json()

    def change(self, **body):
        return self.player.api("PATCH", f"drafts/{self.id}/", body).json()

    def publish(self, **body):
        return self.player.api("POST", f"drafts/{self.id}/publish/", body).json()


@pytest.fixture
def ana(site):
    return Author(site.player("Ana"))


def test_each_published_change_is_a_version_and_the_old_ones_stay(site, ana):
    draft = ana.read()
    assert (draft["name"], draft["problems"], draft["version"]) == ("My set", [], None)
    assert site.api("GET", f"sets/{ana.id}/").status_code == 404
    assert [ana.publish()["version"], ana.publish()["version"]] == [1, 1]
    first = site.api("GET", f"sets/{ana.id}/?version=1").json()
    assert first["cards"] == [row["card"] for row in draft["rows"]]

    assert not ana.change(name="Pack", rows=[{"row": 2, "cost": "1.0"}, {"row": 9}])["unpublished"]
    assert ana.publish()["version"] == 1
    assert ana.change(rows=[{"row": 2, "cost": "eleven"}])["unpublished"]
    refusal = ana.publish()
    assert (refusal["code"], refusal["problems"]) == ("bad_cards", ana.read()["problems"])
    assert ana.change(rows=[{"row": 2, "cost": 3}])["unpublished"]
    assert ana.publish()["version"] == 2
    assert ana.change(rules={"life": 20})["unpublished"]
    assert ana.publish()["version"] == 3
    assert site.api("GET", f"sets/{ana.id}/?version=1").json() == first | {"name": "Pack"}


def test_a_change_is_answered_with_just_the_rows_that_it_affects(ana):
    def affected(**body):
        answer = ana.change(**body)
        return [row["row"] for row in answer["rows"]], [p["row"] for p in answer["problems"]]

    assert affected(rows=[{"row": 4, "name": "Ox", "cost": "x"}]) == ([4], [4])
    assert affected(rows=[{"row": 2, "attack": "3"}]) == ([2], [])
    assert affected(removed=[2, 77]) == ([3], [3])
    assert affected(rows=[WOLF], rules={"life": 1}) == ([2, 3], [None])
    assert [row["name"] for row in ana.read()["rows"]] == ["Wolf", "Howl", "Ox"]


def test_a_stale_or_repeated_change_overwrites_nothing(ana):
    revision = ana.read()["revision"]

    def rename(name):
        return ana.change(revision=revision, rows=[{"row": 2, "name": name}])

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(rename, ["Fox", "Dog", "Cat"]))
    (won,) = (answer["rows"][0] for answer in answers if answer.get("code") != "draft_changed")
    draft = ana.read()
    assert (draft["rows"][0], draft["revision"]) == (won, revision + 1)
    assert rename(won["name"])["code"] == ana.publish(revision=revision)["code"] == "draft_changed"
    ana.change(rows=[{"row": 2, "name": won["name"]}])
    assert ana.read() == draft


def test_a_draft_that_was_read_earlier_is_not_published_over_a_newer_one(ana):
    slow = Draft.objects.get()
    content = drafts.read(slow.rows, Rules(**slow.rules))
    ana.change(rows=[{"row": 2, "cost": "5"}])
    ana.publish()
    with pytest.raises(Refusal, match="draft_changed"):
        drafts.publish(slow, content)
    assert sets.latest(ana.id).content.by_name["Wolf"].cost == 5


def test_a_copy_publishes_with_the_same_cards_pictures_and_rules(site, ana):
    bo = site.player("Bo")
    assert bo.api("POST", "drafts/", {"copy": ana.id}).status_code == 404
    ana.change(rows=[{"row": 2, "art": "owl ice sun red"}])
    ana.publish()
    for original in ("core", ana.id):
        copy = bo.api("POST", "drafts/", {"copy": original}).json()
        assert bo.api("POST", f"drafts/{copy['id']}/publish/").json()["version"] == 1
        theirs, mine = (site.api("GET", f"sets/{each}/").json() for each in (original, copy["id"]))
        assert (mine["cards"], mine["rules"]) == (theirs["cards"], theirs["rules"])
        assert mine["name"] == f"{theirs['name']} (copy)"
    assert [row["art"] for row in copy["rows"]] == ["owl ice sun red", ""]


def test_bad_input_names_its_field_and_changes_nothing(ana):
    before = ana.read()
    cells = ["\0", "x" * 1001, None, []]
    bad = {
        "name": ["", "\u200b", "x" * 61],
        "rules": [[], {"life": "many"}, {"copies": -1}, {"life": 10**30}],
        "removed": [3, [0], ["x"], [*range(1, 502)]],
        "rows": [{}, [3], [{}], [{"row": 10**7}], [{"row": n} for n in range(4, 503)]]
        + [[{"row": 2, "text": cell}] for cell in cells],
    }
    for field, values in bad.items():
        for value in values:
            assert list(ana.change(**{field: value})["fields"]) == [field], value
    assert ana.read() == before
    assert len(ana.change(rows=[{"row": n} for n in range(4, 502)])["rows"]) == 498


def test_versions_take_limited_space_and_deleting_a_set_frees_it(ana, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_STORED", 100)
    assert [ana.publish()["version"], ana.publish()["version"]] == [1, 1]
    other = Author(ana.player)
    assert other.publish()["code"] == "too_many_versions"
    ana.player.api("DELETE", f"sets/{ana.id}/")
    assert other.publish()["version"] == 1

    heroes = [WOLF | {"row": n, "name": f"Cub {n}", "hero": f"Hero {n}"} for n in range(10, 60)]
    assert other.change(rows=heroes)["problems"] == []
    (problem,) = other.change(rows=[{"row": 2, "hero": "One more"}])["problems"]
    assert problem["message"] == "A set has up to 50 heroes. This one names 51."


def test_only_slow_requests_count_towards_their_limit(ana, monkeypatch):
    limit = limits.SLOW_CHECKS_PER_USER._replace(most=1)
    monkeypatch.setattr(limits, "SLOW_CHECKS_PER_USER", limit)
    for seconds, codes in ((60, [None, None]), (-1, [None, "rate_limited"])):
        monkeypatch.setattr("decks.api.drafts.SLOW_SECONDS", seconds)
        assert [ana.change(rules={"life": life}).get("code") for life in (7, 8)] == codes


def test_limits_moderators_and_the_owner_can_stop_a_set(ana, monkeypatch):
    monkeypatch.setattr(limits, "VERSIONS_PER_USER", limits.VERSIONS_PER_USER._replace(most=1))
    assert [ana.publish()["version"], ana.publish()["version"]] == [1, 1]
    ana.change(rules={"life": 20})
    assert ana.publish()["code"] == "rate_limited"

    Staff().sanction(ana.player, "mute")
    assert ana.change(name="Unlisted")["name"] == "Unlisted"
    stored = StoredSet.objects.filter(pk=ana.id)
    stored.update(listed=True)
    assert ana.change(name="Rude")["code"] == ana.publish()["code"] == "muted"

    stored.update(state=StoredSet.State.TAKEN_DOWN)
    assert (ana.read()["state"], ana.publish()["code"]) == ("taken_down", "set_taken_down")
    assert "id" not in ana.player.api("POST", "drafts/", {"copy": ana.id}).json()

    for _ in range(drafts.MOST_SETS):
        last = ana.player.api("POST", "drafts/", {}).json()
    assert last["code"] == "too_many_sets"

    SiteSettings.objects.update_or_create(pk=1, defaults={"workshop": False})
    assert ana.change(name="Closed")["code"] == "workshop_off"
