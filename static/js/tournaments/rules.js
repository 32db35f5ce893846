/**
 * How this tournament works, in a few lines.
 *
 * @import {Tournament} from "./shapes.js"
 */
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { hasEntrant } from "../challenges/entrant-picker.js";
import { _ } from "../core/i18n.js";
import { factsOf } from "../room/terms.js";
import { FORMATS, duration } from "./words.js";

/** @param {Tournament} tournament */
export function rules({ game, format, options, best_of, break_seconds, show_up_seconds, planned_rounds }) {
  const [isSwiss, isKnockout] = [format === "swiss", format === "knockout"];
  const lines = [
    FORMATS[format].line,
    isSwiss && !planned_rounds && _("The number of rounds is set at the start, to suit the number of players."),
    isKnockout
      ? _("Players are seeded by rating, and the top seeds get any byes. A draw is played again.")
      : _("With an odd number of players, one has a bye in each round, which is worth 1 point."),
    best_of > 1 && _("Each pairing is a series: the best of %(count)s matches.", { count: best_of }),
    _("A round begins %(time)s after the last result of the one before.", { time: duration(break_seconds) }),
    options.turn_days
      ? _("Your match begins by itself. If your time runs out before your first move, you forfeit.")
      : _("You are called on any page of this site, and have %(time)s to show up, or you forfeit.", { time: duration(show_up_seconds) }),
    isKnockout ? _("A forfeit changes no rating.") : _("A forfeit changes no rating. After the second, you are withdrawn."),
    hasEntrant(game) &&
      (factsOf(game).uses_decks
        ? _("You play every round with your deck as it was when you entered.")
        : _("You play every round with the hero that you entered with.")),
    isSwiss && _("Latecomers can still enter, until the last round begins."),
  ];
  const gameRules = html`<a href="/rules/${game}/">${_("Rules of %(game)s", { game: _(factsOf(game).title) })}</a>`;
  return html`<ul>${lines.map((line) => (line ? html`<li>${line}</li>` : nothing))}</ul>
    ${factsOf(game).rules ? gameRules : nothing}`;
}
