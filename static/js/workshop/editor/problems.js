/**
 * What is wrong with a set: all of it in one list, and a cell's own under its field.
 *
 * @import {Column, Problem} from "./draft.js"
 * @import {Editor} from "./editor.js"
 */
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { _, ngettext } from "../../core/i18n.js";
import { COLUMNS, RULES, titleOf } from "./draft.js";

/** @param {Editor} editor */
export function problemList(editor) {
  const { problems } = editor;
  if (!problems.length || !editor.saver.rows.length) return nothing;
  const items = problems.map((problem, index) => {
    const { row, column, message } = problem;
    const place = placeOf(editor, problem);
    const link = html`<button class="link" type="button" @click=${() => editor.show(row, column)}>${place}</button>`;
    return html`<li aria-current=${row !== null && row === editor.chosen}>
      ${place ? link : nothing}${excerpt(editor, problem)}
      <p>${message}</p>
      ${remedy(editor, problem, problems[index + 1])}
    </li>`;
  });
  const title = ngettext("%(count)s problem to mend", "%(count)s problems to mend", problems.length);
  return html`<section id="problems" class="panel" aria-labelledby="problems-title" tabindex="-1">
    <h2 id="problems-title">${title}</h2>
    <ol tabindex="0">${items}</ol>
  </section>`;
}

/**
 * @param {Editor} editor
 * @param {number | null} row Null for a rule.
 * @param {string} column
 */
export function problemsOf(editor, row, column) {
  const found = editor.problems.filter((problem) => problem.row === row && problem.column === column);
  const lines = found.map(
    (problem, index) => html`<p class="error">${problem.message}</p>${remedy(editor, problem, found[index + 1])}`,
  );
  return { isBad: found.length > 0, lines };
}

/**
 * @param {Editor} editor
 * @param {Problem} problem
 */
function placeOf(editor, { row, column }) {
  const cells = editor.cells(row);
  if (!cells || row === null) return Reflect.get(RULES, column) ?? "";
  return _("Row %(row)s, %(card)s: %(column)s", { row, card: titleOf(cells), column: Reflect.get(COLUMNS, column) });
}

/**
 * The cell, with the words that were not understood marked in it.
 * @param {Editor} editor
 * @param {Problem} problem
 */
function excerpt(editor, { row, column, words }) {
  if (!words) return nothing;
  const cell = editor.stored(row)?.[/** @type {Column} */ (column)] ?? "";
  const start = cell.indexOf(words);
  // Words that come twice would be marked in the wrong place as often as not.
  const isClear = start >= 0 && start === cell.lastIndexOf(words);
  const [before, after] = isClear ? [cell.slice(0, start), cell.slice(start + words.length)] : ["", ""];
  return html`<p class="excerpt" dir="auto">${before}<mark>${words}</mark>${after}</p>`;
}

/**
 * @param {Editor} editor
 * @param {Problem} problem
 * @param {Problem} [next] Problems that one change mends share a button.
 */
function remedy(editor, { row, column, suggestion }, next) {
  if (suggestion === null || row === null) return nothing;
  if (next?.row === row && next.column === column && next.suggestion === suggestion) return nothing;
  // A suggestion for an earlier text would wipe out what was typed since.
  const isCurrent = editor.isChecked(row, /** @type {Column} */ (column));
  const take = () => {
    if (!isCurrent) return;
    editor.change(row, { [column]: suggestion });
    editor.saver.save();
  };
  const label = suggestion ? _("Change to “%(text)s”", { text: suggestion }) : _("Leave it empty");
  return html`<button class="button small remedy" type="button" aria-disabled=${!isCurrent} @click=${take}>${label}</button>`;
}
