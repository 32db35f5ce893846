/** The tab's title: how many things wait for the player, the page's subject, and the site's name. */
import { siteName } from "../core/site.js";

let title = document.title;
let count = 0;
let alert = "";

function draw() {
  const shown = alert || title;
  document.title = count ? `(${count}) ${shown}` : shown;
}

/** @param {string} subject */
export function setTitle(subject) {
  title = `${subject} · ${siteName}`;
  draw();
}

/** @param {number} waiting */
export function countInTitle(waiting) {
  count = waiting;
  draw();
}

/** @param {string} subject It stands in for the page's own, until this is called with none. */
export function alertInTitle(subject) {
  alert = subject && `${subject} · ${siteName}`;
  draw();
}
