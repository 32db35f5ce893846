/** The tab's title: how many things wait for the player, the page's subject, and the site's name. */
import { siteName } from "../core/site.js";

let title = document.title;
let count = 0;

function draw() {
  document.title = count ? `(${count}) ${title}` : title;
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
