/** Any JSON as elements. Whatever a game sends stays text. */
import { el } from "../../ui/dom.js";
import { heading, inWords } from "./words.js";

/** @param {unknown} value */
const isSimple = (value) => value === null || typeof value !== "object";

/**
 * @param {unknown} value
 * @param {string[]} names
 * @param {string} [key]
 * @returns {Node | string}
 */
export function drawValue(value, names, key = "") {
  if (isSimple(value)) return inWords(value, key, names);
  const entries = Object.entries(/** @type {object} */ (value));
  if (!entries.length) return inWords(null);
  if (!Array.isArray(value)) {
    const rows = entries.flatMap(([name, item]) => [
      el("dt", {}, heading(name)),
      el("dd", {}, drawValue(item, names, name)),
    ]);
    return el("dl", {}, ...rows);
  }
  if (value.every((row) => Array.isArray(row) && row.length && row.every(isSimple))) {
    return el("table", {}, ...value.map(drawRow));
  }
  return el("ol", {}, ...value.map((item) => el("li", {}, drawValue(item, names))));
}

/** @param {unknown[]} row */
const drawRow = (row) => el("tr", {}, ...row.map((cell) => el("td", {}, inWords(cell))));
