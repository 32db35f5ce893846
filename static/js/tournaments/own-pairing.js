/**
 * One pairing in words, for its room or its slow match: where it belongs, and what follows.
 *
 * @import {Pairing, Tournament} from "./shapes.js"
 */
import { _, isolated } from "../core/i18n.js";
import { forViewer } from "./next.js";
import { isOwn } from "./outcome.js";
import { countdown, ending, roundName, titleOf } from "./words.js";

/**
 * @param {Tournament} tournament
 * @param {Pairing | undefined} pairing
 */
export const placeOf = (tournament, pairing) =>
  [pairing && roundName(tournament, pairing.round), isolated(titleOf(tournament))].filter(Boolean).join(" · ");

/**
 * What follows a pairing that is over, for one of its players.
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 * @param {(ms: number) => number} left What is left now of a time that the server gave.
 */
export function outlook(tournament, pairing, left) {
  const { you, round, status, planned_rounds: last, next_round_in_ms: breakMs } = tournament;
  if (!you || !isOwn(tournament, pairing)) return status === "running" ? "" : ending(tournament);
  if (["over", "out"].includes(you.next)) return forViewer(tournament);
  if (you.next === "eliminated") return _("You have been knocked out.");
  if (!pairing.outcome) return "";
  if (you.next === "paused") return _("The tournament is paused.");
  if (breakMs !== null) return _("The next round begins in %(time)s.", { time: countdown(left(breakMs)) });
  if (round > pairing.round) return you.next === "bye" ? _("You have a bye in the new round.") : _("A new round has begun.");
  return round === last ? _("The tournament ends when the other boards have finished.") : _("You will be called when the next round begins.");
}
