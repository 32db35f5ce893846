/**
 * One match in a list, from one player's side.
 *
 * @import {MatchRecord, Player, Result} from "../core/types.js"
 * @typedef {MatchRecord & {annulled: {at: string, result: Result} | null}} FullRecord
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { gameNamed } from "../games/catalog.js";
import { el } from "../ui/dom.js";
import { botTag } from "../ui/tags.js";
import { dateAndTime, listed, ratingChange, why } from "../ui/words.js";
import { headingOf, namesIn } from "./games.js";
import { winnings } from "./players.js";

const LABELS = {
  win: _("Won"),
  loss: _("Lost"),
  draw: _("Draw"),
  live: _("Live"),
  void: _("Void"),
};

/**
 * @param {FullRecord} match
 * @param {Player} [player]
 */
function gains(match, player) {
  if (!match.rated) return winnings(player);
  return el("span", { class: "tag" }, _("Rated"), player && ` ${ratingChange(player)}`);
}

/** @param {FullRecord} match */
function reasonOf(match) {
  const { annulled, result, players, game } = match;
  if (annulled) return _("Annulled by a moderator.");
  if (!result) return _("Still being played.");
  const me = players.find(({ username }) => username === session.currentUser()?.username);
  return why(result, { names: namesIn(match), seat: me?.seat ?? null }, gameNamed(game).endings);
}

/**
 * @param {FullRecord} match
 * @param {string} name The player whose outcome is shown.
 */
export function matchRow(match, name) {
  const subject = match.players.find(({ username }) => username === name);
  const rivals = match.players.filter((player) => player !== subject);
  const names = namesIn(match);
  const outcome = match.result ? (subject?.outcome ?? "void") : "live";
  const link = el(
    "a",
    { class: "match-row", href: `/m/${match.id}` },
    el("span", { class: "outcome", "data-outcome": outcome }, LABELS[outcome]),
    el(
      "strong",
      {},
      _("against %(names)s", { names: listed(rivals.map(({ seat }) => names[seat])) }),
      botTag({ bot: rivals.every(({ bot }) => bot) }),
    ),
    el("span", { class: "gains" }, !match.annulled && gains(match, subject)),
    el("time", { class: "muted", datetime: match.started_at }, dateAndTime(match.started_at)),
    el("span", { class: "muted reason" }, el("b", {}, headingOf(match)), ` · ${reasonOf(match)}`),
  );
  return el("li", {}, link);
}
