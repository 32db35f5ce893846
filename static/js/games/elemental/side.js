/**
 * A player's essences, deck, graveyard and turns without an attack.
 *
 * @import {Side} from "./card.js"
 */
import { el, fill, icon } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { ELEMENTS, cardName, drawCard } from "./card.js";

// Only for the gauge. Whether a player must attack is read from the prompt.
const GAUGE_TURNS = 2;

/** @param {string[]} cards */
function tally(cards) {
  const counts = ELEMENTS.flatMap((element) => {
    const count = cards.filter((card) => card === element).length;
    return count ? `${count} ${cardName({ element })}` : [];
  });
  return counts.join(", ") || "empty";
}

/**
 * A hand beside its owner's name, as a replay shows both.
 * @param {Side} side
 */
export function smallHand({ hand, hand_count: length }) {
  const cards = Array.from({ length }, (_, index) => ({ element: hand?.[index] }));
  const label = `Hand: ${hand ? tally(hand) : counted(length, "hidden card")}`;
  const attributes = { role: "img", "aria-label": label, title: label };
  return el("span", attributes, ...cards.map((card) => drawCard(card)));
}

export class SideStats {
  #essences;
  #deck;
  #graveyard;
  #gauge;

  /** @param {(text: string) => void} say Shows what a figure means: a phone has no tooltips. */
  constructor(say) {
    /** @param {string} kind */
    const stat = (kind) => {
      const button = el("button", { class: `stat ${kind}`, type: "button" });
      button.addEventListener("click", () => say(button.title));
      return button;
    };
    this.#essences = stat("essences");
    this.#deck = stat("deck");
    this.#graveyard = stat("graveyard");
    this.#gauge = stat("gauge");
    const stats = [this.#essences, this.#deck, this.#graveyard, this.#gauge];
    this.element = el("div", { class: "stats" }, ...stats);
  }

  /** @param {Side} side */
  draw(side) {
    /** @type {(button: HTMLElement, label: string, ...children: (Node | string)[]) => void} */
    const show = (button, label, ...children) => {
      button.title = label;
      button.setAttribute("aria-label", label);
      fill(button, ...children);
    };
    const essences = ELEMENTS.map((element) => {
      const kind = side.essences.includes(element) ? "essence filled" : "essence";
      return el("span", { class: kind, "data-element": element }, icon(element));
    });
    const filled = side.essences.map((element) => cardName({ element })).join(", ") || "none";
    show(this.#essences, `Essences: ${filled}. Attack an empty field to fill one.`, ...essences);

    const deck = `${counted(side.deck_count, "card")} in the deck, ${side.hand_count} in hand.`;
    show(this.#deck, deck, icon("deck"), `${side.deck_count}`);
    const graveyard = `Graveyard: ${tally(side.graveyard)}.`;
    show(this.#graveyard, graveyard, icon("grave"), `${side.graveyard.length}`);

    const calm = Math.min(side.turns_without_attack, GAUGE_TURNS);
    const duty = `${counted(calm, "turn")} without an attack. After two, only attacks are allowed.`;
    show(this.#gauge, duty, icon("sword"), `${calm}/${GAUGE_TURNS}`);
    this.#gauge.classList.toggle("full", calm === GAUGE_TURNS);
  }
}
