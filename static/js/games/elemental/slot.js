/**
 * One place for a card. Its button stays while cards come and go, so keyboard focus does too.
 *
 * @import {Card} from "./card.js"
 * @import {Spot} from "./choices.js"
 * @import {Mark} from "./story.js"
 */
import { el, fill, icon } from "../../ui/dom.js";
import { describeCard, drawCard } from "./card.js";

/** @type {Record<string, {icon: string, verb: string}>} */
const TARGETS = {
  place_card: { icon: "plus", verb: "Place" },
  fuse: { icon: "fuse", verb: "Fuse" },
  attack: { icon: "sword", verb: "Attack" },
};

export class Slot {
  #face = el("span", { class: "slot-face" });
  #tag = el("span", { class: "slot-tag" });
  #shown = "";
  button = el("button", { class: "slot", type: "button" }, this.#face, this.#tag);

  /**
   * @param {Spot} spot
   * @param {(spot: Spot) => void} onPress
   */
  constructor(spot, onPress) {
    this.spot = spot;
    this.button.addEventListener("click", () => onPress(spot));
  }

  /**
   * @param {Card | null} card
   * @param {{place: string, mark?: Mark, usable: boolean, chosen: boolean, target?: string}} state
   *   `target` is the type of the action that a press would send.
   */
  draw(card, { place, mark, usable, chosen, target }) {
    const fallen = card ? undefined : mark?.fallen;
    // A card that is drawn anew plays its animation again.
    const shown = JSON.stringify([card, fallen]);
    if (shown !== this.#shown) {
      fill(this.#face, card ? drawCard(card) : fallen && drawCard(fallen, { fallen: true }));
    }
    this.#shown = shown;

    const aim = target ? TARGETS[target] : undefined;
    fill(this.#tag, aim && icon(aim.icon), aim?.verb ?? mark?.label);
    const content = `${place}: ${card ? describeCard(card) : "empty"}`;
    this.button.setAttribute("aria-label", aim ? `${aim.verb}, ${content}` : content);
    if (usable) this.button.setAttribute("aria-pressed", `${chosen}`);
    else this.button.removeAttribute("aria-pressed");
    this.button.classList.toggle("usable", usable);
    this.button.classList.toggle("chosen", chosen);
    this.button.dataset.target = target ?? "";
    this.button.dataset.mark = mark?.label ?? "";
  }
}
