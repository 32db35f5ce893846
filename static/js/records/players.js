import { el } from "../ui/dom.js";

/**
 * A deleted account keeps its matches under a made-up name, and has no profile.
 * @param {string} username
 */
export const isDeleted = (username) => /^Deleted-[0-9a-f]{10}$/.test(username);

/** @param {string} username */
export function profileLink(username) {
  if (isDeleted(username)) return el("span", { class: "player-link" }, username);
  return el("a", { class: "player-link", href: `/u/${encodeURIComponent(username)}` }, username);
}
