/**
 * Gets a room's scripts and styles into the browser's cache while the visitor reads the page.
 * They are many, and on a slow line would otherwise stand for seconds between a press and the board.
 */
import { byId } from "../ui/dom.js";

// Of the six connections that a browser opens to a host, so that a press finds a free one.
const AT_ONCE = 5;
// The page's own pictures go first.
const WAIT_MS = 500;

/** @param {string[]} addresses Shared, and used up. */
async function fetchEach(addresses) {
  for (let address; (address = addresses.shift()); ) {
    await (await fetch(address, { priority: "low" })).blob();
  }
}

export function fetchRoomAhead() {
  if (Reflect.get(navigator, "connection")?.saveData) return; // They may never open a room.
  const files = [...byId("room-files", HTMLTemplateElement).content.children];
  const addresses = files.flatMap((file) => file.getAttribute("href") ?? file.getAttribute("src") ?? []);
  // After a failure the room's page asks for what is missing.
  const start = () => Promise.allSettled(Array.from({ length: AT_ONCE }, () => fetchEach(addresses)));
  setTimeout(start, WAIT_MS);
}
