/**
 * Going from a room to another page.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Look} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { isLevel } from "./terms.js";

/**
 * Whether they have made moves in a level, which entering any other room would wipe.
 * @param {Look} seen
 */
export const hasLevelToLose = ({ room, match }) =>
  isLevel(room) && room?.status === "playing" && Boolean(match?.ply);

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
