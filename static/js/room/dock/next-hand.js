/**
 * What somebody at an open table can do while they hold no cards.
 *
 * @import {Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { _ } from "../../core/i18n.js";
import { el, setText } from "../../ui/dom.js";
import {
  isAskedToBeReady,
  maySitDown,
  mySeat,
  sayReady,
  waitingFor,
  withdrawButton,
} from "../readiness.js";
import { button } from "./button.js";

/**
 * `missed` is counted a moment after each hand, so until then it tells of the hand before.
 * @param {Snapshot} match
 * @param {Room} room
 */
function note({ seat, result, clock }, room) {
  const me = mySeat(room);
  const warned = me?.missed && !me.ready;
  if (seat === null) {
    if (warned && isAskedToBeReady(room)) return _("You missed a hand. Get ready, or you lose your seat.");
  } else if (!result && me?.missed && clock?.timeouts[seat] && room.options.on_timeout === "skip") {
    return _("Your time ran out, so you lose your seat after this hand.");
  } else if (me && !me.ready) {
    if (!result) return _("You are out of this hand.");
    if (warned && clock?.timeouts[seat]) return _("Your time ran out. Get ready, or you lose your seat.");
  }
  // After a hand the button says it all, and the result needs the space.
  return result && isAskedToBeReady(room) ? "" : waitingFor(room);
}

export class NextHand {
  #freeSeat = 0;
  #asked = false;
  #note = el("span", { role: "status" });
  #ready;
  #sit;
  #seats;
  #withdraw;

  /** @param {Page} page */
  constructor(page) {
    this.#ready = button("", () => this.#asked && sayReady(page.connection), "primary");
    this.#sit = button(_("Take a seat"), () => page.sitDown(this.#freeSeat), "primary");
    this.#seats = button(_("Invite"), page.showSeats);
    const leave = button(_("Leave"), () => page.leave());
    this.#withdraw = withdrawButton(page.connection);
    const countdown = el("strong", { class: "countdown", role: "timer" });
    this.element = el(
      "div",
      { class: "sequel" },
      el("p", { class: "note fine" }, this.#note, " ", countdown, " ", this.#withdraw),
      el("p", { class: "purse muted fine", role: "status", hidden: "" }),
      el("div", { class: "row" }, this.#ready, this.#sit, this.#seats, leave),
    );
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  draw(match, room) {
    const me = mySeat(room);
    const asked = isAskedToBeReady(room);
    this.#asked = asked;
    this.#freeSeat = room.seats.indexOf(null);
    // It stays once pressed, so that no other button slides under the finger.
    this.#ready.hidden = !asked && !me?.ready;
    this.#ready.setAttribute("aria-disabled", `${!asked}`);
    const offer = match.result ? _("Next hand") : _("Deal me in next");
    setText(this.#ready, asked ? offer : _("Ready"));
    this.#withdraw.hidden = !room.prompt.includes("unready");
    this.#sit.hidden = Boolean(me) || !maySitDown(room);
    this.#seats.hidden = !me || this.#freeSeat < 0;
    setText(this.#note, note(match, room));
  }
}
