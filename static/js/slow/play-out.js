/**
 * Plays moves that the player has missed out on the board.
 *
 * @import {Connection} from "../core/connection.js"
 * @import {LiveMatch, Step} from "../room/match/live-match.js"
 */
import { asRefusal } from "../core/api.js";
import { sleep } from "../core/backoff.js";
import { gameNamed } from "../games/catalog.js";

const MOST_STEPS = 30;
const STEP_MS = 900;
const LONGEST_MS = 4000;

/** Whichever was begun or stopped last counts. */
let latest = 0;

/**
 * The position at `after`, and each that followed. Empty if the server cannot say.
 * @param {Connection} connection
 * @param {{match: string, ply: number}} match
 * @param {number} after
 * @returns {Promise<Step[]>}
 */
export async function fetchSteps(connection, { match, ply }, after) {
  try {
    const wish = { match, after: Math.max(after, ply - MOST_STEPS), views: true };
    return (await connection.call("moves", wish)).entries;
  } catch (error) {
    asRefusal(error); // The words tell the same.
    return [];
  }
}

/**
 * @param {LiveMatch} live
 * @param {Step[]} steps
 */
export async function playOut(live, [first, ...rest]) {
  if (!rest.length || live.isSending) return;
  const own = ++latest;
  const pause = gameNamed(live.match.game).pacesItself ? 0 : Math.min(STEP_MS, LONGEST_MS / rest.length);
  live.showEarlier(first);
  await live.board.betterWords; // Until it has its cards, a board draws nothing.
  await sleep(STEP_MS);
  for (const step of rest) {
    if (own !== latest) return;
    if (step.ply >= live.match.ply) break;
    live.showEarlier(step);
    if (pause) await sleep(pause);
  }
  if (own === latest) live.showEarlier(null);
}

/** @param {LiveMatch} live */
export function skipToEnd(live) {
  if (!live.isShowingEarlier) return;
  latest++;
  live.showEarlier(null);
}
