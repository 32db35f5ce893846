/**
 * How results, codes and dates are put into words, the same on every page.
 *
 * @import {GameEvent, Options, Player, Result, Room} from "../core/types.js"
 * @typedef {{names: string[], seat: number | null}} Viewpoint
 */

/**
 * @param {Viewpoint} viewpoint
 * @param {number} seat
 */
export const who = (viewpoint, seat) => (seat === viewpoint.seat ? "You" : viewpoint.names[seat]);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * For sentences that must fit a phone's board.
 * @param {string} name
 */
export function shortened(name) {
  const letters = [...name];
  return letters.length > 14 ? `${letters.slice(0, 12).join("")}…` : name;
}

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {string} iso */
export const dateAndTime = (iso) =>
  new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Options} options */
export function turnLength({ turn_seconds: seconds }) {
  if (seconds === null) return "No clock";
  return `${seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute")} a turn`;
}

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/**
 * A room's options, as short phrases.
 * @param {Room} room
 */
export function terms({ options, public: listed }) {
  const timed = options.turn_seconds !== null;
  return [
    options.rated ? "Rated" : "Unrated",
    turnLength(options),
    timed && (options.on_timeout === "bot" ? "A bot plays a late turn" : "A late turn is lost"),
    options.spectators ? "Spectators welcome" : "No spectators",
    listed ? "Listed in the hall" : "By link only",
  ].flatMap((phrase) => phrase || []);
}

/**
 * Empty until a rated match is over.
 * @param {Player} player
 */
export function ratingChange({ rating_before: before, rating_after: after }) {
  if (before === null || after === null) return "";
  return `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
}

/**
 * @param {Result} result
 * @param {Viewpoint} viewpoint
 */
export function headline({ winners, reason }, viewpoint) {
  if (!winners.length) return reason === "voided" ? "No result" : "A draw";
  if (viewpoint.seat !== null && winners.includes(viewpoint.seat)) return "You won!";
  return `${winners.map((seat) => viewpoint.names[seat]).join(" and ")} won`;
}

/**
 * @param {Result} result
 * @param {Viewpoint} viewpoint
 * @param {Record<string, (winner: string) => string>} [endings] The game's own reasons.
 */
export function why({ winners, reason }, viewpoint, endings = {}) {
  /** @param {number[]} seats */
  const list = (seats) => seats.map((seat) => who(viewpoint, seat)).join(" and ");
  const losers = list([...viewpoint.names.keys()].filter((seat) => !winners.includes(seat)));
  switch (reason) {
    case "gave_up":
      return `${losers} gave up.`;
    case "timeouts":
      return `${losers} ran out of time too often.`;
    case "abandoned":
      return `${losers} left the match.`;
    case "voided":
      return "The match was called off.";
    default:
      return endings[reason]?.(list(winners)) ?? reason.replaceAll("_", " ");
  }
}

/**
 * The events that the server adds to any game.
 * @param {GameEvent} event
 * @param {Viewpoint} viewpoint
 */
export function tellServerEvent(event, viewpoint) {
  switch (event.type) {
    case "timeout":
      return `${who(viewpoint, event.seat)} ran out of time (timeout\u00a0${event.count}).`;
    case "give_up":
      return `${who(viewpoint, event.seat)} gave up.`;
    case "abandon":
      return `${who(viewpoint, event.seat)} left the match.`;
    case "void":
      return typeof event.seat === "number"
        ? `${who(viewpoint, event.seat)} made no first move, so the match does not count.`
        : "Nobody moved for a day, so the match does not count.";
    default:
      return "";
  }
}
