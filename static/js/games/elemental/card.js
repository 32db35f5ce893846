/**
 * How a card looks and what it is called.
 *
 * @typedef {{element?: string, level?: number, face_up?: boolean, resting?: boolean}} Card
 * @typedef {{hand: string[] | null, hand_count: number, deck_count: number, graveyard: string[],
 *   essences: string[], turns_without_attack: number, field: (Card | null)[]}} Side
 */
import { el, icon } from "../../ui/dom.js";

export const ELEMENTS = ["fire", "plant", "water", "light", "shadow", "spirit"];

/** @param {Card} card */
export function cardName({ element, level = 1 }) {
  if (!element) return "face-down card";
  const name = element[0].toUpperCase() + element.slice(1);
  return level > 1 ? `level\u00a0${level} ${name}` : name;
}

/** @param {Card} card */
export function describeCard(card) {
  const notes = [card.element && card.face_up === false && "face down", card.resting && "resting"];
  return [cardName(card), ...notes.filter(Boolean)].join(", ");
}

/**
 * @param {Card} card
 * @param {{fallen?: boolean}} [state]
 */
export function drawCard({ element, level = 1, face_up: faceUp, resting }, { fallen } = {}) {
  if (!element) return el("span", { class: "card back" });
  const face = el(
    "span",
    { class: "card", "data-element": element, "data-level": level },
    el("span", { class: "card-level" }, `${level}`),
    icon(element, "card-art"),
    el("span", { class: "card-name" }, resting ? "resting" : element),
    faceUp === false && icon("hidden", "card-badge"),
    resting && icon("hourglass", "card-badge"),
    fallen && icon("cross", "card-cross"),
  );
  face.classList.toggle("face-down", faceUp === false);
  face.classList.toggle("resting", Boolean(resting));
  face.classList.toggle("fallen", Boolean(fallen));
  return face;
}
