/**
 * A set's draft, as the server gives it.
 *
 * @import {Card} from "../../games/warbands/sets.js"
 * @typedef {keyof typeof COLUMNS} Column
 * @typedef {keyof typeof RULES} Rule
 * @typedef {Record<Column, string>} Cells
 * @typedef {Cells & {row: number}} Row
 * @typedef {Row & {card: Card | null}} StoredRow
 *
 * @typedef {object} Problem
 * @property {number | null} row Null for a problem of the whole set.
 * @property {string} column
 * @property {string} message
 * @property {string | null} words
 * @property {string | null} suggestion The whole cell.
 *
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {number} revision
 * @property {Record<Rule, number>} rules
 * @property {StoredRow[]} rows
 * @property {Problem[]} problems
 * @property {number | null} version
 * @property {boolean} unpublished
 * @property {"active" | "taken_down"} state
 */
import { _ } from "../../core/i18n.js";

export const MOST_CARDS = 500;
export const LONGEST_CELL = 1000;

/** @param {string} noun With a capital, “Attack” is translated as the verb. */
const capitalised = (noun) => noun[0].toUpperCase() + noun.slice(1);

export const COLUMNS = {
  name: _("Name"),
  type: _("Type"),
  cost: _("Cost"),
  attack: capitalised(_("attack")),
  life: capitalised(_("life")),
  hero: _("Hero"),
  tags: _("Tags"),
  text: _("Text"),
  art: _("Picture"),
};
export const RULES = {
  life: _("A hero’s life"),
  deck_size: _("Cards in a deck"),
  copies: _("Copies of one card"),
};

/** @param {Partial<Cells>} row */
export function cellsOf(row) {
  const columns = /** @type {Column[]} */ (Object.keys(COLUMNS));
  return /** @type {Cells} */ (Object.fromEntries(columns.map((column) => [column, row[column] ?? ""])));
}

/** @param {Cells} cells */
export const titleOf = ({ name }) => name.trim() || _("Card without a name");

/**
 * The answer to a change has only the rows that differ, with their problems and the whole set's.
 * @param {Draft} draft
 * @param {Draft} answer
 * @param {number[]} removed
 * @returns {Draft}
 */
export function withAnswer(draft, answer, removed) {
  const replaced = new Set([null, ...removed, ...answer.rows.map(({ row }) => row)]);
  /**
   * @template {{row: number | null}} Item
   * @param {Item[]} earlier
   * @param {Item[]} fresh
   */
  const merged = (earlier, fresh) => [...earlier.filter(({ row }) => !replaced.has(row)), ...fresh].sort(byRow);
  return { ...answer, rows: merged(draft.rows, answer.rows), problems: merged(draft.problems, answer.problems) };
}

/**
 * What has no row comes last.
 * @param {{row: number | null}} one
 * @param {{row: number | null}} other
 */
export const byRow = (one, other) => (one.row ?? Number.MAX_VALUE) - (other.row ?? Number.MAX_VALUE);
