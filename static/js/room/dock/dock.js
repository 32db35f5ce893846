/**
 * What takes the place of a player's controls: the result, or the wait for an open table's next hand.
 *
 * @import {Room} from "../../core/types.js"
 * @import {Page} from "../page.js"
 * @import {LiveMatch} from "../match/live-match.js"
 */
import { _ } from "../../core/i18n.js";
import { el, fill } from "../../ui/dom.js";
import { mySeat } from "../readiness.js";
import { factsOf, isLevel } from "../terms.js";
import { NextHand } from "./next-hand.js";
import { NextLevel } from "./next-level.js";
import { Rematch } from "./rematch.js";
import { ResultPanel } from "./result.js";

/**
 * Whether another person may ask for the room's next match, or a tournament for its own.
 * @param {Room} room
 */
const mayPlayOn = ({ tournament, seats, seat }) =>
  tournament ? !tournament.over : seats.some((other, index) => other?.user_id && index !== seat);

export class Dock {
  #result = new ResultPanel();
  #bench = el("section", { class: "bench", "aria-label": _("Next hand"), tabindex: -1 });
  #rematch;
  #nextHand;
  #nextLevel;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#rematch = new Rematch(page);
    this.#nextHand = new NextHand(page);
    this.#nextLevel = new NextLevel(page);
  }

  /**
   * @param {LiveMatch} live
   * @param {Room} room
   */
  draw(live, room) {
    const { dock } = live.board;
    const focused = document.activeElement;
    const panel = this.#panelFor(live, room);
    if (panel !== dock.firstElementChild) fill(dock, panel);
    // The keyboard's focus was probably on the controls, or on a button that has just gone.
    const lost = !(focused instanceof HTMLElement) || focused.offsetParent === null;
    if (lost || focused.matches("#table, :disabled")) panel?.focus({ preventScroll: true });
  }

  /**
   * @param {LiveMatch} live
   * @param {Room} room
   */
  #panelFor({ match, names }, room) {
    const open = factsOf(room.game).open_table;
    if (isLevel(room)) this.#nextLevel.prepare(room.game);
    if (match.result) {
      const usual = open ? this.#nextHand : isLevel(room) ? this.#nextLevel : this.#rematch;
      const { pairing, retry } = this.#page;
      const sequel = room.tournament ? pairing?.sequel : room.retry ? retry?.sequel : usual;
      if (!sequel) return null;
      sequel.draw(match, room);
      this.#result.draw(match, match.result, { names, seat: match.seat }, sequel.element, isLevel(room));
      this.#result.opensBeside = mayPlayOn(room);
      return this.#result.element;
    }
    const holdsCards = match.seat !== null && (match.prompt.length > 0 || mySeat(room)?.playing);
    if (!open || holdsCards) return null;
    this.#nextHand.draw(match, room);
    if (!this.#bench.firstChild) this.#bench.append(this.#nextHand.element);
    return this.#bench;
  }
}
