/**
 * One pairing: its players, their scores, and how it was decided.
 *
 * @import {Outcome, Pairing, Standing, Tournament} from "./shapes.js"
 * @typedef {object} View A tournament, and how its page draws what differs from page to page.
 * @property {Tournament} tournament
 * @property {Map<number, Standing>} entrants By id.
 * @property {number} [own] The entrant to point out.
 * @property {(entrant: Standing) => unknown} name
 * @property {(pairing: Pairing) => unknown} footer
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { _, ngettext } from "../core/i18n.js";
import { winnerOf } from "./outcome.js";
import { namesIn } from "./words.js";

/** @param {Tournament} tournament */
export const entrantsOf = ({ standings }) => new Map(standings.map((each) => [each.entrant, each]));

/**
 * @param {Outcome} outcome
 * @param {string[]} names
 */
export function outcomeInWords(outcome, names) {
  if (outcome === "draw") return _("A draw");
  return outcome === "neither" ? _("Both lose") : _("%(name)s wins", { name: names[outcome === "first" ? 0 : 1] });
}

/**
 * In a series, the matches won. Otherwise the points.
 * @param {Tournament} tournament
 * @param {Pairing} pairing
 * @param {number} side
 */
export function scoreOf({ best_of }, pairing, side) {
  const { outcome, reason, matches, wins, entrants } = pairing;
  if (best_of > 1 && (outcome ? reason === "played" : matches.length)) return `${wins[side]}`;
  if (!outcome) return "";
  if (outcome === "draw") return "½";
  if (best_of > 1) return winnerOf(pairing) === entrants[side] ? "✓" : "–";
  return winnerOf(pairing) === entrants[side] ? "1" : "0";
}

/**
 * Empty for a result that the scores explain.
 * @param {View} view
 * @param {Pairing} pairing
 */
export function stateOf(view, pairing) {
  const { outcome, reason, status, draws } = pairing;
  if (!outcome && status === "playing") return _("Playing");
  if (!outcome) return view.tournament.status === "cancelled" ? _("No result") : _("Waiting for players");
  const name = namesIn(pairing)[outcome === "first" ? 1 : 0];
  switch (reason) {
    case "no_show":
      return outcome === "neither" ? _("Neither showed up") : _("%(name)s did not show up", { name });
    case "withdrawn":
      return outcome === "neither" ? _("Both left the tournament") : _("%(name)s left the tournament", { name });
    case "corrected":
      return _("Corrected");
    case "annulled":
      return _("A moderator annulled a match");
    case "undecided":
      return view.tournament.format === "knockout" ? _("Decided after too many draws") : _("Too many matches had no result");
    case "played":
      return draws && pairing.matches.length > 1 ? ngettext("%(count)s match drawn", "%(count)s matches drawn", draws) : "";
    default:
      return "";
  }
}

/**
 * @param {View} view
 * @param {number | undefined} id
 * @param {{points?: string, won?: boolean, blank?: string}} [result]
 */
export function side({ tournament, entrants, name }, id, { points = "", won = false, blank = "" } = {}) {
  const entrant = entrants.get(id ?? 0);
  if (!entrant) return html`<p class="board-side muted">${blank}</p>`;
  const seed = tournament.format === "knockout" ? html`<span class="seed" title=${_("Seed no.")}>${entrant.seed}</span>` : nothing;
  return html`<p class="board-side ${won ? "won" : ""}">${seed}${name(entrant)} <span class="points">${points}</span></p>`;
}

/**
 * @param {View} view
 * @param {Pairing} pairing
 */
export function board(view, pairing) {
  const { entrants, status } = pairing;
  const sides = [0, 1].map((index) => {
    const points = scoreOf(view.tournament, pairing, index);
    return side(view, entrants[index], { points, won: winnerOf(pairing) === entrants[index], blank: _("Bye") });
  });
  return html`<div class="pairing ${entrants.includes(view.own ?? 0) ? "mine" : ""}" data-status=${status}>
    ${sides}${view.footer(pairing)}
  </div>`;
}
