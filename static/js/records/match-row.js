/**
 * One match in a list, from one player's side.
 *
 * @import {MatchRecord, Player, Result} from "../core/types.js"
 * @import {Profile} from "./game-record.js"
 * @typedef {MatchRecord & {annulled: {at: string, result: Result} | null}} FullRecord
 */
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { gameNamed } from "../games/catalog.js";
import { el, icon } from "../ui/dom.js";
import { botTag } from "../ui/tags.js";
import { dateAndTime, listed, ratingChange, turnLength, why } from "../ui/words.js";
import { headingOf, heroTitle, namesHeroes, namesIn, setOf } from "./games.js";
import { wayBack } from "./live.js";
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
  if (match.options.tried_again) return el("span", { class: "tag" }, _("Retry"));
  if (!match.rated) return winnings(player);
  return el("span", { class: "tag" }, _("Rated"), player && ` ${ratingChange(player)}`);
}

/**
 * @param {Player | undefined} subject
 * @param {Player[]} rivals
 */
function heroesOf(subject, rivals) {
  if (!subject?.hero) return "";
  const hero = heroTitle(subject.hero);
  const others = listed(rivals.flatMap((rival) => (rival.hero ? heroTitle(rival.hero) : [])));
  return others ? _("%(hero)s against %(others)s", { hero, others }) : hero;
}

/**
 * "You" is only ever the list's owner: beside another player's outcome it would seem to be them.
 * @param {FullRecord} match
 * @param {Player} [subject]
 */
function reasonOf(match, subject) {
  const { annulled, result, game } = match;
  if (annulled) return _("Annulled by a moderator.");
  if (!result) return _("Still being played.");
  const seat = subject && session.isMe(subject) ? subject.seat : null;
  return why(result, { names: namesIn(match), seat }, gameNamed(game).endings, match.options);
}

/**
 * @param {FullRecord} match
 * @param {{id: number | string, username: string} | null} owner The player whose outcome is shown.
 * @param {boolean} [amongOthers] The list is a tournament's. A match without `owner` shows its winner's side.
 */
export function matchRow(match, owner, amongOthers = false) {
  const standIn = amongOthers ? (match.players.find(({ outcome }) => outcome === "win") ?? match.players[0]) : undefined;
  const subject = match.players.find((player) => session.isPerson(owner, player)) ?? standIn;
  const rivals = match.players.filter((player) => player !== subject);
  const names = namesIn(match);
  const outcome = match.result ? (subject?.outcome ?? "void") : "live";
  const label = outcome === "live" && match.options.turn_days ? _("Ongoing") : LABELS[outcome];
  const back = wayBack(match);
  const heroes = namesHeroes(match) && heroesOf(subject, rivals);
  const clock = match.options.turn_days && turnLength(match.options);
  const facts = [setOf(match), heroes, clock, reasonOf(match, subject)].filter(Boolean).join(" · ");
  const note = back
    ? el("span", { class: "way-back" }, back.label)
    : !match.annulled && gains(match, subject);
  const others = listed(rivals.map(({ seat }) => names[seat]));
  const link = el(
    "a",
    { class: "match-row", href: back?.href ?? `/m/${match.id}` },
    el("span", { class: "outcome", "data-outcome": outcome }, label),
    el(
      "strong",
      {},
      amongOthers && subject
        ? _("%(hero)s against %(others)s", { hero: names[subject.seat], others })
        : _("against %(names)s", { names: others }),
      botTag({ bot: rivals.every(({ bot }) => bot) }),
    ),
    el("span", { class: "gains" }, note),
    el("time", { class: "muted", datetime: match.started_at }, dateAndTime(match.started_at)),
    el("span", { class: "muted reason" }, el("b", {}, headingOf(match)), ` · ${facts}`),
  );
  const toTournament = { class: "of-tournament", href: `/t/${match.tournament}` };
  return el("li", {}, link, match.tournament && !amongOthers && el("a", toTournament, icon("crown"), _("Tournament")));
}

/**
 * Said in place of an empty list.
 * @param {Profile} profile
 * @param {boolean} own
 */
export function whyNoMatches({ username: name, records }, own) {
  if (records.length) return _("%(name)s has played only in private rooms.", { name });
  if (own) return _("You have not finished a match yet.");
  return _("%(name)s has not finished a match yet.", { name });
}
