/**
 * The board at which the player has said that they are ready. A tournament counts them as called
 * until the match begins, and only the room knows better.
 *
 * @import {Room} from "../core/types.js"
 * @import {You} from "./shapes.js"
 */
import { mySeat } from "../room/readiness.js";

/** @type {string | null} */
let code = null;

/** @param {You | null} you */
export const isReady = (you) => Boolean(code && you?.next === "called" && you.pairing?.code === code);

/** @param {Room | null} room The player's. */
export function noteRoom(room) {
  const before = code;
  code = room && mySeat(room)?.ready ? room.code : null;
  if (code !== before) dispatchEvent(new Event("readiness-changed"));
}
