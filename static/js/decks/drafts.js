/**
 * Changes to a deck that the server has not confirmed, kept in this browser. Each tab has its own
 * key, so that two offline tabs both keep their work.
 *
 * @import {Contents} from "./choice.js"
 * @typedef {{contents: Contents, revision: number, sent: Contents | null}} Draft
 *   `revision` is the one that was changed. `sent` may or may not have reached the server.
 */

const TAB = `${Date.now()}-${Math.random()}`;

/** @param {string} deck */
const prefix = (deck) => `deck-draft ${deck} `;

/** @param {string} deck */
function keysOf(deck) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix(deck))).sort();
  } catch {
    return [];
  }
}

/** @param {string} deck */
export const hasDraft = (deck) => keysOf(deck).length > 0;

/**
 * @param {string} deck
 * @param {Draft | null} draft Null forgets this tab's.
 * @returns {boolean} False if the browser's storage is blocked or full.
 */
export function keepDraft(deck, draft) {
  try {
    if (draft) localStorage.setItem(prefix(deck) + TAB, JSON.stringify(draft));
    else localStorage.removeItem(prefix(deck) + TAB);
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes the latest tab's draft this tab's own.
 * @param {string} deck
 * @returns {Draft | null}
 */
export function takeDraft(deck) {
  const key = keysOf(deck).at(-1);
  if (!key) return null;
  const draft = JSON.parse(localStorage.getItem(key) ?? "null");
  localStorage.removeItem(key);
  keepDraft(deck, draft);
  return draft;
}

/** @param {string} deck */
export function dropDrafts(deck) {
  for (const key of keysOf(deck)) localStorage.removeItem(key);
}
