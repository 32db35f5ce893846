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
import { factsOf, isLevel, linkToRules, stakes } from "../terms.js";
import { showDeal } from "./deal.js";

// On a small screen these cover part of the board, so one is open at a time,
// and a press on the board shuts it.
const DRAWERS = ["log", "chat"];
const IN_A_DRAWER = '.log, [data-part="talk"]';
// A level this far along is too much to lose to a slip of the thumb.
const PLIES_WORTH_ASKING = 10;

/** @type {typeof confirm} */
const ask = (question) => confirm(question, { aboutMatch: true });

/** @param {string} pressed */
function toggleDrawer(pressed) {
  const { dataset } = byId("table");
  dataset.drawer = dataset.drawer === pressed ? "" : pressed;
  for (const drawer of DRAWERS) {
    byId(`toggle-${drawer}`).setAttribute("aria-pressed", `${drawer === dataset.drawer}`);
  }
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 * @param {Page} page
 */
async function giveUp({ match, seat, abortable }, room, { connection }) {
  const walkingOut = room.quick
    ? _("It ends at once. Whoever often leaves a match at its start waits longer for the next.")
    : _("Not everybody has moved yet, so it counts for nobody.");
  const sure = await ask({
    title: _("Give up this match?"),
    text: abortable.includes(seat ?? -1)
      ? walkingOut
      : _("You are out at once, and it counts as a loss."),
    yes: _("Yes, give up"),
    no: _("Keep playing"),
  });
  if (sure) await connection.deliver("give_up", { match }, ["no_match", "not_your_turn"]);
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 * @param {Page} page
 */
async function restart(match, room, page) {
  if (await mayDropLevel(match, room)) await page.startLevel(room.options.level);
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 */
async function mayDropLevel({ ply, turn }, room) {
  if (!isLevel(room) || turn === null || ply < PLIES_WORTH_ASKING) return true;
  return ask({
    title: _("Give up this try?"),
    text: _("The level starts from the beginning next time."),
    yes: _("Yes, give up"),
    no: _("Keep playing"),
  });
}

/**
 * @param {Snapshot} match
 * @param {Room} room
 * @param {Page} page
 */
async function leave(match, room, page) {
  if (!(await mayDropLevel(match, room))) return;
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

  /** @param {Page} page */
  constructor(page) {
    /** @type {Record<string, (match: Snapshot, room: Room, page: Page) => Promise<unknown>>} */
    const actions = {
      "give-up": giveUp,
      "leave-table": leave,
      "open-deal": showDeal,
      "restart-level": restart,
    };
    for (const [id, action] of Object.entries(actions)) {
      onPress(byId(id), async () => this.#shown && action(...this.#shown, page));
    }
    byId("open-seats").addEventListener("click", page.showSeats);
    for (const drawer of DRAWERS) {
      byId(`toggle-${drawer}`).addEventListener("click", () => {
        toggleDrawer(drawer);
        page.onChange();
      });
    }
    byId("table").addEventListener("click", (event) => {
      const { drawer } = byId("table").dataset;
      const inside = event.target instanceof Element && event.target.closest(IN_A_DRAWER);
      if (drawer && !inside) toggleDrawer(drawer);
    });
  }

  /**
   * @param {Snapshot} match
   * @param {Room} room
   */
  draw(match, room) {
    if (this.#shown && stakeIn(...this.#shown) !== stakeIn(match, room)) withdrawQuestionAboutMatch();
    this.#shown = [match, room];
    const level = isLevel(room);
    const open = factsOf(room.game).open_table;
    const mayLeave = room.prompt.includes("leave_room");
    byId("give-up").hidden = open || mayLeave || match.seat === null || match.turn === null;
    byId("leave-table").hidden = !open && !level && (!mayLeave || match.turn === null);
    byId("open-seats").hidden = !open && (level || match.turn !== null);
    byId("restart-level").hidden = !level;
    byId("toggle-chat").hidden = byId("open-deal").hidden = level;
    const number = room.options.level;
    setText(byId("rated"), level ? _("Level %(number)s", { number }) : stakes(match));
    setText(byId("commitment"), match.commitment.slice(0, 6));
    byId("audience").hidden = !room.spectators;
    setText(byId("audience-count"), `${room.spectators}`);
    const taught = gameNamed(room.game).teaches?.(match.view);
    linkToRules(byId("open-rules", HTMLAnchorElement), taught ?? room.game);
  }
}
