/**
 * One place at the table: its plate, its cards, how it stands, and its coins.
 *
 * @typedef {{cards: string[] | null, hand: string | null, looked: boolean, shown: boolean,
 *   out: boolean, price: number, paid: number, coins: number, won: number}} Player
 */
import { _ } from "../../core/i18n.js";
import { el, fill, icon, setText } from "../../ui/dom.js";
import { amount, signed } from "../../ui/words.js";
import { HANDS, cardNames, drawCard } from "./cards.js";

/**
 * @param {Player} player
 * @returns {[state: string, picture: string, text: string]}
 */
function standing({ out, won, shown, looked }) {
  if (won) return ["won", "crown", _("Winner")];
  if (out) return ["out", "cross", _("Out")];
  if (shown) return ["seen", "eye", _("Shown")];
  return looked ? ["seen", "eye", _("Looked")] : ["blind", "hidden", _("Blind")];
}

export class Seat {
  #drawnCards = "";
  #state = el("p", { class: "jh-state" });
  #coins = el("p", { class: "jh-coins" });
  #paid = el("p", { class: "jh-paid" });
  #price = el("p", { class: "jh-price" });
  cards = el("div", { class: "jh-cards", role: "img" });
  /** Offered while the viewer picks a rival for a duel. */
  target = el("button", { class: "button danger jh-target", type: "button", hidden: "" });

  /** @param {HTMLElement} plate */
  constructor(plate) {
    fill(this.target, icon("sword"), _("Duel"));
    this.element = el(
      "div",
      { class: "jh-seat", role: "group" },
      plate,
      this.cards,
      this.#state,
      this.#price,
      this.#coins,
      this.#paid,
      el("p", { class: "jh-waiting" }, _("Waits for the next hand")),
      this.target,
    );
  }

  /**
   * @param {Player | null} player Null if the seat was not dealt in.
   * @param {{name: string, mine: boolean, onTurn: boolean, live: boolean, settled: boolean}} how
   */
  draw(player, { name, mine, onTurn, live, settled }) {
    this.element.classList.toggle("on-turn", onTurn);
    this.element.setAttribute("aria-label", name || _("Not in this hand"));
    this.element.dataset.state = player ? standing(player)[0] : "empty";
    if (!player) return;
    const [, picture, text] = standing(player);
    // Where the cards are face up, their name takes the words' place and the picture stays.
    this.#state.title = text;
    fill(
      this.#state,
      icon(picture),
      el("span", { class: player.hand ? "visually-hidden" : "" }, text),
      player.hand && el("span", { class: "jh-kind" }, HANDS[player.hand]),
    );
    this.target.setAttribute("aria-label", _("Duel with %(name)s", { name }));
    fill(
      this.#coins,
      icon("jh-coin"),
      el("span", { class: "visually-hidden" }, _("Coins")),
      amount(player.coins + player.won),
    );
    const net = player.won - player.paid;
    setText(this.#paid, settled ? signed(net) : _("Bet %(coins)s", { coins: amount(player.paid) }));
    this.#paid.dataset.net = settled ? `${Math.sign(net)}` : "";
    this.#price.hidden = !mine || !live || player.out;
    setText(this.#price, _("Your price: %(coins)s", { coins: amount(player.price) }));
    this.#drawCards(player.cards);
  }

  /** @param {string[] | null} cards */
  #drawCards(cards) {
    if (`${cards}` === this.#drawnCards) return;
    this.cards.classList.toggle("turning", this.#drawnCards === "null");
    this.#drawnCards = `${cards}`;
    this.cards.setAttribute("aria-label", cards ? cardNames(cards) : _("Three cards, face down"));
    fill(this.cards, ...(cards ?? [null, null, null]).map(drawCard));
  }
}
