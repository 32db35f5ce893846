/**
 * What takes the place of a player's controls: the result, or the wait for an open table's next hand.
 *
 * @import {Room} from "../../core/types.js"
 * @import {Page} from "../page.js"
 * @import {LiveMatch} from "../match/live-match.js"
 */
import { _ } from "../../core/i18n.js";
import { withRetries } from "../../core/importing.js";
import { el, fill } from "../../ui/dom.js";
import { toastRefusal } from "../../ui/notices.js";
import { mySeat } from "../readiness.js";
import { factsOf, isLevel } from "../terms.js";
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
  /** @type {import("./next-hand.js").NextHand | undefined} */
  #nextHand;
  /** @type {import("./next-level.js").NextLevel | undefined} */
  #nextLevel;
  #hasAskedToLoad = false;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#rematch = new Rematch(page);
  }

  /**
   * Few rooms need these, and a page's rooms are all of one kind.
   * @param {Room} room A level's, or an open table.
   */
  async #load(room) {
    const page = this.#page;
    this.#hasAskedToLoad = true;
    if (isLevel(room)) this.#nextLevel = new (await withRetries(() => import("./next-level.js"))).NextLevel(page);
    else this.#nextHand = new (await withRetries(() => import("./next-hand.js"))).NextHand(page);
    page.onChange();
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
    if (!this.#hasAskedToLoad && (open || isLevel(room))) this.#load(room).catch(toastRefusal);
    this.#nextLevel?.prepare(room.game);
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
    if (!this.#nextHand || holdsCards) return null;
    this.#nextHand.draw(match, room);
    if (!this.#bench.firstChild) this.#bench.append(this.#nextHand.element);
    return this.#bench;
  }
}
