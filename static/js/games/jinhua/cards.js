/** Playing cards, as pictures and in words. A card is its rank and its suit, as in "TD". */
import { _ } from "../../core/i18n.js";
import { el, icon } from "../../ui/dom.js";

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: _("jack"), Q: _("queen"), K: _("king"), A: _("ace") };
/** @type {Record<string, string>} */
const SUITS = { C: _("clubs"), D: _("diamonds"), H: _("hearts"), S: _("spades") };

/** @type {Record<string, string>} */
export const HANDS = {
  three_of_a_kind: _("Three of a kind"),
  straight_flush: _("Straight flush"),
  flush: _("Flush"),
  straight: _("Straight"),
  pair: _("Pair"),
  high_card: _("High card"),
};

/** @param {string[]} cards */
export const cardNames = (cards) =>
  cards
    .map(([rank, suit]) =>
      _("%(rank)s of %(suit)s", { rank: RANKS[rank] ?? rank, suit: SUITS[suit] }),
    )
    .join(", ");

/**
 * The same markup as templates/games/jinhua/hand.html.
 * @param {string | null} card Null for its back.
 */
export function drawCard(card) {
  if (!card) return el("span", { class: "jh-card jh-back" });
  const [rank, suit] = card;
  return el(
    "span",
    { class: "jh-card", "data-card": card },
    el("b", {}, rank === "T" ? "10" : rank),
    "JQKA".includes(rank) && icon(`jh-${rank}`, "jh-emblem"),
    icon(`jh-${suit}`, "jh-suit"),
  );
}
