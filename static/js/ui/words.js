/**
 * How results, codes and dates are put into words, the same on every page.
 *
 * @import {GameEvent, Options, Player, Result} from "../core/types.js"
 * @typedef {{names: string[], seat: number | null}} Viewpoint An empty name is an empty seat.
 */
import { _, isolated, locale, ngettext } from "../core/i18n.js";

/**
 * @param {Viewpoint} viewpoint
 * @param {number} seat
 */
export const who = (viewpoint, seat) =>
  seat === viewpoint.seat ? _("You") : viewpoint.names[seat];

/**
 * For sentences that must fit a phone's board.
 * @param {string} name
 */
export function shortened(name) {
  const letters = [...name];
  return letters.length > 14 ? `${letters.slice(0, 12).join("")}…` : name;
}

/**
 * The site's bots are named in the page's language, and numbered where they share a name.
 * @param {{seat: number, username: string, level: string | null}[]} players
 * @returns {string[]}
 */
export function namesBySeat(players) {
  /** @type {Record<string, string>} */
  const bots = { easy: _("Easy bot"), normal: _("Normal bot"), hard: _("Hard bot") };
  const names = Array(Math.max(0, ...players.map(({ seat }) => seat + 1))).fill("");
  for (const { seat, username, level } of players) {
    const shared = players.some((other) => other.seat !== seat && other.level === level);
    names[seat] = level ? `${bots[level]}${shared ? ` ${seat + 1}` : ""}` : username;
  }
  return names;
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(locale).format(names.map(isolated));

/** @param {number} number */
export const amount = (number) => number.toLocaleString(locale);

/** @param {number} number */
export const signed = (number) => `${number < 0 ? "−" : "+"}${amount(Math.abs(number))}`;

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {string} iso */
export const dateAndTime = (iso) =>
  new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {Options} options */
export function turnLength({ turn_seconds: seconds, turn_days: days }) {
  if (days) return ngettext("%(count)s day a turn", "%(count)s days a turn", days);
  if (seconds === null) return _("No clock");
  return seconds % 60
    ? ngettext("%(count)s second a turn", "%(count)s seconds a turn", seconds)
    : ngettext("%(count)s minute a turn", "%(count)s minutes a turn", seconds / 60);
}

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/**
 * Empty until a rated match is over.
 * @param {Player} player
 */
export const ratingChange = ({ rating_before: before, rating_after: after }) =>
  before === null || after === null ? "" : signed(after - before);

/**
 * @param {Result} result
 * @param {Viewpoint} viewpoint
 */
export function headline({ winners, reason }, viewpoint) {
  if (!winners.length) return reason === "voided" ? _("No result") : _("A draw");
  if (viewpoint.seat !== null && winners.includes(viewpoint.seat)) return _("You won!");
  const names = listed(winners.map((seat) => viewpoint.names[seat]));
  return winners.length === 1
    ? _("%(name)s won", { name: names })
    : _("%(names)s share the win", { names });
}

/**
 * @param {Result} result
 * @param {Viewpoint} viewpoint
 * @param {Record<string, (winner: string, mine: boolean) => string>} [endings] The game's own.
 * @param {Options} [options]
 */
export function why({ winners, reason }, viewpoint, endings = {}, options) {
  const { names } = viewpoint;
  const losers = [...names.keys()].filter((seat) => names[seat] && !winners.includes(seat));
  if (reason === "voided") return _("The match was called off.");
  if (!["gave_up", "timeouts", "abandoned"].includes(reason)) {
    const mine = winners.length === 1 && winners[0] === viewpoint.seat;
    const winner = mine ? _("You") : listed(winners.map((seat) => names[seat]));
    return endings[reason]?.(winner, mine) ?? reason.replaceAll("_", " ");
  }
  if (losers.length !== 1) return _("Nobody else was left in the match.");
  const [seat] = losers;
  if (reason === "gave_up") return tellServerEvent({ type: "give_up", seat }, viewpoint);
  if (reason === "abandoned") return tellServerEvent({ type: "abandon", seat }, viewpoint);
  const [mine, name] = [seat === viewpoint.seat, names[seat]];
  if (options?.turn_days) {
    return mine ? _("You ran out of time.") : _("%(name)s ran out of time.", { name });
  }
  return mine ? _("You ran out of time too often.") : _("%(name)s ran out of time too often.", { name });
}

/**
 * The events that the server adds to any game.
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
export function tellServerEvent({ type, count, idle, ...event }, viewpoint) {
  const seat = idle?.[0] ?? event.seat;
  const mine = seat === viewpoint.seat;
  const name = viewpoint.names[seat];
  switch (type) {
    case "timeout":
      return mine
        ? _("You ran out of time (timeout %(count)s).", { count })
        : _("%(name)s ran out of time (timeout %(count)s).", { name, count });
    case "give_up":
      return mine ? _("You gave up.") : _("%(name)s gave up.", { name });
    case "abandon":
      return mine ? _("You left the match.") : _("%(name)s left the match.", { name });
    case "void":
      if (typeof seat !== "number") return _("The match was called off, and does not count.");
      return mine
        ? _("You made no first move, so the match does not count.")
        : _("%(name)s made no first move, so the match does not count.", { name });
    default:
      return "";
  }
}
