/**
 * What a tournament adds to a slow match: its name above the board, and what follows the result.
 *
 * @import {Snapshot} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { byId, el, icon, setText } from "../ui/dom.js";
import { addStyles } from "../ui/styles.js";
import { placeOf } from "./own-pairing.js";
import { PairingFeed } from "./pairing-feed.js";

addStyles("tournaments/pairing");

export class SlowPairing {
  #place = el("span", { class: "name" }, _("Tournament"));
  #score = el("span", { class: "muted" });
  #state = el("span", { role: "status" });
  #outlook = el("span", { class: "pairing-next", role: "timer" });
  #next = el("a", { class: "button primary" }, _("Next match"));
  #back;
  #feed;

  /**
   * @param {string} id The tournament's.
   * @param {string} match
   * @param {() => void} onChange
   */
  constructor(id, match, onChange) {
    this.#feed = new PairingFeed(id, ({ matches }) => matches.includes(match), onChange);
    this.#back = el("a", { class: "button primary", href: `/t/${id}` }, _("Back to the tournament"));
    const link = el("a", { href: `/t/${id}` }, icon("crown"), this.#place);
    byId("slow-match").prepend(el("p", { class: "pairing-line" }, link, this.#score));
    const note = el("p", { class: "note fine" }, this.#state, " ", this.#outlook);
    this.sequel = el("div", { class: "sequel" }, note, el("div", { class: "row" }, this.#next, this.#back));
  }

  /** @param {Snapshot} match */
  draw({ match, result, seat }) {
    const { current, pairing, verdict } = this.#feed;
    const next = pairing?.matches[pairing.matches.indexOf(match) + 1];
    this.#feed.isWaiting = Boolean(result) && !next;
    this.#next.hidden = !next;
    this.#next.href = `/play/${pairing?.status === "playing" ? pairing.matches.at(-1) : next}`;
    this.#back.hidden = Boolean(next);
    if (!current) return;
    setText(this.#place, placeOf(current, pairing));
    if (pairing && current.best_of > 1 && seat !== null) {
      const own = pairing.entrants.indexOf(current.you?.entrant ?? -1);
      setText(this.#score, _("Series %(score)s", { score: `${pairing.wins[own]}–${pairing.wins[1 - own]}` }));
    }
    const goesOn = next && pairing?.status === "playing";
    setText(this.#state, goesOn ? _("The next match has begun.") : verdict[0]);
    setText(this.#outlook, goesOn ? "" : verdict[1]);
  }
}
