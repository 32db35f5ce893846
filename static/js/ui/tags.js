/**
 * The small labels beside a player's name.
 *
 * @import {Player} from "../core/types.js"
 */
import { _ } from "../core/i18n.js";
import { el } from "./dom.js";
import { ratingChange } from "./words.js";

/** @param {{bot: boolean}} player */
export const botTag = ({ bot }) => bot && el("span", { class: "tag bot" }, _("Bot"));

/**
 * The rating and, once the match is over, its change. Nothing in an unrated match.
 * @param {Player} player
 */
export function ratingBadge(player) {
  const rating = player.rating_after ?? player.rating_before;
  if (rating === null) return null;
  const change = ratingChange(player);
  return el(
    "span",
    { class: "rating", title: player.provisional ? _("Provisional rating") : _("Rating") },
    `${rating}${player.provisional ? "?" : ""}`,
    change && el("span", { class: change.startsWith("+") ? "gain" : "drop" }, ` ${change}`),
  );
}
