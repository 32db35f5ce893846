/**
 * The player's buttons. Each keeps its place whether it is offered or not, so that nothing moves
 * under a finger and the keyboard's focus stays put.
 *
 * @import {Action} from "../../core/types.js"
 * @import {Scene} from "../catalog.js"
 *
 * @typedef {object} Offer
 * @property {string} label
 * @property {string} [detail]
 * @property {Action[]} actions None if it is not offered. A duel has one for each rival.
 * @property {string} whyNot
 */
import { _ } from "../../core/i18n.js";
import { el, fill, setText } from "../../ui/dom.js";
import { amount } from "../../ui/words.js";

const ROWS = [
  ["show", "raise-1", "raise-2", "raise-3"],
  ["fold", "look", "duel", "follow"],
];

/**
 * @param {Action | undefined} one
 * @param {Action | undefined} other
 */
export const same = (one, other) =>
  one?.type === other?.type && one?.stake === other?.stake && one?.seat === other?.seat;

/**
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Record<string, Offer>}
 */
function offersIn({ prompt, view, turn }, seat) {
  /** @param {string} type */
  const all = (type) => prompt.filter((action) => action.type === type);
  /** @param {Action[]} actions */
  const priced = (actions) => {
    /** @type {{action: Action, coins: number}[]} */
    const costs = view.costs;
    const coins = costs.find(({ action }) => same(action, actions[0]))?.coins ?? 0;
    return { actions, detail: actions.length ? _("pay %(coins)s", { coins: amount(coins) }) : "" };
  };
  /** @param {string} reason */
  const onTurn = (reason) => (turn === seat ? reason : _("It is not your turn."));
  const raises = [0, 1, 2].map((index) => {
    const actions = all("addchip").slice(index, index + 1);
    const stake = amount(actions[0]?.stake ?? 0);
    const label = actions.length ? _("Raise to %(stake)s", { stake }) : _("Raise");
    const whyNot = onTurn(_("That raise is over the top stake, or more than you can pay."));
    return [`raise-${index + 1}`, { label, ...priced(actions), whyNot }];
  });
  return {
    ...Object.fromEntries(raises),
    show: {
      label: _("Show"),
      detail: all("showcard").length ? _("to all") : "",
      actions: all("showcard"),
      whyNot: onTurn(_("You have shown your cards already.")),
    },
    fold: { label: _("Fold"), actions: all("giveup"), whyNot: "" },
    look: {
      label: _("Look"),
      detail: all("checkcard").length ? _("price ×2") : "",
      actions: all("checkcard"),
      whyNot: _("You have seen your cards already."),
    },
    duel: {
      label: _("Duel"),
      ...priced(all("pk")),
      whyNot: onTurn(_("Duels begin in the second round, and cost twice your price.")),
    },
    follow: {
      label: all("all_in").length ? _("All in") : _("Follow"),
      ...priced([...all("follow"), ...all("all_in")]),
      whyNot: onTurn(""),
    },
  };
}

export class Controls {
  /** @type {Record<string, Offer>} */
  #offers = {};
  /** @type {Record<string, HTMLButtonElement>} */
  buttons = {};

  /**
   * @param {HTMLElement} element
   * @param {(offer: Offer) => void} press
   */
  constructor(element, press) {
    for (const name of ROWS.flat()) {
      const attributes = { class: "button", type: "button", "data-move": name };
      this.buttons[name] = el("button", attributes, el("span"), " ", el("small"));
      this.buttons[name].addEventListener("click", () => press(this.#offers[name]));
    }
    this.buttons.follow.classList.add("primary");
    fill(element, ...ROWS.map((row) => el("div", {}, ...row.map((name) => this.buttons[name]))));
  }

  /**
   * @param {Scene} scene
   * @param {number} seat
   * @param {{sent?: Action, aiming: boolean}} state
   */
  draw(scene, seat, { sent, aiming }) {
    this.#offers = offersIn(scene, seat);
    for (const [name, { label, detail = "", actions }] of Object.entries(this.#offers)) {
      const button = this.buttons[name];
      const cancels = aiming && name === "duel";
      setText(button.children[0], cancels ? _("Cancel") : label);
      setText(button.children[1], cancels ? "" : detail);
      button.ariaDisabled = `${!actions.length}`;
      button.tabIndex = actions.length ? 0 : -1;
      button.ariaBusy = actions.some((action) => same(action, sent)) ? "true" : null;
    }
  }
}
