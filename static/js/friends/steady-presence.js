/**
 * A friend has no socket between two pages, or while their wifi drops. So that they do not jump
 * down the list and back, they are shown as they were until they have been gone for a while.
 *
 * @import {Relation} from "./relations.js"
 */

const GRACE_MS = 12_000;

/** @type {Map<Relation["id"], {friend: Relation, at: number}>} */
const lastOnline = new Map();

/**
 * @param {Relation} friend As the server has just described them.
 * @returns {Relation}
 */
export function steady(friend) {
  if (friend.online) lastOnline.set(friend.id, { friend, at: Date.now() });
  if (friend.status !== "friend") lastOnline.delete(friend.id);
  const last = lastOnline.get(friend.id);
  if (!last || Date.now() - last.at > GRACE_MS) return friend;
  return { ...last.friend, username: friend.username };
}
