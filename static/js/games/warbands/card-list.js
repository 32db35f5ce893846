/**
 * Cards to browse, each of which opens at full size. Their page loads css/warbands/card-list.css.
 *
 * @import {Card, CardSet, Now} from "./sets.js"
 */
import { _ } from "../../core/i18n.js";
import { el } from "../../ui/dom.js";
import { showCard } from "./card-viewer.js";
import { describeCard, drawCard, drawHero } from "./card.js";

const TYPE_ORDER = ["skill", "creature", "spell", "token"];

/**
 * @param {CardSet} set
 * @param {Card | undefined} card
 * @param {"full" | "hand" | "field"} size
 * @param {Now} [now]
 */
export function cardButton(set, card, size, now) {
  if (!card) return null;
  const button = el(
    "button",
    { type: "button", class: "wb-card-button", "aria-label": describeCard(set, card, now) },
    drawCard(set, card, { size, now }),
  );
  button.addEventListener("click", () => showCard(set, card, now));
  return button;
}

/**
 * @param {CardSet} set
 * @param {string | null} hero
 */
function cardsOf(set, hero) {
  const cards = set.cards
    .filter((card) => card.hero === hero)
    .sort((a, b) => TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type) || a.cost - b.cost);
  if (!cards.length) return [];
  return [
    hero ? el("h3", {}, drawHero(set, hero), set.title(hero)) : el("h3", {}, _("For every hero")),
    el("ul", {}, ...cards.map((card) => el("li", {}, cardButton(set, card, "full")))),
  ];
}

/** @param {CardSet} set */
export const cardsByHero = (set) => [...set.heroes, null].flatMap((hero) => cardsOf(set, hero));
