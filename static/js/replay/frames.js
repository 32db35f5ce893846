/**
 * Fetches a match's replay, once for each view.
 *
 * @import {GameEvent} from "../core/types.js"
 * @typedef {{ply: number, turn: number | null, events: GameEvent[], view: any}} ReplayFrame
 * @typedef {number | null} View The seat whose eyes are lent, or null for all face up.
 */
import { asRefusal, request } from "../core/api.js";
import { backoff, sleep } from "../core/backoff.js";

const RETRIES = 3;
const PASSING_TROUBLES = [429, 503];
/** @type {Map<string, ReplayFrame[]>} */
const fetched = new Map();

/**
 * Asks again a few times while the server is busy.
 * @param {string} route
 * @param {(route: string) => Promise<any>} [ask]
 */
export async function askPatiently(route, ask = request) {
  for (let failures = 0; ; failures++) {
    try {
      return await ask(route);
    } catch (error) {
      const { status, retryAfterMs } = asRefusal(error);
      if (failures === RETRIES || !PASSING_TROUBLES.includes(status)) throw error;
      await sleep(Math.max(retryAfterMs, backoff(failures + 1)));
    }
  }
}

/**
 * @param {string} match
 * @param {View} view
 * @returns {Promise<ReplayFrame[]>}
 */
export async function framesOf(match, view) {
  const route = `matches/${match}/replay/${view === null ? "" : `?seat=${view}`}`;
  const frames = fetched.get(route) ?? (await askPatiently(route)).frames;
  fetched.set(route, frames);
  return frames;
}
