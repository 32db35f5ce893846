/**
 * The buttons in the top bar while a board is shown.
 *
 * @import {Room, Snapshot} from "../../core/types.js"
 * @import {Page} from "../page.js"
 */
import { _ } from "../../core/i18n.js";
import { gameNamed } from "../../games/catalog.js";
import { confirm, withdrawQuestionAboutMatch } from "../../ui/confirm.js";
import { byId, setText } from "../../ui/dom.js";
import { onPress } from "../../ui/forms.js";
import { dropTryWarning } from "../leaving.js";
import { factsOf, isLevel, isSolo, linkToRules, stakes } from "../terms.js";
import { showDeal } from "./deal.js";
import { bindDrawers } from "./drawers.js";
import { giveUp } from "./giving-up.js";

// A level or a retry this far along is too much to lose to a slip of the thumb.
const PLIES_WORTH_ASKING = 10;

/** @type {typeof confirm} */
const ask = (question) => confirm(question, { aboutMatch: true });

/**
 * @param {Snapshot} match
 * @param {Room} room
 * @param {Page} page
 */
async function restart(match, room, page) {
  if (await mayDropTry(match, room)) await page.restart();
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 */
async function mayDropTry({ ply, turn }, room) {
  if (!isSolo(room) || turn === null || ply < PLIES_WORTH_ASKING) return true;
  return ask({ ...dropTryWarning(room), yes: _("Yes, give up"), no: _("Keep playing") });
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 * @param {Page} page
 */
async function leave(match, room, page) {
  if (!(await mayDropTry(match, room))) return;
  if (room.prompt.includes("leave_room")) return page.leave();
  const sure = await ask({
    title: _("Leave in the middle of a hand?"),
    text: factsOf(room.game).for_coins
      ? _("You fold, and what you have paid stays in the pot.")
      : _("You are out at once, and it counts as a loss."),
    yes: _("Fold and leave"),
    no: _("Keep playing"),
  });
  if (sure) await page.leave(match.match);
}

/**
 * What the player has to lose by giving up. A question is out of date once this changes.
 * @param {Snapshot} match
 * @param {Room} room
 */
const stakeIn = ({ match, turn, seat, abortable }, { prompt }) =>
  `${[match, turn === null, prompt.includes("leave_room"), abortable.includes(seat ?? -1)]}`;

export class Tools {
  /** @type {[Snapshot, Room] | null} */
  #shown = null;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    /** @type {Record<string, (match: Snapshot, room: Room, page: Page) => Promise<unknown>>} */
    const actions = {
      "give-up": (match, room) => giveUp(page.connection, match, room.quick),
      "leave-table": leave,
      "open-deal": showDeal,
      "restart-level": restart,
    };
    for (const [id, action] of Object.entries(actions)) {
      onPress(byId(id), async () => this.#shown && action(...this.#shown, page));
    }
    byId("open-seats").addEventListener("click", page.showSeats);
    bindDrawers(page.onChange);
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  draw(match, room) {
    if (this.#shown && stakeIn(...this.#shown) !== stakeIn(match, room)) {
      withdrawQuestionAboutMatch(this.#shown[0]);
    }
    this.#shown = [match, room];
    const [level, solo] = [isLevel(room), isSolo(room)];
    const open = factsOf(room.game).open_table;
    const mayLeave = room.prompt.includes("leave_room");
    byId("give-up").hidden = open || mayLeave || match.seat === null || match.turn === null;
    byId("leave-table").hidden = !open && !solo && (!mayLeave || match.turn === null);
    byId("open-seats").hidden = !open && (solo || match.turn !== null);
    byId("restart-level").hidden = !solo;
    byId("toggle-chat").hidden = solo;
    byId("open-deal").hidden = level;
    const number = room.options.level;
    setText(byId("rated"), level ? _("Level %(number)s", { number }) : (this.#page.retry?.title ?? stakes(match)));
    setText(byId("commitment"), match.commitment.slice(0, 6));
    byId("audience").hidden = !room.spectators;
    setText(byId("audience-count"), `${room.spectators}`);
    const taught = gameNamed(room.game).teaches?.(match.view);
    linkToRules(byId("open-rules", HTMLAnchorElement), taught ?? room.game);
  }
}
