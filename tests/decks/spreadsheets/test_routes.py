import csv
import io

import pytest

from accounts.guards import limits
from accounts.models import SiteSettings
from decks import sets
from decks.models import StoredSet
from decks.spreadsheets.importing import MOST_BYTES
from tests.decks.spreadsheets.files import CARDS, HEADER, TABLE, as_csv, as_xlsx, unzipped, upload

BROKEN = [
    ["My cards"],
    [*HEADER, "Rarity"],
    ["Ox", "creature", "lots", 1, 1, "", "", "Gaurd."],
    [],
    ["#REF!", "creature", "#N/A", 1, 1],
]
PICTURE = "owl night moon black"


@pytest.fixture
def ann(site):
    return site.player("Ann")


def contents(answer):
    return {key: answer[key] for key in ("rules", "heroes", "cards", "token_art")}


def test_a_file_becomes_a_set_and_then_its_next_version(site, ann):
    made = upload(ann, as_xlsx(), name="Woods", life=20)
    assert made.status_code == 201, made.text
    first = made.json()
    assert (first["name"], first["version"], first["notes"]) == ("Woods", 1, [])
    assert first["rules"] == {"life": 20, "deck_size": 10, "copies": 10}
    assert [card["name"] for card in first["cards"]] == [cells[0] for cells in CARDS]
    route = f"sets/{first['id']}/"
    assert contents(site.player().api("GET", route).json()) == contents(first)

    cheaper = as_csv([*TABLE[:3], ["Ox", "creature", 4, 0, 9]])
    assert upload(site.player("Bob"), cheaper, route, "PUT").status_code == 404
    assert upload(ann, as_csv(BROKEN), route, "PUT").json()["code"] == "bad_cards"
    assert upload(ann, cheaper, route, "PUT", revision=9).json()["code"] == "draft_changed"
    second = upload(ann, cheaper, route, "PUT").json()
    assert (second["name"], second["version"], second["rules"]) == ("Woods", 2, first["rules"])
    assert upload(ann, cheaper, route, "PUT").json()["version"] == 2
    assert ann.api("GET", f"drafts/{first['id']}/").json()["rows"][2]["cost"] == "4"
    assert contents(ann.api("GET", f"{route}?version=1").json()) == contents(first)


def test_problems_come_all_at_once_and_nothing_is_stored(ann):
    refused = upload(ann, as_csv(BROKEN), life=200)
    assert (refused.status_code, refused.json()["code"]) == (400, "bad_cards")
    assert [(each["row"], each["column"]) for each in refused.json()["problems"]] == [
        (3, "cost"),
        (3, "text"),
        (5, "name"),
        (5, "cost"),
        (None, "life"),
    ]
    assert "Rarity (I)" in refused.json()["notes"][1]
    no_sheet = upload(ann, b"%PDF-1.7").json()
    assert (no_sheet["code"], no_sheet["problems"][0]["column"]) == ("bad_cards", "file")
    assert "PDF" in no_sheet["message"]
    assert not StoredSet.objects.exclude(owner=None)


def test_a_draft_takes_any_rows_and_keeps_its_pictures(ann):
    clean = upload(ann, as_csv(), "drafts/import/", filename="Deep  Woods.v2.csv").json()
    assert (clean["name"], clean["version"], clean["problems"]) == ("Deep Woods.v2", 1, [])
    cut_short = as_csv([*TABLE, ["Elk", "creature", 1, 1, 1, "", "", "Guard", "Shield"]])
    unsure = upload(ann, cut_short, "drafts/import/").json()
    assert (unsure["version"], unsure["problems"]) == (None, [])
    assert "“Shield” was not read" in unsure["notes"][0]

    draft = upload(ann, as_csv(BROKEN), "drafts/import/").json()
    assert (draft["version"], [row["row"] for row in draft["rows"]]) == (None, [3, 5])
    assert draft["problems"]
    assert draft["notes"][0] == "Row 5: The spreadsheet shows the error #REF! here."
    route = f"drafts/{draft['id']}/"
    ann.api("PATCH", route, {"rows": [{"row": 3, "art": PICTURE}]})
    mended = as_csv([*TABLE, ["OX", "creature", 1, 1, 1]])
    assert upload(ann, mended, f"{route}import/", revision=1).json()["code"] == "draft_changed"
    again = upload(ann, mended, f"{route}import/", revision=2).json()
    assert [row["art"] for row in again["rows"]] == ["", "", "", PICTURE]
    assert (again["revision"], again["version"], again["problems"]) == (3, None, [])


