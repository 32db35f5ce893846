/**
 * Whom the signed-in user has blocked. The server keeps their chat back by itself, so the list is
 * fetched only when a page is about to show it.
 *
 * @import {User} from "./types.js"
 */
import * as session from "./session.js";

/** @type {Map<string, User | null>} By name. Null for somebody who was blocked on this page. */
let blocked = new Map();
/** @type {Promise<void> | null} */
let loading = null;
/** @type {(() => void)[]} */
const listeners = [];
/** @type {string | number | undefined} */
let ownerId;

const tell = () => listeners.forEach((listener) => listener());

/** @param {() => void} listener */
export const onBlocks = (listener) => void listeners.push(listener);
/** @param {string} username */
export const isBlocked = (username) => blocked.has(username);
export const blockedPlayers = () => [...blocked.values()].flatMap((user) => user ?? []);

async function fetchBlocks() {
  const asker = ownerId;
  /** @type {{results: User[]}} */
  const { results } = await session.ask("blocks/");
  if (asker !== ownerId) return;
  blocked = new Map(results.map((user) => [user.username, user]));
  tell();
}

export function loadBlocks() {
  loading ??= fetchBlocks().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

/**
 * @param {string} username
 * @param {boolean} wanted
 */
export async function setBlocked(username, wanted) {
  await loadBlocks(); // Or a list that is still on its way would undo this.
  const method = wanted ? "PUT" : "DELETE";
  await session.ask(`blocks/${encodeURIComponent(username)}/`, { method });
  if (wanted) blocked.set(username, null);
  else blocked.delete(username);
  tell();
}

session.onUser((user) => {
  if (user?.id === ownerId) return;
  ownerId = user?.id;
  blocked = new Map();
  loading = null;
  tell();
});
