/**
 * How a tournament is put into words, the same on each of its pages.
 *
 * @import {Format, Pairing, Standing, Summary, Tournament} from "./shapes.js"
 */
import { _, locale, ngettext } from "../core/i18n.js";
import { bestOf, factsOf, stakes } from "../room/terms.js";
import { timeLeft } from "../ui/time-left.js";
import { listed, minutesAndSeconds, namesBySeat, turnLength } from "../ui/words.js";

const HOUR_MS = 3_600_000;

/** @type {Record<Format, {title: string, line: string}>} */
export const FORMATS = {
  swiss: {
    title: _("Swiss"),
    line: _("Everybody plays every round, against somebody with a similar score."),
  },
  round_robin: {
    title: _("Round robin"),
    line: _("Everybody meets everybody else once. For up to 20 players."),
  },
  knockout: {
    title: _("Knockout"),
    line: _("The winner of each pairing goes on, until one player is left."),
  },
};

/** @type {Record<string, string>} */
const CAUSES = {
  organiser: _("The organiser cancelled this tournament."),
  moderator: _("A moderator cancelled this tournament."),
  too_few_players: _("This tournament was cancelled, because it had too few players at its starting time."),
  never_started: _("This tournament was cancelled, because nobody started it."),
  unplayable: _("This tournament was cancelled, because its game or its set of cards is no longer available."),
};

/** @param {Pick<Summary, "name">} tournament */
export const titleOf = ({ name }) => name ?? _("Tournament (name hidden)");

/** @param {Pick<Standing, "username" | "level">} entrant */
export const nameOf = ({ username, level }) => namesBySeat([{ seat: 0, username, level }])[0];

/** @type {Record<string, string>} A pairing names the site's bots in English. */
const BOTS = { "Easy bot": _("Easy bot"), "Normal bot": _("Normal bot"), "Hard bot": _("Hard bot") };

/** @param {Pairing} pairing */
export const namesIn = ({ players }) => players.map((name) => (Object.hasOwn(BOTS, name) ? BOTS[name] : name));

/**
 * @param {Pairing} pairing
 * @param {number | undefined} entrant
 */
export const opponentIn = (pairing, entrant) => namesIn(pairing)[pairing.entrants.findIndex((other) => other !== entrant)] ?? "";

/** @param {number} count */
export const playerCount = (count) => ngettext("%(count)s player", "%(count)s players", count);

/** @param {number} count */
export const roundCount = (count) => ngettext("%(count)s round", "%(count)s rounds", count);

/** @param {number} points Such as 2.5, which becomes 2½. */
export const score = (points) => `${Math.floor(points) || ""}${["", "¼", "½", "¾"][(points % 1) * 4]}` || "0";

/** @param {string} iso It is given in the viewer's zone, which is named. */
export const moment = (iso) =>
  new Date(iso).toLocaleString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** @param {number} seconds In the largest unit that it fills exactly. */
export function duration(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} ms */
export const countdown = (ms) => (ms < HOUR_MS ? minutesAndSeconds(Math.ceil(ms / 1000)) : timeLeft(ms));

/**
 * @param {Summary} tournament
 * @param {number} round
 */
export function roundName({ format, planned_rounds: last }, round) {
  const closing = format === "knockout" && last ? [_("Final"), _("Semi-finals"), _("Quarter-finals")][last - round] : "";
  return closing || _("Round %(round)s", { round });
}

/** @param {Summary} tournament */
export function stage({ status, paused, round, planned_rounds: last, starts_at }) {
  if (status === "open") return starts_at ? moment(starts_at) : _("Open for entries");
  if (status === "finished") return _("Ended");
  if (status === "cancelled") return _("Cancelled");
  return paused ? _("Paused") : _("Round %(round)s of %(last)s", { round: round || 1, last: last ?? 1 });
}

/** @param {Summary} tournament */
export const terms = ({ game, format, best_of, options, planned_rounds }) => [
  _(factsOf(game).title),
  FORMATS[format].title,
  ...(planned_rounds ? [roundCount(planned_rounds)] : []),
  ...(best_of > 1 ? [bestOf(best_of)] : []),
  turnLength(options),
  stakes({ game, rated: options.rated }),
];

/** @param {Standing} standing */
export const statusOf = ({ status }) =>
  ({ active: "", withdrawn: _("Withdrew"), absent: _("Absent"), removed: _("Removed"), eliminated: _("Knocked out") })[status];

/** @param {Tournament} tournament One that is over. */
export function ending({ cancelled_because: cause, standings }) {
  if (cause) return CAUSES[cause];
  const winners = standings.filter(({ won }) => won).map(nameOf);
  if (!winners.length) return _("The tournament is over, and nobody won it.");
  if (winners.length > 5) return _("%(count)s players share the win.", { count: winners.length });
  const names = listed(winners);
  return winners.length > 1 ? _("%(names)s share the win.", { names }) : _("%(name)s won the tournament.", { name: names });
}
