import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from decks import sets, shipped
from decks.models import SetVersion
from tests.decks.small_set import publish


@pytest.fixture
def own_files(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "FOLDER", shutil.copytree(shipped.FOLDER, tmp_path / "core"))
    return shipped.FOLDER


def test_changed_files_make_one_new_version_and_unchanged_ones_are_not_read(
    transactional_db, own_files, monkeypatch
):
    def start(_):
        sets.update_core()
        connection.close()

    first = sets.latest("core")
    assert first.content == shipped.core_set()
    with (own_files / "names.csv").open("a") as file:
        file.write("Extra,Otra\n")
    with ThreadPoolExecutor(4) as processes:
        list(processes.map(start, range(4)))
    assert sorted(SetVersion.objects.values_list("number", flat=True)) == [1, 2]

    monkeypatch.setattr(shipped, "core_set", lambda: pytest.fail("It was read again."))
    sets.update_core()
    assert (sets.latest("core").number, sets.find("core", 1).content) == (2, first.content)


def test_finding_a_set_that_has_been_read_takes_one_query(
    transactional_db, django_assert_num_queries
):
    first = sets.latest("core")
    with django_assert_num_queries(1):
        assert sets.find("core") is first


def test_anybody_reads_any_version_in_either_language(site):
    core = site.api("GET", "sets/core/").json()
    assert {deck["hero"] for deck in core["decks"]} == set(core["heroes"])
    publish()
    assert site.api("GET", "sets/core/?version=1").json() == core
    (listed,) = site.api("GET", "sets/").json()["results"]
    assert (listed["version"], listed) == (2, site.api("GET", "sets/core/").json())

    answer = site.api("GET", "sets/core/?version=2&language=es")
    wolf, _, spark, *_ = answer.json()["cards"]
    assert (wolf["name"], wolf["text"], wolf["keywords"]) == ("Wolf", "Prisa.", ["haste"])
    assert (spark["attack"], spark["life"], spark["hero"]) == (None, None, None)
    assert answer.json()["titles"]["Wolf"] == "Lobo"
    assert "max-age" in answer.headers["Cache-Control"]
    assert site.api("GET", "sets/core/").headers["Cache-Control"] == "no-cache"
    for route, status in {"core/?version=3": 404, "a%00/": 404, "core/?language=x": 400}.items():
        assert site.api("GET", f"sets/{route}").status_code == status
