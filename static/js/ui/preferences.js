/** The switches for theme and language. The server reads their cookies to draw the next page. */
import { byId } from "./dom.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/**
 * @param {string} cookie
 * @param {string} value Empty forgets the choice.
 */
function remember(cookie, value) {
  document.cookie = `${cookie}=${value}; path=/; samesite=lax; max-age=${value ? YEAR_SECONDS : 0}`;
}

/** @param {string} theme Empty follows the system. */
function showTheme(theme) {
  document.documentElement.dataset.theme = theme;
  for (const bar of document.querySelectorAll('meta[name="theme-color"]')) {
    bar.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  }
}

export function bindPreferences() {
  byId("preferences").addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    remember(name, value);
    if (name === "theme") return showTheme(value);
    document.body.classList.add("navigating");
    location.reload();
  });
}