@pytest.mark.parametrize("file_format", ["csv", "xlsx"])
def test_an_export_imports_to_the_same_set_and_holds_no_formula(ann, file_format):
    names = [
        "=1+1",
        "+2/+2",
        "-x",
        "@a",
        "'=1",
        "'Tis",
        "007",
        "12",
        "_x0041_",
        "{=A1}",
        "a;=1",
        "<r><</r>",
    ]
    table = [
        [*HEADER, "art"],
        *([f"'{name}" if name == "'=1" else name, "creature", 1, 1, 1] for name in names),
        ["Cub", "token", "", 1, 1, "", "Beast", "Taunt", PICTURE],
        ["Rain", "spell", 9, "", "", "", "", "deal 1 damage to all enemies," * 9 + "draw 1 card"],
        ["Call", "spell", 2, "", "", "Élan", "", "summon 2 Cubs and summon a 2/2 Hyena"],
    ]
    original = upload(ann, as_csv(table), name='Año "1"\\/; x', life=12).json()
    assert [card["name"] for card in original["cards"]] == [*names, "Cub", "Rain", "Call"]
    for kind, filename in (("sets", "a%C3%B1o-1-x-v1"), ("drafts", "a%C3%B1o-1-x")):
        file = ann.api("GET", f"{kind}/{original['id']}/export/?format={file_format}")
        disposition = f"attachment; filename*=utf-8''{filename}.{file_format}"
        assert file.headers["content-disposition"] == disposition
        if file_format == "csv":
            rows = csv.reader(io.StringIO(file.content.decode("utf-8-sig")))
            assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
        else:
            assert b"<f" not in unzipped(file.content)["xl/worksheets/sheet1.xml"]
        again = ann.api("POST", "sets/", files={"file": file.content}).json()
        assert (contents(again), again["notes"]) == (contents(original), [])


def test_the_template_and_the_core_set_import_as_they_are(ann):
    def imported(route):
        made = ann.api("POST", "sets/", files={"file": ann.api("GET", route).content})
        assert (made.status_code, made.json()["notes"]) == (201, []), made.text
        return sets.latest(made.json()["id"]).content

    assert imported("sets/template/").heroes == ("Ranger", "Witch")
    copy, core = imported("sets/core/export/?format=csv"), sets.latest("core").content
    assert (copy.rules, copy.cards, copy.pictures) == (core.rules, core.cards, core.pictures)


def test_only_its_author_exports_a_set_that_is_withdrawn(site, ann):
    set_id, guest = upload(ann, as_csv()).json()["id"], site.player()

    def statuses():
        return [each.api("GET", f"sets/{set_id}/export/").status_code for each in (ann, guest)]

    assert statuses() == [200, 200]
    settings = SiteSettings.current()
    settings.workshop = False
    settings.save()
    assert statuses() == [200, 403]
    assert ann.api("GET", f"drafts/{set_id}/export/").status_code == 200
    assert upload(ann, as_csv()).json()["code"] == "workshop_off"
    StoredSet.objects.filter(pk=set_id).update(state="taken_down")
    assert statuses() == [200, 404]
    StoredSet.objects.filter(pk=set_id).update(state="deleted")
    assert statuses() == [404, 404]


def test_uploads_have_limits(ann, monkeypatch):
    largest = as_csv().ljust(MOST_BYTES - 1, b",") + b"\n"
    assert upload(ann, largest).status_code == 201
    assert upload(ann, largest + b"\n").json() == {
        "code": "too_large",
        "message": "A file may hold 1 MB at most.",
    }
    assert upload(ann, as_csv(), name="x" * 70_000).status_code == 413
    assert upload(ann, as_csv(), name="a\0b").json()["fields"].keys() == {"name"}
    assert ann.api("POST", "sets/", files=[("file", b"x")] * 101).status_code == 400
    assert ann.api("POST", "sets/", {"file": "name,cost"}).status_code == 415
    monkeypatch.setattr(limits, "IMPORTS_PER_USER", limits.IMPORTS_PER_USER._replace(most=1))
    assert [upload(ann, b"").status_code for _ in range(2)] == [400, 429]
