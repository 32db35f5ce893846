/** The moderators' word to everybody, in a strip that stays away once it is dismissed. */
import { byId, setText } from "./dom.js";

const KEY = "dismissed-announcement";

/** @param {string} text */
function draw(text) {
  setText(byId("announcement-text"), text);
  byId("announcement").hidden = !text;
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // With storage blocked, a dismissal lasts as long as the page.
  }
}

/** @param {string} text Just announced, so shown even if the same words were dismissed before. */
export function announce(text) {
  withStorage((storage) => storage.removeItem(KEY));
  draw(text);
}

export function bindAnnouncement() {
  const text = byId("announcement-text");
  const standing = text.textContent ?? "";
  draw(withStorage((storage) => storage.getItem(KEY)) === standing ? "" : standing);
  byId("announcement-dismiss").addEventListener("click", () => {
    withStorage((storage) => storage.setItem(KEY, text.textContent ?? ""));
    draw("");
  });
  byId("announcement-more").addEventListener("click", () => {
    setText(byId("announcement-whole"), text.textContent ?? "");
    byId("announcement-dialog", HTMLDialogElement).showModal();
  });
}
