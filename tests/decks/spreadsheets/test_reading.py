"""Files as people save them give the same rows, or a message that names the cause."""

import datetime

import pytest

from decks.spreadsheets import importing
from decks.spreadsheets.grid import BadFile
from tests.decks.spreadsheets.files import (
    CARDS,
    HEADER,
    TABLE,
    as_csv,
    as_ods,
    as_text,
    as_xlsx,
    ods_cell,
    ods_row,
    unzipped,
    zipped,
)

TITLED = [["My cards, v3; final"], [], HEADER, CARDS[0], [""] * 8, [], *CARDS[1:], []]
OTHER_WORDS = ["Card Name", "Kind", "Mana (0-10)", "ATK", "Health:", "CLASS", "tribe", " Ability"]
SPANISH = ["Nombre", "Tipo", "Maná", "Ataque", "Vida", "Héroe", "Etiquetas", "Habilidad"]


def retyped(change):
    return [[change(cell) for cell in cells] for cells in TABLE]


def with_decimals(mark):
    return retyped(lambda cell: f"{cell}{mark}0" if isinstance(cell, int) else cell)


SAME = {
    "csv": as_csv(),
    "bom": as_text().encode("utf-8-sig"),
    "utf-16 tabs": as_text(separator="\t").encode("utf-16"),
    "utf-16 without a bom": as_text().encode("utf-16-le"),
    "windows-1252 semicolons": as_text(with_decimals(","), ";").encode("cp1252"),
    "old mac lines": as_text(lineterminator="\r", quoting=1).encode(),
    "sep line": ("sep=;\r\n" + as_text(separator=";")).encode("utf-8-sig"),
    "decimals": as_csv(with_decimals(".")),
    "exponents": as_csv(retyped(lambda cell: f"{cell:.2E}" if isinstance(cell, int) else cell)),
    "padded": as_csv(retyped(lambda cell: f" {cell}\xa0")),
    "dashes for nothing": as_csv(retyped(lambda cell: "-" if cell == "" else cell)),
    "reversed": as_csv([cells[::-1] for cells in TABLE]),
    "other headings": as_csv([OTHER_WORDS, *CARDS]),
    "spanish headings": as_text([SPANISH, *CARDS], ";").encode("cp1252"),
    "xlsx": as_xlsx(),
    "ods": as_ods(),
}
NUMBERED = {
    "csv": (as_text(TITLED, ";").encode(), [4, 7, 8]),
    "xlsx": (as_xlsx(TITLED, at=(4, 2)), [8, 11, 12]),
    "ods": (as_ods(TITLED, at=(4, 2)), [8, 11, 12]),
}


def expected(numbers=(2, 3, 4)):
    return [
        {"row": number, **dict(zip(HEADER, map(str, cells), strict=True)), "art": ""}
        for number, cells in zip(numbers, CARDS, strict=True)
    ]


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_rows(form):
    is_old = form in ("windows-1252 semicolons", "spanish headings")
    notes = ["If any letters look wrong, save the file as XLSX or UTF-8 CSV."] if is_old else []
    assert importing.read(SAME[form]) == (expected(), {}, notes, [])


@pytest.mark.parametrize(
    "headings",
    ["Keywords,Text,x", "Ability 1,Ability 2,x", "Rule Text,Text 2,x", "Keyword,Ability/Effect,x"],
)
def test_a_text_may_be_spread_over_columns(headings):
    lines = [
        f"Name,Cost,{headings}",
        "Ox,1,Guard,On play: draw a card",
        "Elk,1,-,Haste.",
        "NAME,cost",
    ]
    texts = [row["text"] for row in importing.read("\n".join(lines).encode()).rows]
    assert texts == ["Guard. On play: draw a card", "Haste."]


