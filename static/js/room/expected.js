/**
 * A press on a challenge's "Accept" or "Play" also says "I'm ready", if the other player turns up
 * soon. Later the lobby asks, because by then the player may have walked away.
 */
import { recall, remember } from "../core/remembered.js";

const KEY = "expected-match";
const READY_FOR_MS = 60_000;

/** @param {string} code Or empty, for none. */
export const expectMatchIn = (code) => remember(KEY, `${code} ${Date.now() + READY_FOR_MS}`);

/** @param {string} code */
export function expectsMatchIn(code) {
  const [room, until] = (recall(KEY) ?? "").split(" ");
  return room === code && Date.now() < Number(until);
}
