/**
 * Cards, coins and swords on their way across the table. The board is already drawn as it will
 * be, and all this only passes over it, so nothing waits for an animation.
 *
 * @import {GameEvent} from "../../core/types.js"
 * @import {Seat} from "./seat.js"
 */
import { icon } from "../../ui/dom.js";
import { stillness, towards } from "../../ui/motion.js";

const FLIGHT_MS = 450;
const MOST_COINS = 8;

export class Motion {
  #table;
  #pot;
  #seats;

  /**
   * @param {HTMLElement} table
   * @param {HTMLElement} pot
   * @param {Seat[]} seats
   */
  constructor(table, pot, seats) {
    this.#table = table;
    this.#pot = pot;
    this.#seats = seats;
  }

  deal() {
    if (stillness.matches) return;
    const hands = this.#seats.map(({ cards }) => [...cards.children]).filter((hand) => hand.length);
    hands.forEach((hand, turn) =>
      hand.forEach((card, lap) => {
        const start = { translate: towards(card, this.#pot), rotate: "-120deg", opacity: 0 };
        const delay = (lap * hands.length + turn) * 35;
        card.animate([start, {}], { duration: 350, delay, easing: "ease-out", fill: "backwards" });
      }),
    );
  }

  /**
   * @param {GameEvent[]} events
   * @param {number} ante
   */
  play(events, ante) {
    if (stillness.matches) return;
    for (const { type, seat, paid, target, loser, won } of events) {
      const cards = this.#seats[seat]?.cards;
      if (paid) this.#fly("jh-coin", Math.min(MOST_COINS, Math.ceil(paid / ante)), cards, this.#pot);
      if (type === "pot_won") this.#fly("jh-coin", MOST_COINS, this.#pot, cards, FLIGHT_MS);
      if (type === "pk") this.#fly("sword", 1, cards, this.#seats[target].cards);
      if (type === "pk" || (type === "all_in" && !won)) this.#shake(loser ?? seat);
    }
  }

  /**
   * @param {string} picture
   * @param {number} count
   * @param {Element} from
   * @param {Element} to
   * @param {number} [wait]
   */
  #fly(picture, count, from, to, wait = 0) {
    for (let index = 0; index < count; index++) {
      const flyer = this.#table.appendChild(icon(picture, `jh-flyer jh-flying-${picture}`));
      const path = [from, to].map((end) => ({ translate: towards(flyer, end), opacity: 1 }));
      const timing = { duration: FLIGHT_MS, delay: wait + index * 50, easing: "ease-in-out" };
      flyer.animate(path, timing).onfinish = () => flyer.remove();
    }
  }

  /** @param {number} seat */
  #shake(seat) {
    const rotate = ["0deg", "-5deg", "5deg", "-3deg", "0deg"];
    this.#seats[seat].element.animate({ rotate }, { duration: 350, delay: FLIGHT_MS });
  }
}
