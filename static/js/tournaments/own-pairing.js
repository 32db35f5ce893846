/**
 * One pairing in words, for its room or its slow match: what came of it, and what follows.
 *
 * @import {Pairing, Tournament} from "./shapes.js"
 */
import { _, isolated } from "../core/i18n.js";
import { forViewer, winnerOf } from "./next.js";
import { countdown, ending, roundName, titleOf } from "./words.js";

/** @type {Record<string, string>} A pairing names the site's bots in English. */
const BOTS = { "Easy bot": _("Easy bot"), "Normal bot": _("Normal bot"), "Hard bot": _("Hard bot") };

/**
 * @param {Pairing} pairing
 * @param {number | undefined} entrant
 */
export function opponentIn({ players, entrants }, entrant) {
  const name = players[entrants.findIndex((other) => other !== entrant)] ?? "";
  return Object.hasOwn(BOTS, name) ? BOTS[name] : name;
}

/**
 * @param {Tournament} tournament
 * @param {Pairing | undefined} pairing
 */
export const placeOf = (tournament, pairing) =>
  [pairing && roundName(tournament, pairing.round), isolated(titleOf(tournament))].filter(Boolean).join(" · ");

/**
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 */
export const isOwn = ({ you }, { entrants }) => Boolean(you && entrants.includes(you.entrant));

/**
 * Empty until it is decided.
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 */
export function outcomeOf(tournament, pairing) {
  const { outcome, reason, entrants } = pairing;
  if (!outcome) return "";
  const [own, winner] = [isOwn(tournament, pairing), winnerOf(pairing)];
  const won = own && winner === tournament.you?.entrant;
  const loser = opponentIn(pairing, winner);
  const name = opponentIn(pairing, entrants.find((other) => other !== winner));
  if (reason === "no_show" && own && !won) return _("You did not show up in time, and lost this round.");
  if (outcome === "neither") return reason === "no_show" ? _("Neither player showed up in time.") : _("Nobody gets the point.");
  const causes = /** @type {Record<string, string>} */ ({
    no_show: _("%(name)s did not show up.", { name: loser }),
    withdrawn: own && !won ? "" : _("%(name)s has left the tournament.", { name: loser }),
    corrected: _("The organiser corrected the result."),
    undecided: _("Too many matches had no winner."),
  });
  let result = _("%(name)s won this round.", { name });
  if (outcome === "draw") result = _("This round is a draw: half a point each.");
  else if (own) result = won ? _("You won this round.") : _("You lost this round.");
  return `${causes[reason ?? ""] ?? ""} ${result}`.trim();
}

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
