"""A designer works in a spreadsheet, and brings it in by each of the three ways."""

from pathlib import Path

from playwright.sync_api import expect

from decks.spreadsheets import importing
from tests.decks.spreadsheets.files import TABLE, as_text

DROP = """(box, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'cards.csv'));
  box.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
}"""


def saved_by(person, button):
    with person.page.expect_download() as saving:
        person.press(button)
    return saving.value


def test_cells_are_pasted_dropped_and_chosen_and_come_back_as_a_file(visitor):
    ann = visitor()
    ann.excuse("status of 400")
    ann.register("Ann")
    page, box = ann.page, ann.page.locator(".import-box")
    page.goto("/workshop/")
    template = saved_by(ann, "Download a template")
    assert template.suggested_filename == "my-cards.xlsx"

    ann.press("Paste cells")
    cells = page.get_by_label("paste them here")
    cells.fill("Ox\t1")
    ann.press("Import")
    expect(box.get_by_role("alert")).to_contain_text("No row of headings")
    expect(cells).to_have_value("Ox\t1")
    cells.fill(as_text([[*TABLE[0], "<b>Rarity</b>"], *TABLE[1:]], "\t"))
    ann.press("Import")
    page.wait_for_url("**/workshop/*/")
    ann.sees("Columns that were not read: <b>Rarity</b> (I).")
    ann.sees("Niño’s Wolf")

    ann.press("Import or export")
    box.evaluate(DROP, "name,cost,attack,life\n=Elk,1,1,1")
    ann.sees("=Elk")
    expect(page.get_by_text("Rarity")).to_have_count(0)
    ann.press("Undo the import")
    expect(page.locator("#save-state")).to_have_text("Saved")
    page.reload()
    expect(page.locator("#card-list li")).to_contain_text([cells[0] for cells in TABLE[1:]])

    ann.press("Import or export")
    with page.expect_file_chooser() as choosing:
        ann.button("Choose a file").press("Enter")
    choosing.value.set_files(template.path())
    ann.sees("Field Mouse")

    ann.press("Import or export")
    export = saved_by(ann, "Download CSV")
    assert export.suggested_filename == "new-set.csv"
    files = (Path(file.path()).read_bytes() for file in (export, template))
    assert importing.read(next(files)) == importing.read(next(files))
