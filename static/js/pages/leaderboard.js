import { asRefusal, request } from "../core/api.js";
import { _ } from "../core/i18n.js";
import * as session from "../core/session.js";
import { nextQuery } from "../records/paging.js";
import { profileLink } from "../records/players.js";
import { byId, el } from "../ui/dom.js";
import { onPress } from "../ui/forms.js";
import { startShell } from "../ui/shell.js";

const choices = [...byId("rated-games").querySelectorAll("input")];
const rows = byId("leaders");
const more = byId("more");
const status = byId("leaderboard-status");
/** @type {{game: string, next: string | null}} What is being listed, and its next page's query. */
let listing = { game: "", next: null };
/** @type {{game: string, rating: number, provisional: boolean}[]} */
let ownRatings = [];

/** @param {{username: string, rating: number, matches: number}} leader */
function addRow({ username, rating, matches }) {
  const cells = [`${rows.childElementCount + 1}`, profileLink(username), `${rating}`, `${matches}`];
  const row = el("tr", { "data-name": username }, ...cells.map((cell) => el("td", {}, cell)));
  rows.append(row);
}

function showOwnStanding() {
  for (const row of rows.querySelectorAll("tr")) {
    row.classList.toggle("mine", row.dataset.name === session.currentUser()?.username);
  }
  const own = ownRatings.find(({ game }) => game === listing.game);
  byId("own-rating").hidden = !own;
  if (!own) return;
  const { rating } = own;
  byId("own-rating").textContent = own.provisional
    ? _("Your rating, %(rating)s?, is still provisional. Play more rated matches to be listed.", {
        rating,
      })
    : _("Your rating is %(rating)s.", { rating });
}

async function loadPage() {
  const asked = listing;
  const answer = await request(`leaderboard/${asked.next}`).catch(asRefusal);
  if (asked !== listing) return;
  byId("loading").hidden = true;
  status.textContent = answer instanceof Error ? answer.message : "";
  if (!status.textContent) {
    answer.results.forEach(addRow);
    asked.next = nextQuery(answer);
    byId("ranking").hidden = !rows.childElementCount;
    byId("no-leaders").hidden = rows.childElementCount > 0;
    showOwnStanding();
  }
  more.hidden = !asked.next;
  more.textContent = rows.childElementCount ? _("Show more") : _("Try again");
}

/** @param {HTMLInputElement} choice */
function showGame(choice) {
  choice.checked = true;
  listing = { game: choice.value, next: `?game=${choice.value}` };
  history.replaceState(null, "", choice === choices[0] ? location.pathname : listing.next);
  rows.replaceChildren();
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
showGame(choices.find(({ value }) => value === linked) ?? choices[0]);
session.onUser(async (user) => {
  // The list is of use without them, so a failure goes unsaid.
  const me = user && !user.guest ? await session.ask("me/").catch(asRefusal) : null;
  ownRatings = me?.ratings ?? [];
  showOwnStanding();
});
