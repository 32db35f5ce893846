/**
 * The way from the hall, or the campaign's page, into a room.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {Look} from "../core/types.js"
 */
import { asRefusal } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { agreesToLeaveSeries, dropTryWarning, goTo, hasTryToLose, quit } from "../room/leaving.js";
import { factsOf, isSolo } from "../room/terms.js";
import { confirm } from "../ui/confirm.js";
import { spaced } from "../ui/words.js";
import { currentRoom, levelUnderWay } from "./current-room.js";

/**
 * Offers to give up the seat that stands in the way of another game.
 * @param {Connection} connection
 * @returns {Promise<boolean>} Whether it was given up.
 */
async function vacate(connection) {
  /** @type {Look} */
  const { room, match } = await connection.deliver("look");
  if (!room) return true;
  const playing = !room.prompt.includes("leave_room");
  const cost = factsOf(room.game).for_coins
    ? _("To start another you must fold, and what you have paid stays in the pot.")
    : _("To start another you must give it up, which counts as a loss.");
  const code = spaced(room.code);
  const question = {
    title: playing ? _("You are in the middle of a match") : _("You have a seat in another room"),
    text: playing ? cost : _("You can hold only one. Leave room %(code)s?", { code }),
    yes: playing ? _("Give up and go on") : _("Leave and go on"),
    no: _("Stay"),
  };
  const sure = await confirm(question, { aboutMatch: playing });
  if (sure) await quit(connection, playing ? match?.match : undefined);
  return sure;
}

/**
 * The server lets anybody walk out of a level or a retry, which loses the try.
 * @param {Connection} connection
 */
async function mayDropTry(connection) {
  await connection.whenOnline();
  return !isSolo(currentRoom()) || agreesToDropTry(await connection.deliver("look"));
}

/** @param {Look} seen */
export async function agreesToDropTry(seen) {
  if (!hasTryToLose(seen)) return true;
  return confirm({ ...dropTryWarning(seen.room), yes: _("Give up and go on"), no: _("Stay") });
}

/**
 * Clears the way for a new game: makes a guest of a visitor, and frees a seat.
 * @param {Connection} connection
 * @param {() => Promise<unknown>} attempt
 */
export async function begin(connection, attempt) {
  await session.playAsGuest();
  if (!(await mayDropTry(connection)) || !(await agreesToLeaveSeries(currentRoom()))) return;
  try {
    await attempt();
  } catch (error) {
    if (asRefusal(error).code !== "already_in_room") throw error;
    if (await vacate(connection)) await attempt();
  }
}

/**
 * @param {Connection} connection
 * @param {string} call
 * @param {object} args
 * @param {() => Promise<unknown>} [prepare] Runs in the room, before its page opens.
 */
export function enter(connection, call, args, prepare) {
  return begin(connection, async () => {
    const entered = await connection.deliver(call, args, ["already_in_room"]);
    const room = entered?.room ?? (await connection.deliver("look")).room;
    if (!room) return;
    await prepare?.();
    await goTo(`/r/${room.code}`);
  });
}

/**
 * Goes back to the level if it is under way.
 * @param {Connection} connection
 * @param {string} game
 * @param {number} level
 * @param {(call: string, args: object) => Promise<unknown>} start
 */
export async function playLevel(connection, game, level, start) {
  await connection.whenOnline();
  const room = levelUnderWay();
  if (room?.game === game && room.options.level === level) return goTo(`/r/${room.code}`);
  return start("start_level", { game, level });
}
