import { asRefusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { nextQuery } from "../records/paging.js";
import { earlier, returnToPlace, setQuery } from "../records/place.js";
import { profileLink } from "../records/players.js";
import { byId, el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

const choices = [...byId("rated-games").querySelectorAll("input")];
const rows = byId("leaders");
const provisionalRows = byId("provisional");
const more = byId("more");
const status = byId("leaderboard-status");
/**
 * What is being listed, and its next page's query. The provisional ratings follow the settled.
 * @type {{game: string, next: string | null, provisional: boolean, wanted: number}}
 */
let listing = { game: "", next: null, provisional: false, wanted: 0 };
/** @type {{game: string, rating: number, provisional: boolean}[]} */
let ownRatings = [];

/** @param {{username: string, rating: number, provisional: boolean, matches: number}} leader */
function addRow({ username, rating, provisional, matches }) {
  const body = provisional ? provisionalRows : rows;
  const rank = provisional ? "–" : `${rows.childElementCount + 1}`;
  const cells = [rank, profileLink(username), `${rating}${provisional ? "?" : ""}`, `${matches}`];
  body.append(el("tr", { "data-name": username }, ...cells.map((cell) => el("td", {}, cell))));
}

function showOwnStanding() {
  for (const row of byId("ranking").querySelectorAll("tr")) {
    row.classList.toggle("mine", (row.dataset.name ?? "") === session.currentUser()?.username);
  }
  const own = ownRatings.find(({ game }) => game === listing.game);
  byId("own-rating").hidden = !own;
  if (!own) return;
  const { rating } = own;
  byId("own-rating").textContent = own.provisional
    ? _("Your rating, %(rating)s?, is still provisional. Play more rated matches to be ranked.", {
        rating,
      })
    : _("Your rating is %(rating)s.", { rating });
}

const countRows = () => rows.childElementCount + provisionalRows.childElementCount;

/** @returns {Promise<void>} */
async function loadPage() {
  const asked = listing;
  const answer = await request(`leaderboard/${asked.next}`).catch(asRefusal);
  if (asked !== listing) return;
  byId("loading").hidden = true;
  status.textContent = answer instanceof Error ? answer.message : "";
  if (!status.textContent) {
    answer.results.forEach(addRow);
    asked.next = nextQuery(answer);
    byId("ranking").hidden = !countRows();
    byId("provisional-title").hidden = !provisionalRows.childElementCount;
    showOwnStanding();
    if (!asked.next && !asked.provisional) {
      asked.provisional = true;
      asked.next = `?game=${asked.game}&provisional=true`;
      return loadPage();
    }
    if (asked.next && countRows() < asked.wanted) return loadPage();
    byId("no-leaders").hidden = countRows() > 0;
  }
  more.hidden = !asked.next;
  more.textContent = status.textContent ? _("Try again") : _("Show more");
  if (!status.textContent) returnToPlace(() => ({ rows: countRows() }));
}

/**
 * @param {HTMLInputElement} choice
 * @param {number} wanted How many rows to load at least.
 */
function showGame(choice, wanted = 0) {
  choice.checked = true;
  listing = { game: choice.value, next: `?game=${choice.value}`, provisional: false, wanted };
  setQuery(choice === choices[0] ? "" : `game=${choice.value}`);
  rows.replaceChildren();
  provisionalRows.replaceChildren();
  status.textContent = "";
  byId("ranking").hidden = byId("no-leaders").hidden = more.hidden = true;
  byId("loading").hidden = false;
  showOwnStanding();
  loadPage();
}

startShell();
onPress(more, loadPage);
for (const choice of choices) choice.addEventListener("change", () => showGame(choice));
const linked = new URLSearchParams(location.search).get("game");
showGame(choices.find(({ value }) => value === linked) ?? choices[0], earlier.rows);
session.onUser(async (user) => {
  // The list is of use without them, so a failure goes unsaid.
  const me = user && !user.guest ? await session.ask("me/").catch(asRefusal) : null;
  ownRatings = me?.ratings ?? [];
  showOwnStanding();
});
