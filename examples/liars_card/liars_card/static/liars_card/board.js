/**
 * Two cards, their holders' lives, and a row of totals to bid on. The site adds "Call a lie".
 *
 * @import {Message, Position, Table} from "../js/plug-in.js"
 */
import { el, fill } from "../js/plug-in.js";

const TOTALS = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17];
const LIVES = [1, 2, 3];

export const ownActions = ["bid"];

/** @param {Table} table */
export function createBoard({ surface, plates, seat, send }) {
  const sides = plates.map((plate) => {
    const card = el("div", { class: "liars-card", role: "img" });
    const lives = el("div", { class: "liars-lives", role: "img" });
    return { card, lives, element: el("div", { class: "liars-side" }, card, plate, lives) };
  });
  const standing = el("p", { class: "liars-bid" });
  const totals = el("div", { class: "liars-totals", role: "group", "aria-label": "Bids" });
  const near = seat ?? 0;
  surface.lang = "en";
  surface.classList.add("liars-table");
  fill(surface, sides[1 - near].element, el("div", {}, standing, totals), sides[near].element);

  /**
   * @param {number} total
   * @param {Position} position
   */
  function drawTotal(total, { view, prompt }) {
    const bid = prompt.find((action) => action.type === "bid" && action.total === total);
    const button = el("button", { type: "button", "aria-label": `Bid ${total}` }, `${total}`);
    button.classList.toggle("liars-standing", total === view.bid);
    button.disabled = !bid;
    if (bid) button.addEventListener("click", () => send(bid));
    return button;
  }

  return {
    /** @param {Position} position */
    draw(position) {
      const { view, turn } = position;
      sides.forEach(({ card, lives, element }, at) => {
        const player = view.players[at];
        element.classList.toggle("liars-on-turn", at === turn);
        card.textContent = player.card;
        card.setAttribute("aria-label", player.card ? `Card: ${player.card}` : "A hidden card");
        lives.setAttribute("aria-label", `Lives: ${player.lives}`);
        const hearts = LIVES.map((life) => (life > player.lives ? "liars-lost" : ""));
        fill(lives, ...hearts.map((name) => el("span", { class: name })));
      });
      standing.textContent = view.bid ? `At least ${view.bid}` : "No bid yet";
      fill(totals, ...TOTALS.map((total) => drawTotal(total, position)));
    },
  };
}

/**
 * @param {Message} event
 * @param {string[]} names
 */
export function tell({ type, seat, total, cards }, names) {
  if (type === "bid") return `${names[seat]} bids ${total}.`;
  if (type === "call_a_lie") {
    return `${names[seat]} calls a lie: ${cards[0]} + ${cards[1]} = ${cards[0] + cards[1]}.`;
  }
  if (type === "loses_a_life") return `${names[seat]} loses a life.`;
  return undefined;
}
