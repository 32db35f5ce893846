/**
 * Asks the server for a match's review, and waits for it.
 *
 * @import {Action} from "../core/types.js"
 * @typedef {{ply: number, seat: number | null, chance: number, loss: number, best: Action | null,
 *   missed_win: boolean}} Move `chance` is seat 0's, after the move.
 * @typedef {{done: number, total: number}} Progress
 *
 * @typedef {object} Review
 * @property {"waiting" | "done"} status
 * @property {Progress} progress
 * @property {number} poll_ms While it waits.
 * @property {number} start
 * @property {Move[]} moves
 * @property {number[][]} costliest Plies, by seat.
 * @property {{decisions: number, cards: number, forfeits: number}} swing For seat 0.
 * @property {boolean} cut_short
 */
import { Refusal, asRefusal } from "../core/api.js";
import { backoff, sleep } from "../core/backoff.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { guestsMayPlay } from "../core/site.js";

const RETRY_MS = 1000;
const BRIEF_LIMIT_MS = 5000;

/** @param {number} ms And then for as long as the tab is hidden. */
async function pause(ms) {
  await sleep(ms);
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/**
 * Keeps trying while the server is out of reach or restarts.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {() => void} onOutage
 * @returns {Promise<T>}
 */
export async function throughOutages(attempt, onOutage) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const { status, code, retryAfterMs } = asRefusal(error);
      const isBriefLimit = status === 429 && retryAfterMs <= BRIEF_LIMIT_MS;
      if (code !== "unanswered" && status < 500 && !isBriefLimit) throw error;
      onOutage();
      await pause(RETRY_MS + retryAfterMs + backoff(failures));
    }
  }
}

/**
 * A visitor becomes a guest only if the review has yet to be made.
 * @param {string} route
 * @returns {Promise<Review>}
 */
async function begin(route) {
  if (!session.currentUser()) {
    try {
      return await session.ask(route);
    } catch (error) {
      if (!["not_found", "game_failed"].includes(asRefusal(error).code)) throw error;
    }
    if (!guestsMayPlay) throw new Refusal(401, { message: _("Sign in to have this match reviewed.") });
    await session.playAsGuest();
  }
  return session.ask(route, { method: "POST" });
}

/**
 * @param {string} match
 * @param {(progress: Progress) => void} onProgress
 * @param {() => void} onOutage
 */
export async function fetchReview(match, onProgress, onOutage) {
  const route = `matches/${match}/review/`;
  let review = await throughOutages(() => begin(route), onOutage);
  while (review.status !== "done") {
    onProgress(review.progress);
    await pause(review.poll_ms);
    review = await throughOutages(() => session.ask(route), onOutage);
  }
  return review;
}
