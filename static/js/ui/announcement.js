/** The moderators' word to everybody, in a strip that stays away once it is dismissed. */
import { asRefusal, request } from "../core/api.js";
import { recall, remember } from "../core/remembered.js";
import { byId, setText } from "./dom.js";

const KEY = "dismissed-announcement";

/** @param {string} text */
function draw(text) {
  setText(byId("announcement-text"), text);
  byId("announcement").hidden = !text;
}

/** @param {string} text Announced some time ago, so it may have been dismissed. */
export function showAnnouncement(text) {
  draw(recall(KEY) === text ? "" : text);
}

export async function refreshAnnouncement() {
  try {
    showAnnouncement((await request("site/")).announcement);
  } catch (error) {
    asRefusal(error); // The next page shows it.
  }
}

/** @param {string} text Just announced, so shown even if the same words were dismissed before. */
export function announce(text) {
  remember(KEY, "");
  draw(text);
}

export function bindAnnouncement() {
  const text = byId("announcement-text");
  showAnnouncement(text.textContent ?? "");
  byId("announcement-dismiss").addEventListener("click", () => {
    remember(KEY, text.textContent ?? "");
    draw("");
  });
  byId("announcement-more").addEventListener("click", () => {
    setText(byId("announcement-whole"), text.textContent ?? "");
    byId("announcement-dialog", HTMLDialogElement).showModal();
  });
}
