/** @import {Player} from "../core/types.js" */
import { ngettext } from "../core/i18n.js";
import { el } from "../ui/dom.js";
import { signed } from "../ui/words.js";

/**
 * A deleted account keeps its matches under a made-up name, and has no profile.
 * @param {string} username
 */
export const isDeleted = (username) => /^Deleted-[0-9a-f]{10}$/.test(username);

/** @param {string} username */
export function profileLink(username) {
  if (isDeleted(username)) return el("span", { class: "player-link" }, username);
  const href = `/u/${encodeURIComponent(username)}`;
  return el("a", { class: "player-link", href, dir: "auto" }, username);
}

/**
 * The site's bots have no profile either.
 * @param {Player} player
 * @param {string[]} names
 */
export const playerLink = ({ username, level, seat }, names) =>
  level ? names[seat] : profileLink(username);

/** @param {number} coins */
export const toneOf = (coins) => (coins > 0 ? "gain" : coins < 0 ? "drop" : "");

/**
 * Nothing unless the match was for coins, and is over.
 * @param {Player} [player]
 */
export function winnings(player) {
  const coins = player?.coins ?? null;
  if (coins === null) return null;
  const blanks = { coins: signed(coins) };
  const text = ngettext("%(coins)s coin", "%(coins)s coins", Math.abs(coins), blanks);
  return el("span", { class: `tag ${toneOf(coins)}` }, text);
}
