"""Writes small spreadsheets of each kind."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

HEADER = ["name", "type", "cost", "attack", "life", "hero", "tags", "text"]
CARDS = [
    ["Niño’s Wolf", "creature", 1, 2, 2, "Druid", "Beast, Cub", "Haste, Guard."],
    ["Café “Noir”", "spell", 3, "", "", "", "", "Draw a card.\nDeal 2 damage."],
    ["Ox – the Elder", "creature", 10, 0, 9, "", "", ""],
]
TABLE = [HEADER, *CARDS]
SMALL_DECKS = {"deck_size": 10, "copies": 10}  # so that these cards fill one


def as_text(table=TABLE, separator=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, **options).writerows(table)
    return file.getvalue()


def as_csv(table=TABLE):
    return as_text(table).encode()


def as_xlsx(table=TABLE, *, at=(0, 0), then=None, before=()):
    """`then` changes the book and the sheet. `before` has the names and tables of other sheets."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in (*before, ("Mine", table)):
            sheet = book.add_worksheet(name)
            for number, cells in enumerate(rows, at[0]):
                sheet.write_row(number, at[1], cells)
        if then:
            then(book, sheet)
    return file.getvalue()


def ods_cell(value, repeated=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeated}"'
    if value == "":
        return f"{start}/>"
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
    return f"{start} office:value-type={kind}>{lines}</table:table-cell>"


def ods_row(cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{cells}</table:table-row>'


def as_ods(table=TABLE, *, at=(0, 0), more=""):
    """Padded to the sheet's edges, as LibreOffice pads a sheet that has styles."""
    left = ods_cell("", at[1]) if at[1] else ""
    rows = [ods_row(ods_cell("", 1024), at[0])] if at[0] else []
    rows += [ods_row(left + "".join(map(ods_cell, row)) + ods_cell("", 16000)) for row in table]
    rows += [more, ods_row(ods_cell("", 16384), 1_000_000)]
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "manifest")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Mine">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest {spaces}/>",
            "content.xml": content,
        }
    )


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def upload(player, data, route="sets/", method="POST", filename="cards.csv", **fields):
    return player.api(method, route, files={"file": (filename, data)}, data=SMALL_DECKS | fields)
