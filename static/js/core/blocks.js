/**
 * Whom the signed-in user has blocked. The server keeps their chat back by itself, so the list is
 * fetched only when a page is about to show it.
 *
 * @import {Person, User} from "./types.js"
 */
import { asRefusal } from "./api.js";
import * as session from "./session.js";

/** @type {User[]} */
let blocked = [];
/** @type {Promise<void> | null} The latest request for the list. */
let loading = null;
/** @type {(() => void)[]} */
const listeners = [];
/** @type {string | number | undefined} */
let ownerId;

const tell = () => listeners.forEach((listener) => listener());

/** @param {() => void} listener */
export const onBlocks = (listener) => void listeners.push(listener);
/** @param {Person} person */
export const isBlocked = (person) => blocked.some((user) => session.isPerson(user, person));
export const blockedPlayers = () => blocked;

function fetchBlocks() {
  /** @type {Promise<void>} */
  const request = session.ask("blocks/").then(
    ({ results }) => {
      if (loading !== request) return;
      blocked = results;
      tell();
    },
    (error) => {
      if (loading === request) loading = null;
      throw error;
    },
  );
  return (loading = request);
}

export const loadBlocks = () => loading ?? fetchBlocks();

/**
 * Another tab, or another device, may have changed the list.
 * @param {number[]} ids Of those who are blocked now.
 */
export function checkBlocks(ids) {
  const differs = `${ids}` !== `${blocked.map(({ id }) => id)}`;
  if (differs && (loading || blocked.length)) fetchBlocks().catch(asRefusal);
}

/**
 * @param {Person} person
 * @param {boolean} wanted
 */
export async function setBlocked({ username, user_id }, wanted) {
  const route = `blocks/${encodeURIComponent(username)}/${user_id ? `?user_id=${user_id}` : ""}`;
  await session.ask(route, { method: wanted ? "PUT" : "DELETE" });
  await fetchBlocks();
}

session.onUser((user) => {
  if (user?.id === ownerId) return;
  ownerId = user?.id;
  blocked = [];
  loading = null;
  tell();
});
