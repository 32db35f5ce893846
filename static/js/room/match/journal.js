/**
 * The events that this tab has seen of a match, kept so that a reload does not empty the list.
 *
 * @import {Entry} from "../../games/catalog.js"
 */
const KEY = "journal";

export class Journal {
  /** @type {Entry[]} Oldest first. */
  entries = [];
  #owner;

  /**
   * @param {string} match
   * @param {number | null} seat
   */
  constructor(match, seat) {
    this.#owner = `${match}/${seat}`;
    try {
      const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
      if (kept.owner === this.#owner) this.entries = kept.entries;
    } catch {
      // With storage blocked, the list of moves starts empty.
    }
  }

  /** @param {Entry} entry */
  add({ ply, events }) {
    if (ply <= (this.entries.at(-1)?.ply ?? 0)) return;
    this.entries.push({ ply, events });
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ owner: this.#owner, entries: this.entries }));
    } catch {
      // With storage blocked or full, it lasts until the next reload.
    }
  }
}
