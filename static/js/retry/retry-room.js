/**
 * What a retry adds to a room: its words, another try, and the way back.
 *
 * @import {Room, Snapshot} from "../core/types.js"
 * @import {Page} from "../room/page.js"
 */
import { _ } from "../core/i18n.js";
import { button } from "../room/dock/button.js";
import { sayReady } from "../room/readiness.js";
import { whyClosed } from "../room/set-notice.js";
import { byId, el, setText } from "../ui/dom.js";
import { originOf } from "./origin.js";

export class RetryRoom {
  title = _("Retry");
  preface = _("The unseen cards are dealt anew.");
  #note = el("p", { class: "note fine", role: "status" });
  #again;
  #back;

  /** @param {Page} page */
  constructor(page) {
    const shuffle = _(
      "This retry goes on from a move of an earlier match. There, the cards that you could not see were shuffled again, from a new secret seed. The commitment is that seed’s SHA-256, so the seed cannot be changed unnoticed.",
    );
    setText(byId("deal-text"), shuffle);
    this.#again = button(_("Try it again"), () => sayReady(page.connection), "primary");
    this.#back = button("", () => page.leave());
    this.sequel = {
      element: el("div", { class: "sequel" }, this.#note, el("div", { class: "row" }, this.#again, this.#back)),
      draw: (/** @type {Snapshot} */ match, /** @type {Room} */ room) => this.#drawSequel(room),
    };
  }

  /** @param {Room} room */
  wayBack = ({ retry }) => (retry ? originOf(retry).href : "/");

  /**
   * The arguments of `try_again` that open a room like this one.
   * @param {Room} room
   */
  sameAgain = ({ retry, seat, seats }) => ({ ...retry, seat, level: seats.find((each) => each?.level)?.level });

  /** @param {Room} room */
  #drawSequel(room) {
    const closed = whyClosed(room);
    setText(this.#note, closed || _("A retry is unrated, and earns nothing."));
    this.#again.hidden = Boolean(closed);
    this.#again.disabled = !room.prompt.includes("ready");
    const fromReview = new URL(this.wayBack(room)).searchParams.has("review");
    setText(this.#back, fromReview ? _("Back to the review") : _("Back to the replay"));
  }
}
