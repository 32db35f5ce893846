/**
 * What a player's timeouts will cost them next. The server counts and punishes; this only warns.
 *
 * @import {Room} from "../../core/types.js"
 */
import { _, ngettext } from "../../core/i18n.js";
import { factsOf } from "../terms.js";

const HALVES_TIME = 4;
const LOSES = 6;

/**
 * Where one timeout folds a hand, they cannot add up.
 * @param {Room} room
 */
export const timeoutsAddUp = ({ game, options }) =>
  !factsOf(game).open_table || options.on_timeout === "bot";

/** @param {number} count */
export const isLastBeforePenalty = (count) => count + 1 === HALVES_TIME || count + 1 === LOSES;

/**
 * Short enough for a name plate.
 * @param {number} count
 */
export function timeoutsInBrief(count) {
  return count < HALVES_TIME
    ? _("%(count)s of %(limit)s timeouts, then ½ time", { count, limit: HALVES_TIME })
    : _("%(count)s of %(limit)s timeouts, then a loss", { count, limit: LOSES });
}

/** @param {number} count */
export function timeoutWarning(count) {
  return count < HALVES_TIME
    ? ngettext(
        "Out of time. %(count)s more timeout halves your turns.",
        "Out of time. %(count)s more timeouts halve your turns.",
        HALVES_TIME - count,
      )
    : ngettext(
        "Your turns are half as long. %(count)s more timeout loses the match.",
        "Your turns are half as long. %(count)s more timeouts lose the match.",
        LOSES - count,
      );
}
