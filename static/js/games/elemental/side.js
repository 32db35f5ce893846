/**
 * A player's essences, deck, graveyard and turns without an attack.
 *
 * @import {Side} from "./card.js"
 */
import { _, ngettext } from "../../core/i18n.js";
import { el, fill, icon } from "../../ui/dom.js";
import { ELEMENTS, cardName, drawCard, drawEssence } from "./card.js";

// Only for the gauge. Whether a player must attack is read from the prompt.
const GAUGE_TURNS = 2;

/** @param {string[]} cards */
function tally(cards) {
  const counts = ELEMENTS.flatMap((element) => {
    const count = cards.filter((card) => card === element).length;
    return count ? `${count} ${cardName({ element })}` : [];
  });
  return counts.join(", ") || _("empty");
}

/**
 * A hand beside its owner's name, as a replay shows both.
 * @param {Side} side
 */
export function smallHand({ hand, hand_count: length }) {
  const cards = Array.from({ length }, (_, index) => ({ element: hand?.[index] }));
  const label = hand
    ? _("Hand: %(cards)s", { cards: tally(hand) })
    : ngettext("Hand: %(count)s hidden card", "Hand: %(count)s hidden cards", length);
  const attributes = { role: "img", "aria-label": label, title: label };
  return el("span", attributes, ...cards.map((card) => drawCard(card)));
}

export class SideStats {
  #essences;
  #deck;
  #graveyard;
  #gauge;
  #shown = "";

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

  /**
   * @param {Side} side
   * @param {boolean} spoils
   */
  draw(side, spoils) {
    const shown = JSON.stringify(side);
    if (shown === this.#shown) return;
    this.#shown = shown;
    /** @type {(button: HTMLElement, label: string, ...children: (Node | string)[]) => void} */
    const show = (button, label, ...children) => {
      button.title = label;
      button.setAttribute("aria-label", label);
      fill(button, ...children);
    };
    const essences = ELEMENTS.map((each) => drawEssence(each, side.essences.includes(each)));
    const filled = side.essences.map((element) => cardName({ element })).join(", ");
    const gathered = filled ? _("Essences: %(filled)s.", { filled }) : _("No essences yet.");
    const how = spoils
      ? _("To fill one, destroy a card of its element with your attack, or attack an empty field.")
      : _("To fill one, attack an empty field.");
    show(this.#essences, `${gathered} ${how}`, ...essences);

    const deck = ngettext(
      "%(count)s card in the deck, %(hand)s in hand.",
      "%(count)s cards in the deck, %(hand)s in hand.",
      side.deck_count,
      { hand: side.hand_count },
    );
    show(this.#deck, deck, icon("deck"), `${side.deck_count}`);
    const graveyard = _("Graveyard: %(cards)s.", { cards: tally(side.graveyard) });
    show(this.#graveyard, graveyard, icon("grave"), `${side.graveyard.length}`);

    const calm = Math.min(side.turns_without_attack, GAUGE_TURNS);
    const duty = ngettext(
      "%(count)s turn without an attack. After two, only attacks are allowed.",
      "%(count)s turns without an attack. After two, only attacks are allowed.",
      calm,
    );
    show(this.#gauge, duty, icon("sword"), `${calm}/${GAUGE_TURNS}`);
    this.#gauge.classList.toggle("full", calm === GAUGE_TURNS);
  }
}
