/**
 * Counting and changing a deck's cards. The server judges a deck; `faults` only keeps the
 * builder's advice in step with each tap, offline too.
 *
 * @import {Card, CardSet} from "../games/warbands/sets.js"
 * @import {Contents} from "./choice.js"
 */
import { _, locale, ngettext } from "../core/i18n.js";

export const LONGEST_NAME = 60;
/** Cards of this cost or more share the curve's last column, and one filter. */
export const HIGH_COST = 7;
export const COSTS = Array.from({ length: HIGH_COST + 1 }, (_each, cost) => cost);

/** @param {number} cost */
export const costLabel = (cost) => (cost === HIGH_COST ? `${cost}+` : `${cost}`);

/** @param {Card} card */
export const costColumn = ({ cost }) => Math.min(cost, HIGH_COST);

/**
 * @param {Contents} deck
 * @returns {Contents}
 */
export const contentsOf = ({ name, hero, cards }) => ({ name, hero, cards });

/** @param {Contents} deck */
const fingerprint = ({ name, hero, cards }) => JSON.stringify([name, hero, Object.entries(cards).sort()]);

/**
 * @param {Contents} one
 * @param {Contents} other
 */
export const isSame = (one, other) => fingerprint(one) === fingerprint(other);

/** @param {Contents} deck */
export const sizeOf = ({ cards }) => Object.values(cards).reduce((sum, count) => sum + count, 0);

/**
 * @param {Contents} deck
 * @param {string} name A card may be called "constructor".
 */
export const copiesOf = ({ cards }, name) => (Object.hasOwn(cards, name) ? cards[name] : 0);

/**
 * @param {Contents} deck
 * @param {string} name
 * @param {number} count
 * @returns {Contents}
 */
export function withCopies(deck, name, count) {
  const cards = Object.entries({ ...deck.cards, [name]: count }).filter(([, copies]) => copies > 0);
  return { ...deck, cards: Object.fromEntries(cards) };
}

/**
 * @param {Card} card
 * @param {string} hero
 */
export const mayHold = (card, hero) =>
  ["creature", "spell"].includes(card.type) && (card.hero ?? hero) === hero;

/**
 * @param {CardSet} set
 * @returns {(one: Card, other: Card) => number}
 */
export const byCost = (set) => (one, other) =>
  one.cost - other.cost || set.title(one.name).localeCompare(set.title(other.name), locale);

/**
 * A deck's cards, the cheapest first. A `lost` one is no longer in the set.
 * @param {CardSet} set
 * @param {Contents} deck
 */
export function linesOf(set, deck) {
  const cards = Object.keys(deck.cards).map((name) => set.card(name));
  return cards.sort(byCost(set)).map((card) => {
    const count = deck.cards[card.name];
    const lost = !set.cards.includes(card);
    const allowed = mayHold(card, deck.hero) ? set.rules.copies : 0;
    return { card, count, lost, allowed, fault: count > allowed ? faultOf(set, card, lost, allowed) : "" };
  });
}

/**
 * @param {CardSet} set
 * @param {Card} card
 * @param {boolean} lost
 * @param {number} allowed
 */
function faultOf(set, card, lost, allowed) {
  if (lost) return _("No longer in the set");
  if (allowed) return _("At most %(count)s in a deck", { count: allowed });
  return card.hero && mayHold(card, card.hero)
    ? _("Only for the hero %(hero)s", { hero: set.title(card.hero) })
    : _("No deck may hold this card");
}

/**
 * @param {CardSet} set
 * @param {Contents} deck
 */
export function faults(set, deck) {
  const missing = set.rules.deck_size - sizeOf(deck);
  const found = [
    !set.heroes.includes(deck.hero) && _("This deck’s hero is no longer in the set. Choose another."),
    missing > 0 && ngettext("Add %(count)s more card.", "Add %(count)s more cards.", missing),
    missing < 0 && ngettext("Take out %(count)s card.", "Take out %(count)s cards.", -missing),
    ...linesOf(set, deck).map(({ card, fault }) => fault && `${set.title(card.name)}: ${fault}.`),
  ];
  return found.flatMap((fault) => fault || []);
}

/**
 * @param {CardSet} set
 * @param {Contents} deck
 */
export const withoutMisfits = (set, deck) =>
  linesOf(set, deck).reduce(
    (kept, { card, count, allowed }) => withCopies(kept, card.name, Math.min(count, allowed)),
    deck,
  );
