/**
 * What came of one pairing, as it is told to the viewer.
 *
 * @import {Pairing, Tournament} from "./shapes.js"
 */
import { _ } from "../core/i18n.js";
import { opponentIn } from "./words.js";

/** @param {Pairing} pairing */
export const winnerOf = ({ outcome, entrants }) => entrants[["first", "second"].indexOf(outcome ?? "")];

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
  if (entrants.length === 1) return _("You have a bye, which counts as a win.");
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
