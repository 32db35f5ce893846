/** Takes a spreadsheet that is dropped, chosen or pasted. Its page loads css/workshop/import.css. */
import { Refusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { download } from "../records/download.js";
import { el } from "../ui/dom.js";
import { onPress, press } from "../ui/forms.js";

const MOST_BYTES = 1024 * 1024;
const KINDS = ".csv,.tsv,.txt,.xlsx,.xls,.ods";

/**
 * @typedef {object} Options
 * @property {string} [setId] The set whose draft is replaced. Without it, a new set is made.
 * @property {() => number} [revision] Of that draft, as the page knows it.
 * @property {() => Promise<unknown>} [before] Nothing is sent if it gives `false`.
 * @property {(draft: any) => void} onImported It shows the draft's `notes`.
 */

/** @param {Options} options */
export function importBox({ setId, revision, before, onImported }) {
  const picker = el("input", { type: "file", accept: KINDS, hidden: "" });
  const choose = button(_("Choose a file"));
  const paste = button(_("Paste cells"));
  const template = button(_("Download a template"), "quiet");
  const cells = el("textarea", { rows: 4, wrap: "off", spellcheck: "false" });
  const submit = button(_("Import"), "primary");
  const pasting = el(
    "div",
    { class: "field import-cells", hidden: "" },
    el("label", {}, _("Copy the cells with their headings, and paste them here."), cells),
    submit,
  );
  const error = el("p", { class: "error", role: "alert" });
  const title = setId ? _("Drop a spreadsheet here to replace the cards") : _("Drop a spreadsheet here");
  const box = el(
    "div",
    { class: "import-box" },
    el("p", { class: "import-title" }, title),
    el("p", { class: "import-kinds" }, _("XLSX, ODS or CSV, with a row for each card")),
    el("div", { class: "import-actions" }, choose, paste, template),
    picker,
    pasting,
    error,
  );

  /**
   * @param {File} file
   * @param {HTMLElement} pressed
   */
  async function send(file, pressed) {
    if (box.querySelector("[aria-busy]")) return;
    await press(pressed, () => upload(file), error);
  }

  /** @param {File} file */
  async function upload(file) {
    if (file.size > MOST_BYTES) {
      throw new Refusal(413, { code: "too_large", message: _("A file may hold 1 MB at most.") });
    }
    const body = new FormData();
    body.set("file", await contentsOf(file), file.name);
    if ((await before?.()) === false) return;
    if (revision) body.set("revision", `${revision()}`);
    const draft = await session.ask(setId ? `drafts/${setId}/import/` : "drafts/import/", { body });
    cells.value = "";
    showPasting(false);
    onImported(draft);
  }

  /** @param {boolean} shown */
  function showPasting(shown) {
    if (!shown && pasting.contains(document.activeElement)) paste.focus();
    pasting.hidden = !shown;
    paste.setAttribute("aria-expanded", `${shown}`);
    choose.classList.toggle("primary", !setId && !shown);
    if (shown) cells.focus();
  }

  showPasting(false);
  choose.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await send(picker.files[0], choose);
    picker.value = ""; // so that the same file can be chosen again
  });
  paste.addEventListener("click", () => showPasting(Boolean(pasting.hidden)));
  submit.addEventListener("click", () => {
    if (cells.value.trim()) send(new File(["\ufeff", cells.value], `${_("New set")}.tsv`), submit);
    else cells.focus();
  });
  onPress(template, () => download("sets/template/"), error);
  takeDrops(box, ([file, ...others]) => {
    if (others.length) error.textContent = _("Drop one file at a time.");
    else if (file) send(file, choose);
  });
  return box;
}

/**
 * @param {string} label
 * @param {string} [kind]
 */
function button(label, kind = "") {
  return el("button", { type: "button", class: `button ${kind}` }, label);
}

/**
 * Read first, or a file that cannot be read would look like a lost connection.
 * @param {File} file
 */
async function contentsOf(file) {
  try {
    return new Blob([await file.arrayBuffer()]);
  } catch {
    throw new Refusal(0, { message: _("That file could not be opened. Choose it again.") });
  }
}

/**
 * Anywhere on the page while the box is shown, or a near miss would make the browser leave.
 * @param {HTMLElement} box
 * @param {(files: File[]) => void} onDrop
 */
function takeDrops(box, onDrop) {
  /** @param {DragEvent} event */
  const isOurs = (event) => box.offsetParent && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    box.classList.add("dropping");
  });
  addEventListener("dragleave", () => box.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    box.classList.remove("dropping");
    onDrop([...(event.dataTransfer?.files ?? [])]);
  });
}
