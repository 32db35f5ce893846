/**
 * The player's own coins and next top-up, as the call `coins` tells them.
 *
 * @import {Connection} from "../core/connection.js"
 * @typedef {{balance: number, staked: boolean, topped_up: boolean, top_up_to: number,
 *   top_up_in_ms: number, topUpAt: string}} Coins
 */
import { asRefusal } from "../core/api.js";
import { _, ngettext } from "../core/i18n.js";
import * as session from "../core/session.js";
import { amount, dateAndTime } from "./words.js";

const MINUTE_MS = 60_000;
// A player hears nothing from a hand that they have left, so its end has to be asked for.
const STAKED_MS = 5000;

/**
 * Empty for somebody who is far from needing one.
 * @param {Coins} coins
 */
export function topUpInWords({ balance, top_up_to, top_up_in_ms, topUpAt }) {
  if (top_up_in_ms) return _("Next top-up: %(time)s.", { time: dateAndTime(topUpAt) });
  if (balance >= top_up_to) return "";
  return _("If you cannot pay the ante, getting ready tops you up to %(coins)s.", { coins: amount(top_up_to) });
}

/** @param {Coins} coins */
export function coinsInWords(coins) {
  const balance = ngettext("You have %(coins)s coin.", "You have %(coins)s coins.", coins.balance, {
    coins: amount(coins.balance),
  });
  return `${balance} ${topUpInWords(coins)}`.trim();
}

export class Purse {
  /** @type {Coins | null} Null until it is known, and while it is not followed. */
  coins = null;
  /** @type {string | null} */
  #occasion = null;
  #hearsEnd = false;
  #asked = 0;
  #timer = 0;
  #connection;
  #onChange;

  /**
   * @param {Connection} connection
   * @param {() => void} onChange
   */
  constructor(connection, onChange) {
    this.#connection = connection;
    this.#onChange = onChange;
    connection.onHello(() => this.#ask());
    connection.onWake(() => this.#ask());
  }

  /**
   * Asks again whenever `occasion` differs from the last.
   * @param {unknown} occasion False while the coins are of no interest.
   * @param {boolean} [hearsEnd] The page follows the match in which they are staked.
   */
  follow(occasion, hearsEnd = false) {
    const user = session.currentUser();
    const key = user && occasion ? JSON.stringify([user.id, occasion]) : null;
    if (key === this.#occasion) return;
    this.#occasion = key;
    this.#hearsEnd = hearsEnd;
    if (!key) this.coins = null;
    this.#ask();
  }

  async #ask() {
    const number = ++this.#asked;
    clearTimeout(this.#timer);
    const isWanted = () => this.#occasion !== null && number === this.#asked;
    // After a refusal, the next hello or occasion asks again.
    const answer = await this.#connection.deliver("coins", {}, [], isWanted).catch((error) => void asRefusal(error));
    if (!answer || !isWanted()) return;
    // Rounded up, so that nobody comes back too early.
    const due = Math.ceil((Date.now() + answer.top_up_in_ms) / MINUTE_MS) * MINUTE_MS;
    this.coins = { ...answer, topUpAt: new Date(due).toISOString() };
    const wait = answer.staked && !this.#hearsEnd ? STAKED_MS : answer.top_up_in_ms;
    if (wait) this.#timer = setTimeout(() => this.#ask(), wait);
    this.#onChange();
  }
}
