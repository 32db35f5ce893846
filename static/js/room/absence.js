/**
 * Counts down an opponent's absence, and then offers the win.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Room, Snapshot} from "../core/types.js"
 */
import { el, setText } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { minutesAndSeconds } from "../ui/words.js";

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
  #text = el("span", { role: "status" });
  #countdown = el("span", { class: "muted", role: "timer" });
  #claim = el("button", { class: "button primary small", type: "button" }, "Claim the win");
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
    const opponents = room.seats.filter((_, seat) => seat !== match.seat);
    const claimable = match.seat !== null && match.turn !== null && opponents.length === 1;
    this.#awayMs = claimable ? (opponents[0]?.away_ms ?? null) : null;
    this.tick();
  }

  tick() {
    const away = this.#awayMs === null ? 0 : this.#awayMs + performance.now() - this.#roomReadAt;
    const left = Math.ceil((CLAIM_AFTER_MS - away) / 1000);
    this.element.hidden = away < MENTION_AFTER_MS;
    if (this.element.hidden) return setText(this.#text, "");
    setText(this.#text, left > 0 ? "Your opponent is offline." : "Your opponent has left.");
    this.#claim.hidden = left > 0;
    this.#countdown.hidden = left <= 0;
    if (left > 0) setText(this.#countdown, `You can claim the win in ${minutesAndSeconds(left)}.`);
  }
}
