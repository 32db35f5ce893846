/**
 * The changes that a designer can make to a set's cards, and which card is open.
 *
 * @import {Cells, Column, Draft, Row, Rule} from "./draft.js"
 */
import { asRefusal } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import * as session from "../../core/session.js";
import { toast } from "../../ui/notices.js";
import { MOST_CARDS, RULES, cellsOf } from "./draft.js";
import { SetSaver } from "./saver.js";

export class Editor {
  /** @type {number | null} The open card's row. */
  chosen = null;
  /** @type {Row[]} Those that Undo would bring back, the latest last. */
  deleted = [];

  /**
   * @param {Draft} draft
   * @param {() => void} draw
   * @param {(row: number | null, column?: string) => void} show Opens a card's field, or a rule's.
   */
  constructor(draft, draw, show) {
    this.draw = draw;
    this.show = show;
    this.saver = new SetSaver(draft, draw, (from, to) => {
      if (this.chosen === from) this.chosen = to;
    });
  }

  /** @param {number | null} row */
  cells(row) {
    return row === null ? null : /** @type {Cells | null} */ (this.saver.get(row));
  }

  /** As of the last save, less those of cards that have been deleted since. */
  get problems() {
    return this.saver.stored.problems.filter(({ row }) => row === null || !this.saver.isRemoved(row));
  }

  /** @param {number | null} row */
  stored(row) {
    return this.saver.stored.rows.find((each) => each.row === row);
  }

  /**
   * Whether what the server said of a cell is about what the cell holds now.
   * @param {number | null} row
   * @param {Column} column
   */
  isChecked(row, column) {
    return this.stored(row)?.[column] === this.cells(row)?.[column];
  }

  /**
   * @param {number | null} row
   * @param {Partial<Cells>} changes
   */
  change(row, changes) {
    const cells = this.cells(row);
    if (cells && row !== null) this.saver.set(row, cellsOf({ ...cells, ...changes }));
  }

  add() {
    this.#addNamed({ name: _("New card"), type: "creature", cost: "1", attack: "1", life: "1" });
  }

  duplicate() {
    const cells = this.cells(this.chosen);
    if (cells) this.#addNamed(cells);
  }

  remove() {
    const row = this.chosen;
    const cells = this.cells(row);
    if (!cells || row === null) return;
    this.deleted.push({ ...cells, row });
    this.chosen = null;
    this.saver.set(row, null);
    this.show(null);
  }

  undo() {
    const latest = this.deleted.at(-1);
    if (!latest || !this.#hasRoom()) return;
    this.deleted.pop();
    this.#put(this.cells(latest.row) ? this.saver.nextRow() : latest.row, latest);
  }

  /** @param {Draft} earlier Its cards and rules take the place of the present ones. */
  restore(earlier) {
    const { saver } = this;
    const rules = /** @type {Rule[]} */ (Object.keys(RULES));
    saver.setAll([
      ...saver.rows.map(({ row }) => /** @type {const} */ ([row, null])),
      ...earlier.rows.map((cells) => /** @type {const} */ ([cells.row, cellsOf(cells)])),
      ...rules.map((rule) => /** @type {const} */ ([rule, earlier.rules[rule]])),
    ]);
  }

  /** Makes the draft the set's latest version. If it cannot, it shows why and gives false. */
  async publish() {
    const { saver } = this;
    if (!(await this.isSaved())) return false;
    try {
      const { version, revision } = await session.ask(`drafts/${saver.stored.id}/publish/`, { body: {} });
      if (revision === saver.stored.revision) saver.adopt({ ...saver.stored, version, unpublished: false });
      else await saver.catchUp();
      return true;
    } catch (error) {
      const { code, status } = asRefusal(error);
      if (status) await saver.catchUp();
      if (code !== "bad_cards") throw error;
      const [first] = this.problems;
      toast(first?.row === null ? first.message : _("Mend the problems first."), "bad");
      if (first) this.show(first.row, first.column);
      return false;
    }
  }

  async isSaved() {
    await this.saver.save();
    if (!this.saver.isSaved) toast(_("The set must be saved first."), "bad");
    return this.saver.isSaved;
  }

  /** @param {Partial<Cells>} cells Its name gets a number if another card has it. */
  #addNamed(cells) {
    if (!this.#hasRoom()) return;
    const taken = new Set(this.saver.rows.map(({ name }) => name.trim().toLowerCase()));
    let name = cells.name?.trim() ?? "";
    const stem = name.replace(/ \d+$/, "");
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}`;
    this.#put(this.saver.nextRow(), { ...cells, name });
  }

  /**
   * @param {number} row
   * @param {Partial<Cells>} cells
   */
  #put(row, cells) {
    this.saver.set(row, cellsOf(cells));
    this.show(row, "name");
  }

  #hasRoom() {
    const hasRoom = this.saver.rows.length < MOST_CARDS;
    if (!hasRoom) toast(_("A set has up to %(most)s cards.", { most: MOST_CARDS }), "bad");
    return hasRoom;
  }
}
