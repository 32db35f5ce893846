/**
 * Counts what waits for the player, in the top bar and the tab's title.
 *
 * @typedef {{turns: number, challenges: number, requests: number, pairings: number}} Waiting
 */
import { _, ngettext } from "../core/i18n.js";
import { byId, setText } from "./dom.js";
import { countInTitle } from "./title.js";
import { listed } from "./words.js";

const MOST_SHOWN = 99;

/** @type {Waiting | null} */
let counts = null;
let readyFor = 0;
/** @type {((counts: Waiting) => void)[]} */
const listeners = [];

/**
 * Calls back once the counts are known, and whenever they or the lists behind them may have changed.
 * They are all 0 for a visitor who is not signed in.
 * @param {(counts: Waiting) => void} listener
 */
export function onWaiting(listener) {
  listeners.push(listener);
  if (counts) listener(counts);
}

/** @param {number} count */
export const friendRequests = (count) =>
  ngettext("%(count)s friend request", "%(count)s friend requests", count);

/** @param {Partial<Waiting>} [waiting] */
export function showWaiting({ turns = 0, challenges = 0, requests = 0, pairings = 0 } = {}) {
  counts = { turns, challenges, requests, pairings };
  draw(counts);
  for (const listener of listeners) listener(counts);
}

/** @param {number} count Those for which the player is ready wait only for the opponent. */
export function discountPairings(count) {
  if (count === readyFor) return;
  readyFor = count;
  if (counts) draw(counts);
}

/** @param {Waiting} waiting */
function draw({ turns, challenges, requests, pairings: called }) {
  const pairings = Math.max(0, called - readyFor);
  const total = turns + challenges + requests + pairings;
  const things = [
    pairings ? ngettext("%(count)s tournament match", "%(count)s tournament matches", pairings) : [],
    turns ? ngettext("%(count)s turn", "%(count)s turns", turns) : [],
    challenges ? ngettext("%(count)s challenge", "%(count)s challenges", challenges) : [],
    requests ? friendRequests(requests) : [],
  ];
  const link = byId("waiting", HTMLAnchorElement);
  link.hidden = !total;
  link.href = total > requests ? "/" : "/friends/";
  link.title = _("Waiting for you: %(things)s", { things: listed(things.flat()) });
  link.setAttribute("aria-label", link.title);
  setText(byId("waiting-count"), total > MOST_SHOWN ? `${MOST_SHOWN}+` : `${total}`);
  countInTitle(total);
}
