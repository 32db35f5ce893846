/**
 * How far the player has looked in a slow match. The server keeps it, for all of their devices.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Snapshot} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";

export class Seen {
  ply = 0;
  /** The id of a line of chat. */
  line = 0;
  #unsent = false;
  #sending = false;
  #connection;
  #match;

  /**
   * @param {Connection} connection
   * @param {string} match
   */
  constructor(connection, match) {
    this.#connection = connection;
    this.#match = match;
  }

  /** @param {Snapshot} snapshot It has no marks once the match is long over, and nothing is news. */
  learn({ seen_ply = Infinity, seen_line = Infinity }) {
    this.ply = Math.max(this.ply, seen_ply);
    this.line = Math.max(this.line, seen_line);
  }

  /** @param {{ply?: number, line?: number}} reached */
  mark({ ply = 0, line = 0 }) {
    if (ply <= this.ply && line <= this.line) return;
    this.ply = Math.max(this.ply, ply);
    this.line = Math.max(this.line, line);
    this.#unsent = true;
    if (!this.#sending) this.#send();
  }

  async #send() {
    this.#sending = true;
    while (this.#unsent) {
      this.#unsent = false;
      const { ply, line } = this;
      // At worst the player is told of the same moves again.
      await this.#connection.deliver("mark_seen", { match: this.#match, ply, line }).catch(asRefusal);
    }
    this.#sending = false;
  }
}
