/**
 * The events of a match, as this viewer saw them. What the tab has missed comes from the server.
 *
 * @import {Entry} from "../../games/catalog.js"
 * @import {MatchPage} from "../page.js"
 */
import { asRefusal } from "../../core/api.js";

export class Journal {
  /** @type {Map<number, Entry>} By ply. */
  #entries = new Map();
  /** Every entry up to this ply is here. */
  #whole = 0;
  #asking = false;
  #match;
  #page;

  /**
   * @param {string} match
   * @param {MatchPage} page
   */
  constructor(match, page) {
    this.#match = match;
    this.#page = page;
  }

  /** Oldest first. The last may be ahead of the board. */
  get entries() {
    return [...this.#entries.values()].sort((one, other) => one.ply - other.ply);
  }

  /** @param {Entry} entry */
  add(entry) {
    this.#keep(entry);
    this.#fillUpTo(entry.ply);
  }

  /** @param {Entry} entry */
  #keep({ ply, events }) {
    if (ply > 0) this.#entries.set(ply, { ply, events });
    while (this.#entries.has(this.#whole + 1)) this.#whole++;
  }

  /** @param {number} ply */
  async #fillUpTo(ply) {
    if (this.#asking || this.#whole >= ply) return;
    this.#asking = true;
    try {
      const wish = { match: this.#match, after: this.#whole };
      const { entries } = await this.#page.connection.deliver("moves", wish);
      for (const entry of entries) this.#keep(entry);
      this.#asking = false;
      this.#page.onChange();
      if (entries.length) this.#fillUpTo(Math.max(...this.#entries.keys()));
    } catch (error) {
      this.#asking = false;
      asRefusal(error); // The next entry asks again.
    }
  }
}