@pytest.mark.parametrize("name", ["Niño", "Café", "É", "Wolf’s", "Imp – big", "“Ox”", "¡Olé!…"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_is_enough_to_tell_the_encoding(name, encoding):
    assert importing.read(f"name;cost\n{name};1".encode(encoding)).rows[0]["name"] == name


@pytest.mark.parametrize("form", NUMBERED)
def test_rows_are_numbered_as_the_spreadsheet_shows_them(form):
    data, numbers = NUMBERED[form]
    imported = importing.read(data)
    assert imported.rows == expected(numbers)
    title = f"“My cards, v3; final” ({numbers[0] - 3})"
    assert imported.notes == [f"These rows above the headings were not read: {title}."]


@pytest.mark.parametrize("cost", ["1.000", "1,000", "2.5", "2e-1", "1/2"])
def test_a_number_that_is_not_plainly_whole_stays_as_it_was_typed(cost):
    assert importing.read(f"name;cost\nOx;{cost}".encode()).rows[0]["cost"] == cost


def test_pasted_cells_keep_their_quotation_marks():
    pasted = b'name\tcost\ttext\n"Big" Bob\t1\t"Guard.\nHaste."\n"Open\t2\t\nname\tcost\ttext\n'
    found = [(row["name"], row["text"]) for row in importing.read(pasted).rows]
    assert found == [('"Big" Bob', "Guard.\nHaste."), ('"Open', "")]


def test_what_is_not_read_is_named():
    extra = [["Card", "Description", "Art", ""], [17, "A story", "wolf.png", "to do"], [], []]
    table = [cells + more for cells, more in zip(TABLE, extra, strict=True)]
    decks = [["deck", "hero", "card"], ["Pack", "Druid", "Wolf"]]
    others = [("Decks", decks), ("Old", TABLE[:2]), ("Blank", [])]
    data = as_xlsx(
        table, before=others, then=lambda book, _: book.get_worksheet_by_name("Old").hide()
    )
    imported = importing.read(data)
    assert imported.rows == expected()
    assert imported.notes == [
        "The cards are from the sheet “Mine”. Sheets that were not read: Decks, Old.",
        "Columns that were not read: Card (I), Description (J), Art (K), L.",
    ]
    (note,) = importing.read(b"name,class\nOx,Neutral").notes
    assert note == "Every hero may use the cards that are marked “Neutral”."


def test_a_workbook_gives_what_its_cells_show():
    def change(book, sheet):
        sheet.write_formula("C2", "=1+3", None, 4)
        sheet.merge_range("F2:F3", "Witch", None)
        sheet.write_formula("A3", "=Gone!A1", None, "#REF!")
        sheet.write_datetime("A4", datetime.date(2026, 3, 1))
        sheet.write_string("G4", "a\0b")

    imported = importing.read(as_xlsx(then=change))
    assert [(row["cost"], row["hero"]) for row in imported.rows] == [
        ("4", "Witch"),
        ("3", "Witch"),
        ("10", ""),
    ]
    assert [(problem.row, problem.column, problem.words) for problem in imported.problems] == [
        (3, "name", "#REF!"),
        (4, "name", "2026-03-01"),
        (4, "tags", None),
    ]
    assert imported.rows[2]["tags"] == "a\ufffdb"


def test_a_merged_cell_of_an_ods_file_belongs_to_each_of_its_rows():
    parts = unzipped(as_ods(at=(4, 2)))
    druid = ods_cell("Druid").encode()
    merged = druid.replace(b" office:", b' table:number-rows-spanned="2" office:')
    data = zipped(parts | {"content.xml": parts["content.xml"].replace(druid, merged)})
    assert [row["hero"] for row in importing.read(data).rows] == ["Druid", "Druid", ""]


def test_a_cell_that_cannot_be_kept_whole_is_a_problem():
    data = f"name,cost,text\nOx,1,Guard, Shield\n#¡REF!,1,\nImp,1,{'a' * 1001}".encode()
    imported = importing.read(data)
    assert [(problem.row, problem.column, problem.words) for problem in imported.problems] == [
        (2, "text", "Shield"),
        (3, "name", "#¡REF!"),
        (4, "text", None),
    ]
    assert len(imported.rows[2]["text"]) == 1000


def test_rules_are_read_above_the_headings():
    data = as_csv([["Starting life:", "20.0"], ["deck_size", 15], *TABLE])
    assert importing.read(data)[1:] == ({"life": 20, "deck_size": 15}, [], [])


def with_a_cell(place, content="<v>1</v>"):
    parts, sheet = unzipped(as_xlsx()), "xl/worksheets/sheet1.xml"
    row = f'<row><c r="{place}">{content}</c></row></sheetData>'.encode()
    return zipped(parts | {sheet: parts[sheet].replace(b"</sheetData>", row)})


LOCKED = "<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>"
REFUSED = {
    "is empty": b"",
    "file is empty": b"\r\n \r\n",
    "No row of headings": as_csv(CARDS),
    "no cards under": as_csv([HEADER]),
    "Row 2 has headings, but no column for the cards' names": b"\nwho,cost,life\nOx,1,1",
    r"same thing: Cost \(B\), Mana \(D\)": b"name,Cost,life,Mana\nOx,1,1,2",
    r"same thing: Text \(C\), Ability \(D\)": b"name,cost,Text,Ability\nOx,1,A story,Guard",
    "Rows 1 and 3 both hold headings": b"name,cost,text\nZap,1,\nname,cost,atk,hp,text\nOx,1,1,1",
    "Rows 1 and 4 both hold headings": b"name,cost,atk,hp\nOx,1,1,1\n\nname,cost,text\nZap,1,",
    r"Does \(D\) seems to say what": b"name,cost,Rarity,Does\nOx,1,Rare,\nZap,1,,Draw a card",
    "Row 3 has a stray quotation mark": b'name,cost\nOx,1\n"Imp,1\nElk,2',
    "Row 1 sets a rule": b"deck size,many\nname,cost\nOx,1",
    "PDF": b"%PDF-1.7\n",
    "picture": b"\x89PNG\r\n",
    "web page": b"<!DOCTYPE html><table>",
    "Numbers": zipped({"Index/Document.iwa": "x"}),
    "not a spreadsheet": zipped({"word/document.xml": "x"}),
    "not text": b"name,cost\nO\0x,1\n",
    "damaged": as_xlsx()[:-200],
    "is damaged": zipped({"xl/workbook.xml": "<"}),
    "formulas with no results": with_a_cell("H5", "<f>H2</f><v />"),
    "500 cards. This sheet goes on to row 502": b"name,cost\n" + b"Ox,1\n" * 501,
    "100000 rows": b"name,cost" + b"\n" * 100_000 + b"Ox,1",
    "50000 filled cells": b"name,cost\n" + b"a," * 50_000,
    "unpacks to more than 10 MB": zipped({"xl/workbook.xml": b" " * (10 * 2**20 + 1)}),
    "spans too many cells": with_a_cell("XFD1048576"),
    "far from the cards": with_a_cell("Z1048576"),
    "Delete any": as_ods(more=ods_row(ods_cell("x", 16000), 500_000)),
    "password": zipped(unzipped(as_ods()) | {"META-INF/manifest.xml": LOCKED}),
    "too many cells": as_ods(more=ods_row(ods_cell("x", 16000), 5000)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_without_readable_cards_is_refused_with_the_cause(cause):
    with pytest.raises(BadFile, match=cause):
        importing.read(REFUSED[cause])
