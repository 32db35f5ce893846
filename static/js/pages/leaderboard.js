import { request } from "../core/api.js";
import * as session from "../core/session.js";
import { profileLink } from "../records/players.js";
import { byId, el } from "../ui/dom.js";
import { press } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

const GAME = "elemental";
const rows = byId("leaders");
const more = byId("more");
const status = byId("leaderboard-status");
/** @type {string | null} The query for the next page. */
let query = `?game=${GAME}`;

/** @param {{username: string, rating: number, matches: number}} leader */
function addRow({ username, rating, matches }) {
  const cells = [`${rows.childElementCount + 1}`, profileLink(username), `${rating}`, `${matches}`];
  const row = el("tr", { "data-name": username }, ...cells.map((cell) => el("td", {}, cell)));
  rows.append(row);
}

function markOwnRow() {
  for (const row of rows.querySelectorAll("tr")) {
    row.classList.toggle("mine", row.dataset.name === session.currentUser()?.username);
  }
}

async function loadPage() {
  try {
    const page = await request(`leaderboard/${query}`);
    page.results.forEach(addRow);
    markOwnRow();
    query = page.next && new URL(page.next, location.href).search;
    byId("ranking").hidden = !rows.childElementCount;
    byId("no-leaders").hidden = rows.childElementCount > 0;
  } finally {
    more.hidden = !query;
    more.textContent = rows.childElementCount ? "Show more" : "Try again";
  }
}

async function showOwnRating() {
  /** @type {{ratings: {game: string, rating: number, provisional: boolean}[]}} */
  const { ratings } = await session.ask("me/");
  const own = ratings.find(({ game }) => game === GAME);
  if (!own) return;
  byId("own-rating").hidden = false;
  byId("own-rating").textContent = own.provisional
    ? `Your rating, ${own.rating}?, is still provisional. Play more rated matches to be listed.`
    : `Your rating is ${own.rating}.`;
}

startShell();
more.addEventListener("click", () => press(more, loadPage, status));
press(more, loadPage, status);
session.onUser((user) => {
  markOwnRow();
  byId("own-rating").hidden = true;
  if (user && !user.guest) press(byId("own-rating"), showOwnRating);
});
