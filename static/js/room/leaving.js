/**
 * Going from a room to another page.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Look, Room} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { confirm } from "../ui/confirm.js";
import { isSolo } from "./terms.js";

/**
 * Whether they have made moves in a level or a retry, which entering any other room would wipe.
 * @param {Look} seen
 */
export const hasTryToLose = ({ room, match }) =>
  isSolo(room) && room?.status === "playing" && Boolean(match?.ply);

/** @param {Room | null | undefined} room A level's or a retry's. */
export const dropTryWarning = (room) => ({
  title: _("Give up this try?"),
  text: room?.retry ? _("You cannot go on with your retry later.") : _("The level starts from the beginning next time."),
});

/**
 * Whether they are between two matches of a series, whose other player is still seated.
 * @param {Room | null} room
 */
export const isInMidSeries = (room) =>
  room?.series?.status === "under_way" &&
  !room.tournament &&
  room.status === "waiting" &&
  room.seat !== null &&
  !room.seats.includes(null);

/**
 * Whether they sit in a tournament's room, and its next match has yet to start.
 * @param {Room | null} room
 */
export const isCalledTo = (room) => room?.tournament?.over === false && room.status === "waiting" && room.seat !== null;

export const FORFEIT_WARNING = {
  title: _("Leave your tournament match?"),
  text: _("You forfeit it, unless you are back and ready before your time to show up ends."),
};

/** @param {Room | null} room A tournament's pairing counts as a series, even of one match. */
export async function agreesToLeaveSeries(room) {
  if (isCalledTo(room)) return confirm({ ...FORFEIT_WARNING, yes: _("Leave"), no: _("Stay") });
  if (!isInMidSeries(room)) return true;
  return confirm({
    title: _("Leave in the middle of the series?"),
    text: _("Nobody wins the series. The matches that you have played still count."),
    yes: _("Leave the series"),
    no: _("Stay"),
  });
}

/** A room's page replaces `hold`, to keep its picture still while other code takes the player away. */
export const moves = { hold: (/** @type {() => Promise<unknown>} */ journey) => journey() };

/**
 * Never resolves, so that the button that led here stays busy until the next page shows.
 * @param {string} address
 * @param {{replace?: boolean}} [options] Whether Back skips this page, whose room is gone.
 * @returns {Promise<never>}
 */
export function goTo(address, { replace = false } = {}) {
  if (replace) location.replace(address);
  else location.assign(address);
  return new Promise(() => {});
}

/**
 * Leaves the room, and gives up a match that holds the player there.
 * @param {Connection} connection
 * @param {string} [match] The one that they agreed to give up.
 */
export async function quit(connection, match) {
  /**
   * @param {string} call
   * @param {object} args
   * @param {string[]} needless Refusals that are as good as a yes.
   */
  const send = (call, args, ...needless) =>
    connection.deliver(call, args).catch((error) => {
      if (!needless.includes(asRefusal(error).code)) throw error;
    });
  try {
    await send("leave_room", {}, "not_in_room");
  } catch (error) {
    if (asRefusal(error).code !== "in_match" || !match) throw error;
    await send("give_up", { match }, "no_match", "not_your_turn");
    await send("leave_room", {}, "not_in_room");
  }
}
