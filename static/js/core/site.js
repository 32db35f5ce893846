/** What the site's owner has set, as templates/base.html passes it on. */
const { dataset } = document.body;

export const siteName = dataset.siteName ?? "";
export const guestsMayPlay = !("noGuests" in dataset);
export const membersOnly = "membersOnly" in dataset;
export const pageNeedsMember = "needsMember" in dataset;

/**
 * @typedef {object} GameFacts As `games/catalog.py` describes a game.
 * @property {string} name
 * @property {string} title
 * @property {number} seats
 * @property {boolean} open_table
 * @property {boolean} rated
 * @property {boolean} for_coins
 * @property {boolean} uses_decks
 * @property {boolean} reviews
 * @property {number} turn_seconds Its usual clock.
 * @property {boolean} offered
 * @property {boolean} rules Whether it has a page at /rules/<name>/.
 * @property {string | null} taught_by The game whose levels teach it, if that is offered.
 * @property {Record<string, string[]>} choices
 * @property {any[]} heroes
 */

/** @type {GameFacts[]} */
export const siteGames = JSON.parse(document.getElementById("games")?.textContent ?? "[]") || [];

/**
 * Undefined for a game with levels, and for one that was removed.
 * @param {string | undefined} name
 */
export const listedGame = (name) => siteGames.find((game) => game.name === name);
