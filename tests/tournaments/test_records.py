"""Tournaments in spreadsheets, matches' records, profiles and a person's own data."""

import csv
import json

import pytest
from django.db import connection

from accounts.models import User
from matches.search import Search
from tests.support.client import PASSWORD, both_move
from tests.support.tournaments import Cup, lose
from tournaments.models import Correction, Entrant, Tournament


def finished(site, organiser, **settings):
    """Ann beats Ben."""
    ann, ben = site.player("Ann"), site.player("Ben")
    cup = Cup(organiser, [ann, ben], format="knockout", **settings)
    cup.sit_down(*cup.start())
    both_move(ann, ben)
    lose(ben, ann)
    cup.until(lambda found: found["status"] == "finished")
    return cup, ann, ben


def test_the_standings_download_with_names_as_text(site, organiser):
    cup, _, _ = finished(site, organiser)
    User.objects.filter(username="Ben").update(username="-2+3")
    response = site.api("GET", cup.route + "standings/", headers={"Accept": "text/csv"})
    assert response.headers["Content-Disposition"] == 'attachment; filename="standings.csv"'
    rows = csv.DictReader(response.content.decode("utf-8-sig").splitlines())
    assert [(r["rank"], r["username"], r["points"], r["won"]) for r in rows] == [
        ("1", "Ann", "1", "true"),
        ("2", "'-2+3", "0", "false"),
    ]
    assert site.api("GET", f"tournaments/{'a' * 16}/standings/").json()["code"] == "not_found"


def test_a_secret_id_reaches_only_those_who_were_in_it_or_name_it(site, organiser):
    cup, _, ben = finished(site, organiser, options={"rated": True})
    (record,) = site.api("GET", "matches/").json()["results"]
    routes = ["matches/", "matches/export/", "users/Ann/"]
    routes += [f"matches/{record['id']}/{part}" for part in ("", "log/", "replay/")]
    stranger = site.player("Sam")
    for route in routes:
        for viewer, knows in ((site, False), (stranger, False), (ben, True), (organiser, True)):
            assert (cup.id in viewer.api("GET", route).text) == knows, route
    named = site.api("GET", f"matches/export/?tournament={cup.id}").text
    assert json.loads(named) == record | {"tournament": cup.id}
    assert site.api("GET", "matches/?tournament=%00").status_code == 400

    def won(name="Ann"):
        return site.api("GET", f"users/{name}/").json()["tournaments_won"]

    facts = {"game": "elemental", "format": "knockout", "players": 2}
    facts["ended_at"] = cup.read()["ended_at"]
    assert (won(), won("Ben")) == ([{"id": None, "name": None} | facts], [])
    Tournament.objects.update(public=True)
    assert won() == [{"id": cup.id, "name": "Friday cup"} | facts]
    assert site.api("GET", "matches/").json()["results"][0]["tournament"] == cup.id
    Tournament.objects.update(hidden=True)
    assert won() == [{"id": cup.id, "name": None} | facts]


@pytest.mark.parametrize("more", [{}, {"game": "elemental", "rated": True, "player": 1}])
def test_a_tournaments_matches_are_read_from_its_index(db, more):
    plans = []

    def explain(execute, sql, params, many, context):
        execute(f"{connection.ops.explain_query_prefix()} {sql}", params, many, context)
        plans.append(str(context["cursor"].fetchall()))
        return execute(sql, params, many, context)

    if connection.vendor == "postgresql":  # which would rather scan an empty table
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    with connection.execute_wrapper(explain):
        Search(tournament="a" * 16, **more).keys(None, 20)
    assert ["of_a_tournament" in plan for plan in plans] == [True]


def test_own_data_is_in_the_download_and_goes_with_the_account(site, organiser):
    ann, ben = site.player("Ann"), site.player("Ben")
    cup = Cup(organiser, [organiser, ann, ben], game="warbands", format="round_robin")
    waiting = Cup(ann, [organiser])
    number = next(each["number"] for each in cup.start() if len(each["players"]) == 2)
    assert cup.do("corrections", round=1, number=number, outcome="draw", reason="I erred") == 200
    organiser.call("say_in_tournament", tournament=cup.id, text="Sorry")

    data = organiser.api("GET", "me/data/").json()
    own = data["tournaments"]
    assert [(each["id"], each["name"]) for each in own["organised"]] == [(cup.id, "Friday cup")]
    assert [each["tournament"] for each in own["entries"]] == [cup.id, waiting.id]
    assert own["entries"][0]["cards"]
    assert [(c["tournament"], c["reason"]) for c in own["corrections"]] == [(cup.id, "I erred")]
    assert [line["text"] for line in data["chat"]] == ["Sorry"]

    assert organiser.api("POST", "me/delete/", {"password": PASSWORD}).status_code == 204
    cup.organiser = ann
    left = cup.until(lambda found: any(r["status"] == "withdrawn" for r in found["standings"]))
    assert (left["name"], left["status"], len(left["standings"])) == (None, "running", 3)
    assert "Olga" not in str(left)
    assert (Tournament.objects.get(public_id=cup.id).name, Correction.objects.get().reason) == (
        "",
        "",
    )
    kept = Entrant.objects.filter(user__deleted=True).values_list("deck", "cards", "rating")
    assert list(kept) == [("", {}, None)]
    assert ann.call("open_tournament", tournament=cup.id)["lines"] == []
    assert waiting.read()["name"] == "Friday cup"
