/**
 * Changes to a deck or a set that the server has not confirmed, kept in this browser under its id.
 * Each tab has its own key, so that two offline tabs both keep their work.
 */

const TAB = `${Date.now()}-${Math.random()}`;

/** @param {string} id */
const prefix = (id) => `deck-draft ${id} `;

/** @param {string} id */
function keysOf(id) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix(id))).sort();
  } catch {
    return [];
  }
}

/** @param {string} id */
export const hasDraft = (id) => keysOf(id).length > 0;

/**
 * @param {string} id
 * @param {object | null} draft Null forgets this tab's.
 * @returns {boolean} False if the browser's storage is blocked or full.
 */
export function keepDraft(id, draft) {
  try {
    if (draft) localStorage.setItem(prefix(id) + TAB, JSON.stringify(draft));
    else localStorage.removeItem(prefix(id) + TAB);
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes the latest tab's draft this tab's own.
 * @param {string} id
 * @returns {any} Null if there is none.
 */
export function takeDraft(id) {
  const key = keysOf(id).at(-1);
  if (!key) return null;
  const draft = JSON.parse(localStorage.getItem(key) ?? "null");
  localStorage.removeItem(key);
  keepDraft(id, draft);
  return draft;
}

/** @param {string} id */
export function dropDrafts(id) {
  for (const key of keysOf(id)) localStorage.removeItem(key);
}
