/**
 * Counts down an opponent's absence, and then offers the win.
 *
 * @import {Connection} from "../../core/connection.js"
 * @import {Room, Snapshot} from "../../core/types.js"
 */
import { _ } from "../../core/i18n.js";
import { el, setText } from "../../ui/dom.js";
import { onPress } from "../../ui/forms.js";
import { minutesAndSeconds } from "../../ui/words.js";
import { factsOf } from "../terms.js";

const CLAIM_AFTER_MS = 60_000;
// A reload is not worth an alarm.
const MENTION_AFTER_MS = 4000;

export class Absence {
  /** @type {Room | null} */
  #room = null;
  #roomReadAt = 0;
  /** @type {number | null} */
  #awayMs = null;
  #match = "";
  #timed = false;
  #theirTurn = false;
  #aborts = false;
  #text = el("span", { role: "status" });
  #countdown = el("span", { class: "muted", role: "timer" });
  #claim = el("button", { class: "button primary small", type: "button" });
  element = el("p", { class: "absence", hidden: "" }, this.#text, this.#countdown, this.#claim);

  /** @param {Connection} connection */
  constructor(connection) {
    onPress(this.#claim, () =>
      connection.deliver("claim_win", { match: this.#match }, ["no_match"]),
    );
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  draw(match, room) {
    if (room !== this.#room) this.#roomReadAt = performance.now();
    this.#room = room;
    this.#match = match.match;
    // At an open table, an absent player is left to the clock.
    const duel = room.seats.length === 2 && !factsOf(room.game).open_table;
    const claimable = duel && match.seat !== null && match.turn !== null;
    const opponent = room.seats.find((other, seat) => seat !== match.seat);
    this.#timed = match.clock !== null;
    this.#theirTurn = match.turn !== match.seat;
    this.#aborts = match.abortable.some((seat) => seat !== match.seat);
    this.#awayMs = claimable ? (opponent?.away_ms ?? null) : null;
    this.tick();
  }

  tick() {
    const away = this.#awayMs === null ? 0 : this.#awayMs + performance.now() - this.#roomReadAt;
    const left = Math.ceil((CLAIM_AFTER_MS - away) / 1000);
    this.element.hidden = away < MENTION_AFTER_MS;
    if (this.element.hidden) return setText(this.#text, "");
    const gone = left <= 0 && this.#timed;
    setText(this.#text, gone ? _("Your opponent has left.") : _("Your opponent is offline."));
    setText(this.#claim, this.#aborts ? _("Call the match off") : _("Claim the win"));
    this.#claim.hidden = !gone || !this.#theirTurn;
    this.#countdown.hidden = !this.#timed || !this.#claim.hidden;
    setText(this.#countdown, this.#outlook(left));
  }

  /** @param {number} left Seconds until the absence is long enough. */
  #outlook(left) {
    if (left <= 0) return _("Make your move first.");
    const time = minutesAndSeconds(left);
    return this.#aborts
      ? _("You can call the match off in %(time)s.", { time })
      : _("You can claim the win in %(time)s.", { time });
  }
}
